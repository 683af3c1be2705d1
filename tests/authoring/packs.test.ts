import { join } from 'node:path';
import { loadPack } from 'pengawal/node';
import { describe, expect, test } from 'vitest';
import { append, edit, expectFaults, folderOf, packWith, SMALL_PACK, unplaced } from './support.ts';

const heir = async (text, others = {}) =>
  (await packWith({ 'heir.archetype.yaml': `extends: sentry\n${text}`, ...others })).archetypes
    .heir;

test('a sound pack has nothing to report', () => expectFaults({}));

test('a compiled pack is plain JSON', async () => {
  const pack = await loadPack('malacca');
  expect(JSON.parse(JSON.stringify(pack))).toStrictEqual(pack);
});

describe('the manifest', () => {
  test('always has the engine deeds, which keep their events when a pack adds to them', async () => {
    const { deeds } = await packWith(append('pack.yaml', 'deeds: { kill: { breaksCover: true } }'));
    expect(deeds).toEqual({
      kill: { inflicts: 'killed', breaksCover: true, accident: false },
      'knock-out': { inflicts: 'knockedOut', breaksCover: false, accident: false },
      remove: { inflicts: 'removed', breaksCover: false, accident: false },
    });
  });

  test('makes a fact false by default, or empty if it lists its values', async () => {
    expect((await packWith()).facts).toEqual({
      night: { default: false, values: [false, true] },
      district: { default: null, values: ['docks', 'market'] },
    });
  });

  test('reads percentages as shares, plain changes as additions, and beats as seconds', async () => {
    const pack = await packWith(
      append(
        'pack.yaml',
        `restockAfter: 7 beats
modifiers:
  name: gloom
  when: [{ night: true }, { district: [docks, market], lit: false }]
  change: { range: -40%, calmDown: +3 beats }
  carry: +25%`,
      ),
    );
    expect(pack.restockAfter).toBe(3.5);
    expect(pack.modifiers).toEqual([
      {
        name: 'gloom',
        when: [{ night: [true] }, { district: ['docks', 'market'], lit: [false] }],
        set: {},
        add: { calmDown: 1.5 },
        share: { range: -0.4 },
        carry: 0.25,
      },
    ]);
  });
});

describe('an archetype that extends another', () => {
  test('keeps what he does not mention, a level down too', async () => {
    const { numbers, senses, chart } = await heir(
      'numbers: { range: 20 }\nsenses: { sight: { arc: 45 } }',
    );
    expect(numbers).toEqual({ range: 20, calmDown: 4 });
    expect(senses).toEqual({ sight: { arc: 45, range: { $: 'range' } } });
    expect(chart.id).toBe('sentry');
  });

  test('deletes with null, but not with a heading left empty', async () => {
    expect((await heir('senses: { sight: null }')).senses).toEqual({});
    expect((await heir('senses:\nnumbers:\n')).numbers).toEqual({ range: 10, calmDown: 4 });
  });

  test('changes one field of a meter, which holds for a second by default', async () => {
    const base = append(
      'sentry.archetype.yaml',
      'meters: { alarm: { fills: { sight: 2 }, sends: noise } }',
    );
    expect((await heir('meters: { alarm: { shared: true } }', base)).meters).toEqual({
      alarm: { fills: { sight: 2 }, sends: 'noise', holds: 1, shared: true },
    });
  });

  test('adds to the modifiers, and replaces one of the same name in its place', async () => {
    const base = append(
      'sentry.archetype.yaml',
      'modifiers: [{ name: a, set: { range: 1 } }, { name: b }]',
    );
    const { modifiers } = await heir(
      'modifiers: [{ name: c }, { name: a, set: { range: 2 } }]',
      base,
    );
    expect(modifiers.map(({ name, set }) => [name, set.range])).toEqual([
      ['a', 2],
      ['b', undefined],
      ['c', undefined],
    ]);
  });

  test('is in the pack though his parent is abstract', async () => {
    const pack = await packWith({
      ...append('sentry.archetype.yaml', 'abstract: true'),
      'heir.archetype.yml': 'extends: sentry',
    });
    expect(Object.keys(pack.archetypes)).toEqual(['heir']);
  });

  test('swaps trees by name, in states and in branches', async () => {
    const { trees } = await heir('trees: { duty: rounds, pause: nap }', {
      'rounds.mdsl': 'root { branch [pause] }',
      'pause.mdsl': 'root { wait [100] }',
      'nap.mdsl': 'root { wait [9000] }',
    });
    expect(trees.duty.id).toBe('rounds');
    expect(trees.duty.root.children[0].children[0].children[0].duration).toEqual([9]);
  });
});

