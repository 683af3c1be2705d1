import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildLevel } from 'pengawal';
import { check, loadLevel, loadPack } from 'pengawal/node';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { append, expectFaults, folderOf, packWith } from './support.ts';

const pack = await packWith();
const BOUNDS = 'bounds: [-20, -20, 20, 20]\n';
const level = (text) => ({ 'yard.level.yaml': BOUNDS + text });
const load = (text) => loadLevel(join(folderOf(level(text)), 'yard.level.yaml'), pack);
const guard = (fields) => `guards: [{ id: a, archetype: sentry, ${fields} }]\n`;
const CELL = 'walls: [{ points: [[5, 5], [9, 5], [9, 9], [5, 9], [5, 5]] }]\n';

test('bounds alone make a level of one zone, named after its file', async () => {
  expect(await load('walls:\n')).toMatchObject({
    id: 'yard',
    walls: [],
    guards: [],
    zones: [
      {
        id: 'level',
        points: [
          [-20, -20],
          [20, -20],
          [20, 20],
          [-20, 20],
        ],
        facts: {},
      },
    ],
  });
});

test('points make a thin line, and a rect a solid block whichever corners it gives', async () => {
  const { walls } = await load(
    'walls: [{ points: [[1, 2], [3, 4, 0]] }, { rect: [4, 4, 2, 3], blocks: { sight: false } }]',
  );
  expect(walls).toEqual([
    {
      points: [
        [1, 2],
        [3, 4],
      ],
      solid: false,
      base: 0,
      blocks: { sight: true, sound: true, walking: true },
    },
    {
      points: [
        [2, 3],
        [4, 3],
        [4, 4],
        [2, 4],
      ],
      solid: true,
      base: 0,
      blocks: { sight: false, sound: true, walking: true },
    },
  ]);
});

const PAIR = `guards:
  - { id: a, archetype: sentry, at: [0, 0], route: [[0, 0], { at: [1, 0, 2], pause: 3, facing: 90 }] }
  - { id: b, archetype: sentry, at: [1, 1], partner: a }`;

test('a partner named on one side is set on both, and waypoints take either form', async () => {
  const [a, b] = (await load(PAIR)).guards;
  expect([a.partner, b.partner]).toEqual(['b', 'a']);
  expect(a.route).toEqual([
    { at: [0, 0, 0], pause: 0 },
    { at: [1, 0, 2], pause: 3, facing: 90 },
  ]);
});

test('what has no id is numbered round the ids that are taken', async () => {
  const { exits } = await load('exits: [{ at: [0, 0] }, { id: exit-1, at: [1, 1] }]');
  expect(exits.map(({ id }) => id)).toEqual(['exit-2', 'exit-1']);
});

