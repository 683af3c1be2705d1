import { loadScenario, loadScenarios } from 'pengawal/node';
import { playScenario } from 'pengawal/scenario';
import { describe, expect, test } from 'vitest';
import { faultsOf, write } from './support.ts';

const HEAD = `pack: ./keep
level: yard.level.yaml
duration: 5
intruders: [{ id: hero, at: [9, 9] }]
`;

describe('a fault is reported where it was written', () => {
  test.each([
    [
      '{ time: 1, sound: pebbel, at: [0, 0] }',
      '6:23 Unknown sound "pebbel". Did you mean "pebble"?',
    ],
    ['{ time: 1, sound: pebble }', '6:5 An entry with "sound" needs "at".'],
    ['{ time: 1, intruder: hreo, moveTo: [0, 0] }', 'Unknown intruder "hreo"'],
    ['{ time: 1, intruder: hero, moveTo: [31, 0] }', "[31, 0] is outside the level's bounds."],
    ['{ time: 1, intruder: hero, does: juggle }', 'Unknown deed "juggle"'],
    ['{ time: 1, does: kill, target: gate-2 }', 'Unknown guard or body or light "gate-2"'],
    ['{ time: 1, intruder: hero, set: { cover: king } }', 'Unknown cover "king"'],
    ['{ time: 1, intruder: hero, set: { facing: 90 } }', 'An intruder has no "facing" to set.'],
    ['{ time: 1, facts: { nihgt: true } }', 'Unknown fact "nihgt"'],
    ['{ time: 1, facts: { night: true }, in: attic }', 'Unknown zone or region "attic"'],
    ['{ time: 1, alert: porch }', 'Unknown zone "porch"'],
    ['{ time: 1, guard: gate-1, send: boo }', 'Unknown event "boo"'],
    ['{ time: 1, alert: yard, nextPhase: true }', 'Give each an entry of its own.'],
    ['{ time: 1 }', 'This entry does not say what it is about.'],
    ['{ time: -1, alert: yard }', '6:13 '],
  ])('in the script: %s', async (entry, fault) => {
    expect(await faultsOf(`${HEAD}script:\n  - ${entry}`)).toEqual([
      expect.stringContaining(fault),
    ]);
  });

  test.each([
    ['{ guard: gate-2, never: alerted }', '6:14 Unknown guard "gate-2". Did you mean "gate-1"?'],
    ['{ guard: gate-1, never: alertd }', '6:29 Unknown state "alertd". Did you mean "alerted"?'],
    ['{ guard: [gate-1, nobody], is: calm }', 'Unknown guard "nobody"'],
    ['{ guard: [], is: calm }', 'This list names no guard.'],
    ['{ archetype: knight, never: alerted }', 'Unknown archetype "knight"'],
    ['{ never: alerted }', 'needs "guard" or "archetype"'],
    ['{ guard: gate-1 }', 'An entry with "guard" needs'],
    ['{ guard: gate-1, never: alerted, after: 6 }', 'The scenario ends at 5 s'],
    [
      '{ guard: gate-1, never: alerted, after: 3, before: 2 }',
      'This window ends before it starts.',
    ],
    ['{ guard: gate-1, becomes: alerted, facing: 90 }', '"facing" does not go with "becomes".'],
    ['{ guard: gate-1, meters: { widow: 0 } }', 'Unknown meter "widow"'],
    ['{ guard: gate-1, becomes: wary, cause: { sond: walk }, count: 0 }', 'Unknown field "sond"'],
    ['{ sound: shout, by: nobody, count: 0 }', 'Unknown guard or intruder "nobody"'],
    ['{ signal: gong, count: 0 }', 'Unknown device "gong"'],
    ['{ event: atack, count: 0 }', 'Unknown type of event "atack"'],
    ['{ event: attack, with: { gaurd: gate-1 }, count: 0 }', 'Unknown field "gaurd"'],
    ['{ event: attack, with: { guard: nobody }, count: 0 }', 'Unknown guard "nobody"'],
    ['{ event: zone-reset, guard: gate-1, count: 0 }', 'has no "guard"'],
    ['{ things: body, with: { hiden: true }, count: 0 }', 'Unknown field "hiden"'],
    [
      '{ guard: gate-1, inOrder: [{ becomes: wary }, { becomes: livid }] }',
      'Unknown state "livid"',
    ],
    ['{ inOrder: [{ sound: shout }, { alarm: false }] }', 'has no place in an order'],
  ])('in an expectation: %s', async (entry, fault) => {
    expect(await faultsOf(`${HEAD}expect:\n  - ${entry}`)).toEqual([
      expect.stringContaining(fault),
    ]);
  });

  test.each([
    ['pack: ./keep\nlevel: yard.level.yaml', '1:1 A scenario needs "duration".'],
    ['pack: ./keep\nduration: 1', '1:1 A scenario needs "level".'],
    ['pack: ./keep\nduration: 1\nlevel: none.level.yaml', '3:8 Cannot read'],
    ['pack: ./keep\nduration: 1\nlevel: { facts: {} }', '3:8 A level needs "bounds".'],
    [`${HEAD}cases: [{ name: a }, { name: a }]`, 'Two cases are named "a".'],
    [`${HEAD}cases: [{ name: a, intruders: [{ id: ally }] }]`, 'The intruder "ally" needs "at".'],
  ])('in the frame: %j', async (text, fault) => {
    expect(await faultsOf(text)).toEqual([expect.stringContaining(fault)]);
  });

  test('all at once', async () => {
    const script = [
      { time: 1, sound: 'x', at: [0, 0] },
      { time: 'soon', alert: 'yard' },
    ];
    expect(await faultsOf({ script, expect: [{ guard: 'y', never: 'z' }] })).toHaveLength(4);
  });
});