test('a number that is only an argument may be negative', async () => {
  const { numbers } = await heir('numbers: { right: -45 }\ntrees: { duty: turn }', {
    'turn.mdsl': 'root { action [faceAlong, "post", $right] }',
  });
  expect(numbers.right).toBe(-45);
});

describe('a trait', () => {
  const keen = {
    'keen.trait.yaml':
      'numbers: { range: 30, calmDown: 9 }\nsenses: { hearing: { keenness: 2 } }\nlabels: squints',
  };

  test('wins over what is inherited, and gives a new sense its defaults', async () => {
    expect(await heir('traits: keen', keen)).toMatchObject({
      numbers: { range: 30, calmDown: 9 },
      senses: { hearing: { keenness: 2, throughWalls: 1 } },
      labels: ['squints'],
    });
  });

  test('gives way to a number written beside it', async () => {
    expect((await heir('traits: keen\nnumbers: { range: 12 }', keen)).numbers).toEqual({
      range: 12,
      calmDown: 9,
    });
  });
});

describe('a pack that extends another', () => {
  test('builds on a shipped archetype and changes one field of a sound', async () => {
    const [base, pack] = await Promise.all([
      loadPack('malacca'),
      loadPack(
        folderOf({
          'pack.yaml': 'extends: malacca\nsounds: { walk: { radius: 3 } }',
          'owl.archetype.yaml': 'extends: pengawal-istana\nnumbers: { range: 40 }',
        }),
      ),
    ]);
    expect(pack.sounds.walk).toEqual({ ...base.sounds.walk, radius: 3 });
    expect(pack.archetypes.owl.numbers).toEqual({
      ...base.archetypes['pengawal-istana'].numbers,
      range: 40,
    });
    expect(pack.archetypes.owl.chart.root.source.file).toMatch(/^malacca:/);
  });

  test('hides a file by using its name, and may extend the one that it hides', async () => {
    const base = Object.fromEntries(
      Object.entries(SMALL_PACK).map(([path, text]) => [`base/${path}`, text]),
    );
    const folder = folderOf({
      ...base,
      'mod/pack.json': '{ "extends": "../base" }',
      'mod/sentry.archetype.yaml': 'extends: sentry\nnumbers: { range: 2 }',
    });
    expect((await loadPack(join(folder, 'mod'))).archetypes.sentry.numbers).toEqual({
      range: 2,
      calmDown: 4,
    });
  });

  test('cannot extend itself', () => expectFaults(append('pack.yaml', 'extends: ‸.'), /cycle/));
});