describe('a level built in code', () => {
  const bounds = [0, 0, 9, 9];
  const sentry = { id: 'a', archetype: 'sentry', at: [1, 1] };

  test('is the level that its file would give', async () => {
    expect(buildLevel({ id: 'yard', ...parse(BOUNDS + PAIR) }, pack)).toStrictEqual(
      await load(PAIR),
    );
  });

  test('may say all that the shipped levels do', async () => {
    for (const name of ['malacca', 'shogun']) {
      const [shipped, folder] = [await loadPack(name), `behaviours/${name}/levels`];
      for (const file of readdirSync(folder)) {
        const level = await loadLevel(`${folder}/${file}`, shipped);
        const written = parse(readFileSync(`${folder}/${file}`, 'utf8'));
        expect(buildLevel({ id: level.id, ...written }, shipped)).toEqual(level);
      }
    }
  });

  test.each([
    [{}, /level\.bounds must be a rectangle/],
    [{ bounds: [0, 0, Number.NaN, 9] }, /bounds/],
    [{ bounds: [0, 0, 9, 9], start: [Number.NaN, 1] }, /NaN/],
    [
      { bounds: [0, 0, 9, 9], guards: [{ id: 'a', archetype: 'spy', at: [1, 1] }] },
      /no archetype "spy".*sentry/,
    ],
    [{ bounds: [0, 0, 9, 9], guards: [{ id: 'a', archetype: 'sentry' }] }, /guards\[0\]\.at must/],
    [{ bounds, wall: [] }, /cannot have "wall"/],
    [{ bounds, walls: [null] }, /walls\[0\] must be an object/],
    [{ bounds, walls: [{ rect: [1, 1, 2] }] }, /walls\[0\]\.rect must be a rectangle/],
    [{ bounds, lights: [{ at: [1, 1] }] }, /lights\[0\]\.radius/],
    [{ bounds, shifts: [{ id: 'day', lasts: 0 }] }, /lasts must be above 0/],
    [{ bounds, bodies: [{ id: 'b', at: [1, 1], state: 'asleep' }] }, /dead, unconscious/],
    [{ bounds, guards: [{ ...sentry, facing: 'north' }] }, /facing must be a finite number/],
    [{ bounds, guards: [{ ...sentry, route: [{ at: [1, 1], puase: 2 }] }] }, /route\[0\].*"puase"/],
    [{ bounds, guards: [sentry], walls: [{ rect: [0, 0, 2, 2] }] }, /inside a wall/],
  ])('is refused if it is %j', (written, words) => {
    expect(() => buildLevel(written, pack)).toThrow(
      expect.objectContaining({ name: 'UsageError', message: expect.stringMatching(words) }),
    );
  });
});