describe('cases', () => {
  const path = write(`name: Range
pack: ./keep
level:
  bounds: [-20, -20, 20, 20]
  guards: [{ id: g, archetype: sentry, at: [0, 0] }]
duration: 3
intruders: [{ id: hero, gait: crouch }]
expect: [{ alarm: false }]
cases:
  - name: inside
    intruders: [{ id: hero, at: [10, 0] }]
    expect: [{ guard: g, becomes: curious, time: 2 }]
  - name: at night
    level: { facts: { night: true } }
    seed: 7
    intruders: [{ id: hero, at: [6.1, 0] }]
    expect: [{ guard: g, never: curious }]
`);

  test('start from the rest of the file, and are played apart', async () => {
    const all = await loadScenarios(path);
    expect(all.map(({ scenario }) => scenario)).toMatchObject([
      {
        case: 'inside',
        seed: 1,
        intruders: [{ at: [10, 0], gait: 'crouch' }],
        expect: [{ alarm: false }, {}],
      },
      { case: 'at night', seed: 7, intruders: [{ at: [6.1, 0], gait: 'crouch' }] },
    ]);
    expect(all.map((loaded) => playScenario(loaded).passed)).toEqual([true, true]);
  });

  test('can be picked by name', async () => {
    expect((await loadScenario(path, 'at night')).level.facts).toMatchObject({ night: true });
    await expect(loadScenario(path, 'at noon')).rejects.toThrow('Unknown case "at noon"');
  });
});

test('JSON, a byte order mark and CRLF make no difference', async () => {
  const data = { name: 'Café', pack: './keep', level: 'yard.level.yaml', duration: 2 };
  const text = `\uFEFF${JSON.stringify(data, null, 2).replaceAll('\n', '\r\n')}`;
  const [fromJson, fromYaml] = [write(text, 'a.scenario.json'), write(data)];
  expect((await loadScenario(fromJson)).scenario).toEqual((await loadScenario(fromYaml)).scenario);
});

test('a point past the limit of a figure is refused where it is written', async () => {
  expect(await faultsOf({ intruders: [{ id: 'hero', at: [1e9, 0] }] })).toEqual([
    expect.stringMatching(/^\d+:\d+ 1000000000 is not within the limit/),
  ]);
});