describe('custom vocabulary', () => {
  const declared = `{ kind: 'action', name: 'yawn', description: 'Yawns.', params: {
    seconds: { type: 'number', description: 'How long.' },
    mood: { type: 'text', description: 'Why.', choices: ['bored', 'tired'], default: 'bored' } } }`;
  const files = {
    ...append('pack.yaml', 'vocabulary: ./words.mjs'),
    'words.mjs': `export const yawn = ${declared};`,
  };

  test('is loaded with the pack, and its defaults are filled in', async () => {
    const pack = await packWith({ ...files, 'duty.tree.mdsl': 'root { action [yawn, $range] }' });
    expect(pack.vocabulary.map(({ name }) => name)).toEqual(['yawn']);
    expect(unplaced(pack.archetypes.sentry.trees.duty.root.children[0].call)).toEqual({
      name: 'yawn',
      args: { seconds: { $: 'range' }, mood: 'bored' },
    });
  });

  test('has its arguments checked', () =>
    expectFaults(
      { ...files, 'duty.tree.mdsl': 'root { action [yawn, 1, ‸"tierd"] }' },
      /Did you mean "tired"/,
    ));

  test.each([
    ['throws', 'throw new Error("no such luck")', /Cannot load .* no such luck/],
    ['exports nothing of use', 'export const five = 5', /exports no action/],
    [
      'takes a built-in name',
      `export default [${declared.replace('yawn', 'moveTo')}]`,
      /"moveTo" is already defined/,
    ],
    [
      'misspells a type',
      `export default ${declared.replace("'number'", "'numbr'")}`,
      /Did you mean "number"/,
    ],
  ])('is reported where it is named if it %s', (_, code, words) =>
    expectFaults({ ...append('pack.yaml', 'vocabulary: ‸words.mjs'), 'words.mjs': code }, words),
  );
});