describe('faults', () => {
  test.each([
    [
      'a duplicate id',
      `${guard('at: [0, 0]')}bodies: [{ id: ‸a, at: [1, 1] }]`,
      /Duplicate id "a"/,
    ],
    [
      'an unknown archetype',
      'guards: [{ id: a, archetype: ‸Sentry, at: [0, 0] }]',
      /Did you mean "sentry"/,
    ],
    ['a guard outside the bounds', guard('at: ‸[21, 0], route: [[0, 0]]'), /outside/],
    [
      'a route point outside the bounds',
      guard('at: [0, 0], route: [[0, 0], ‸[0, -30]]'),
      /outside/,
    ],
    [
      'a guard in a wall',
      `walls: [{ rect: [1, 1, 3, 3] }]\n${guard('at: ‸[2, 2], route: [[0, 0]]')}`,
      /inside a wall/,
    ],
    [
      'a route point in a wall',
      `walls: [{ rect: [1, 1, 3, 3] }]\n${guard('at: [0, 0], route: [‸{ at: [2, 2] }]')}`,
      /inside a wall/,
    ],
    [
      'a route that cannot be walked',
      CELL + guard('at: [0, 0], route: [[0, 0], ‸[7, 7]]'),
      /cannot be reached/,
    ],
    [
      'a device that is walled in',
      `${CELL + guard('at: [0, 0]')}devices: [{ id: b, kind: bell, at: ‸[7, 7] }]`,
      /cannot be reached/,
    ],
    ['a device outside the bounds', 'devices: [{ id: b, kind: bell, at: ‸[70, 7] }]', /outside/],
    [
      'an unknown kind of device',
      'devices: [{ id: b, kind: ‸gong, at: [7, 7] }]',
      /It can be bell/,
    ],
    [
      'a partner who does not exist',
      guard('at: [0, 0], partner: ‸ghost'),
      /Unknown partner "ghost"/,
    ],
    [
      'a faulty partner, once,',
      'guards: [‸{ id: a, at: [0, 0] }, { id: b, archetype: sentry, at: [1, 1], partner: a }]',
      /needs "archetype"/,
    ],
    ['his own partner', guard('at: [0, 0], partner: ‸a'), /his own partner/],
    [
      'a second partner',
      `${PAIR}\n  - { id: c, archetype: sentry, at: [2, 2], partner: ‸a }`,
      /already the partner of "b"/,
    ],
    ['an unknown fact', 'facts: { ‸nite: true }', /Unknown fact/],
    ['yes for true', 'facts: { night: ‸yes }', /false or true/],
    ['a fact that the engine owns', 'facts: { ‸lit: true }', /cannot be set/],
    [
      'an unknown shift',
      `shifts: [{ id: day, lasts: 9 }]\n${guard('at: [0, 0], when: { shift: ‸dya }')}`,
      /Did you mean "day"/,
    ],
    ['an unknown number', guard('at: [0, 0], numbers: { ‸rang: 3 }'), /Did you mean "range"/],
    ['an area with no outline', 'zones: [‸{ id: a }]', /"rect" or "points"/],
    ['a point with one figure', guard('at: ‸[1]'), /a point, \[x, y\]/],
    ['a point as a map', guard('at: ‸{ x: 1, y: 2 }'), /a point, \[x, y\]/],
    ['a word in a point', guard('at: [1, ‸two]'), /must be a number/],
    ['a tab', 'guards:\n‸\t- { id: a }', /Indent with spaces/],
  ])('%s is reported where it was written', (_, text, words) => expectFaults(level(text), words));

  test.each([
    [
      'a device on a wall',
      `walls: [{ rect: [4, -2, 6, 2] }]\n${guard('at: [0, 0]')}devices: [{ id: b, kind: bell, at: [4, 0] }]`,
    ],
    [
      'a guard with his back to a wall',
      `walls: [{ rect: [4, -2, 6, 2] }]\n${guard('at: [4, 0], route: [[3.9, 0], [-20, 20]]')}`,
    ],
    [
      'a guard on top of a block',
      `walls: [{ rect: [1, 1, 3, 3], height: 2 }]\n${guard('at: [2, 2, 2]')}`,
    ],
    [
      'a route through a closed door',
      `walls: [{ points: [[5, -20], [5, 0]] }, { points: [[5, 2], [5, 20]] }]\ndoors: [{ id: d, points: [[5, 0], [5, 2]] }]\n${guard('at: [0, 0], route: [[9, 0]]')}`,
    ],
    [
      'a zone and a guard with one id',
      `zones: [{ id: a, rect: [-50, -50, 50, 50] }]\n${guard('at: [0, 0]')}`,
    ],
  ])('%s is no fault', (_, text) => expectFaults(level(text)));

  test('a guard off the ground that he keeps to is only a warning', () =>
    expectFaults(
      {
        ...append('sentry.archetype.yaml', 'movement: { keepsTo: { district: docks } }'),
        ...level(guard('at: ‸[0, 0]')),
      },
      /warning: .* cannot walk/,
    ));

  test('a level written into a scenario may be out of reach only if the scenario expects something', async () => {
    const scenario = (mark) =>
      `pack: .\nduration: 1\nlevel:\n${`${BOUNDS}${CELL}${guard(`at: [0, 0], route: [${mark}[7, 7]]`)}`.replace(/^(?=.)/gm, '  ')}`;
    await expectFaults({ 'a.scenario.yaml': scenario('‸') }, /cannot be reached/);
    await expectFaults({
      'a.scenario.yaml': `${scenario('')}expect: [{ guard: a, never: curious }]`,
    });
  });

  test('a place that cannot be reached does not stop a level from loading', async () => {
    expect((await load(CELL + guard('at: [0, 0], route: [[7, 7]]'))).guards).toHaveLength(1);
  });

  test('a level that names no pack is held against the one that fits it', async () => {
    const text = `${BOUNDS}facts: { rain: true }\nguards: [{ id: a, archetype: pengawal-istana, at: [0, 0] }]`;
    const { diagnostics } = await check([join(folderOf({ 'port.yaml': text }), 'port.yaml')]);
    expect(diagnostics).toEqual([]);
  });
});

test.each([
  'when: { lit: true }',
  'when: { awareness: unaware }',
  'routes: [{ when: { gait: run }, route: [[0, 0], [3, 0]] }]',
])('a guard whose %s could never hold is refused, from a file or from code', async (field) => {
  const text = guard(`at: [0, 0], ${field}`);
  await expect(load(text)).rejects.toThrow(/never known here/);
  expect(() => buildLevel(parse(BOUNDS + text), pack)).toThrow(/never known here/);
});