describe('faults', () => {
  const pack = (lines) => append('pack.yaml', lines);
  const sentry = (lines) => append('sentry.archetype.yaml', lines);
  const extra = (text) => ({ 'extra.archetype.yaml': text });

  test.each([
    [
      'a misspelt key',
      pack('‸restokAfter: 5'),
      /Unknown key "restokAfter". Did you mean "restockAfter"/,
    ],
    [
      'a number with a unit',
      edit('pack.yaml', 'radius: 5', 'radius: ‸5 m'),
      /must be a number, but is "5 m". Write 5,/,
    ],
    ['a negative radius', edit('pack.yaml', 'radius: 5', 'radius: ‸-5'), /at least 0/],
    [
      'a figure that is not finite',
      edit('pack.yaml', 'radius: 5', 'radius: ‸.inf'),
      /must be a number/,
    ],
    [
      'a missing field',
      edit('pack.yaml', 'bell: {}', 'bell: { relay: ‸{ range: 5 } }'),
      /needs "manned"/,
    ],
    ['a key given twice', pack('‸beat: 1'), /given twice/],
    [
      'an unknown sound',
      pack('gaits: { walk: { sound: ‸stpe } }'),
      /Unknown sound "stpe". Did you mean "step"/,
    ],
    ['an unknown fact', pack('hidesIn: { ‸nihgt: true }'), /Did you mean "night"/],
    [
      'a value that a fact cannot have',
      pack('hidesIn: { district: [docks, ‸Market] }'),
      /Did you mean "market"/,
    ],
    ['a fact that the engine owns', edit('pack.yaml', 'night: {}', '‸lit: {}'), /engine works out/],
    [
      'an unknown reinforcement',
      pack('alarm: { reinforcements: { archetype: ‸sentri } }'),
      /Did you mean "sentry"/,
    ],
    [
      'an unknown archetype in the ledger',
      pack('ledger: { entries: { a: { counts: killed, of: ‸spy } } }'),
      /Unknown archetype "spy"/,
    ],
    [
      'a modifier of no number',
      pack('modifiers: { name: a, change: { ‸rnage: 1 } }'),
      /Did you mean "range"/,
    ],
    ['an unknown number', sentry('light: ‸$rang'), /Unknown number "rang". Did you mean "range"/],
    [
      'a number that is misspelt where it is given',
      extra('extends: sentry\nlight: ‸$glowing\nnumbers: { glowign: 3 }'),
      /Or is that the slip, at .*extra\.archetype\.yaml:3:12/,
    ],
    [
      "a guard's fact in a match of the place",
      pack('modifiers: { name: a, when: { ‸awareness: curious }, change: { range: 1 } }'),
      /never known here.*whenGuard/,
    ],
    [
      "an intruder's fact in a match of the guard",
      pack('modifiers: { name: a, whenGuard: { ‸gait: run }, change: { range: 1 } }'),
      /never known here.*"when"/,
    ],
    [
      'a misspelt override',
      extra('extends: sentry\nnumbers: { ‸ragne: 3 }'),
      /error: Nothing uses .* Did you mean "range"/,
    ],
    [
      'a number that nothing uses',
      extra('extends: sentry\nnumbers: { ‸height: 3 }'),
      /warning: Nothing uses/,
    ],
    ['a misspelt role', extra('extends: sentry\ntrees: { ‸dutty: duty }'), /Did you mean "duty"/],
    [
      'a number that only he lacks',
      extra('‸chart: sentry'),
      /"extra" lacks the delay "calmDown", which .*sentry.chart.yaml:6:35 uses/,
    ],
    [
      'a negative delay',
      edit('sentry.archetype.yaml', 'calmDown: 4', 'calmDown: ‸-4'),
      /cannot be negative/,
    ],
    ['no chart', extra('‸name: Nobody'), /has no chart/],
    ['an unknown parent', extra('extends: ‸senty'), /Did you mean "sentry"/],
    [
      'deleting what is not there',
      extra('extends: sentry\nsenses: { ‸sigth: null }'),
      /not inherited. Did you mean "sight"/,
    ],
    [
      'an unknown sense',
      extra('extends: sentry\nsenses: { ‸haering: {} }'),
      /Did you mean "hearing"/,
    ],
    [
      'a sense without its argument',
      extra('extends: sentry\nsenses: { ‸presence: {} }'),
      /needs "where"/,
    ],
    [
      'an unknown feed',
      sentry('meters: { m: { fills: { ‸site: 1 }, sends: noise } }'),
      /Unknown sense or band "site"/,
    ],
    [
      'an event that no chart handles',
      sentry('reactions: { step: ‸yawned }'),
      /warning: No chart handles/,
    ],
    ['a reaction to nothing', sentry('reactions: { ‸stop: ignore }'), /Did you mean "step"/],
    ['two files with one id', { 'z/duty.tree.yaml': '‸type: root' }, /two trees called "duty"/],
    [
      'a file that would be passed over',
      { 'owl.archtype.yaml': '‸extends: sentry' },
      /warning: .* owl.archetype.yaml/,
    ],
    ['an empty file', extra('‸# soon'), /empty/],
    [
      'a cycle of extends',
      { 'a.archetype.yaml': 'extends: b', 'b.archetype.yaml': 'extends: ‸a' },
      /cycle: a → b → a/,
    ],
  ])('%s is reported where it was written', (_, files, words) => expectFaults(files, words));

  test('of every kind and in every file come in one pass, with no echoes', () =>
    expectFaults(
      {
        'duty.tree.mdsl': 'root { ‸sequnce { action [‸mvoeTo, "post"] wait [‸$pause] } }',
        ...pack('alarm: { scope: ‸world }\ncover: { excuses: ‸stp }'),
        ...edit('sentry.archetype.yaml', 'range: 10', 'range: ‸far'),
        ...edit('sentry.chart.yaml', 'noise: wary', 'noise: { ‸taget: ‸wery }'),
        'yard.level.yaml':
          'bounds: [0, 0, 9, 9]\nguards: [{ id: a, archetype: sentry, at: ‸[10, 1] }]',
      },
      /"sequence"/,
      /"moveTo"/,
      /"pause"/,
      /zone or mission/,
      /"step"/,
      /"far"/,
      /"target"/,
      /"wary"/,
      /outside/,
    ));

  test('make loadPack throw, with the place, the line and the fix', async () => {
    const error = await packWith(
      edit('sentry.archetype.yaml', 'chart: sentry', 'chart: sentri'),
    ).catch((thrown) => thrown);
    expect(error.name).toBe('DataError');
    expect(error.diagnostics).toMatchObject([
      { line: 2, column: 8, hint: 'Did you mean "sentry"?' },
    ]);
    expect(error.message).toMatch(
      /sentry.archetype.yaml:2:8: error: Unknown chart "sentri".\n +2 \| chart: sentri\n +\| {8}\^\n/,
    );
  });
});
