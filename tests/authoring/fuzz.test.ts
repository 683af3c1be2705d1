import fc from 'fast-check';
import { createWorld } from 'pengawal';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { compilePack, Faults, readLevel, textFile } from '../../src/authoring/index.ts';
import { checkReach } from '../../src/authoring/level/reach.ts';
import { loadPackFiles } from '../../src/authoring/node/load.ts';
import { withEachWordAs } from '../fuzz/mutate.ts';
import { ROOT } from './support.ts';

const RUNS = Number(process.env.FUZZ_RUNS ?? 200);
const SEED = Number(process.env.FUZZ_SEED ?? 1);

const { files: starter } = await loadPackFiles(`${ROOT}/templates/starter`);
const FILES = {
  ...starter.files,
  'pack.yaml': `${starter.files['pack.yaml']}
beat: 0.5
deeds: { toss: { impact: stone, flies: { as: body, speed: 9 } }, drag: { effect: haul, hauling: { gait: crouch } } }
devices: { bell: { sound: shout, relay: { range: 30, manned: 2 } } }
cover: { roles: { cook: { validWhen: { dark: false } } }, excuses: footstep }
alarm: { lasts: 9 beats, reinforcements: { archetype: heir, traits: keen } }
ledger: { entries: { dead: { counts: killed, of: heir } }, ratings: [{ name: fair }], badges: { kind: { without: dead } } }`,
  'keen.trait.yaml':
    'numbers: { range: 20 }\nlight: 4\nsenses: { sight: { bands: [{ name: near, upTo: 50% }, { name: far }] } }',
  'heir.archetype.yaml':
    'extends: watchman\nchart: heir\ntraits: keen\ntrees: { patrol: idle }\nmovement: { speeds: { walk: 2 }, keepsOff: { dark: true } }\nreactions: { stone: ignore }',
  'heir.chart.yaml': `extends: watchman
states:
  awake:
    on: { lost: .both, failed: .back }
    states:
      back: { type: history, target: onDuty }
      both:
        type: parallel
        tags: curious
        onDone: onDuty
        states:
          one: { initial: a, states: { a: { always: { guard: { not: hasRoute }, target: b } }, b: { type: final } } }
          two: { initial: a, states: { a: { after: { 500: b } }, b: { type: final } } }`,
  'idle.tree.yaml':
    'type: root\nchild: { type: lotto, weights: [1, $range], children: [{ type: wait, duration: [100, 900] }, { type: branch, ref: search }] }',
  'yard.level.yaml': `bounds: [-20, -20, 20, 20]
zones: [{ id: all, rect: [-20, -20, 20, 20] }]
regions: [{ points: [[10, 10], [15, 10], [15, 15]], facts: { dark: true }, heights: [0, 1] }]
walls: [{ rect: [5, 5, 7, 7], height: 3 }, { points: [[-5, 3], [-5, 9]] }]
floors: [{ rect: [-15, -15, -10, -10], height: 3 }]
stairs: [{ from: [-5, -12, 0], to: [-10, -12, 3] }]
doors: [{ id: gate, points: [[-5, 9], [-5, 11]] }]
lights: [{ at: [12, 11], radius: 2 }]
posts: [{ id: hut, at: [0, 15], sends: { archetype: heir, count: 2 } }]
bodies: [{ id: fallen, at: [3, 1] }]
shifts: [{ id: day, lasts: 1 }, { id: night, lasts: 1 }]
guards:
  - { id: a, archetype: watchman, at: [0, 0], route: [[0, 0], { at: [4, 0], pause: 1 }], traits: keen }
  - { id: b, archetype: heir, at: [1, 2], partner: a, routes: [{ when: { shift: night }, route: [[2, 2]] }] }`,
};
const LEVEL = 'yard.level.yaml';

const PIECES = [
  '',
  '\n',
  ' ',
  '\t',
  ':',
  ',',
  '-',
  '#',
  '[',
  ']',
  '{',
  '}',
  '"',
  '*a',
  '&a ',
  '$',
  '.',
  '/*',
  '?',
  '!!',
  '|',
  '---\n',
  '<<: ',
  'null',
  '\0',
];
const VALUES = [
  null,
  true,
  0,
  -1,
  0.001,
  1e9,
  '',
  '.',
  '#',
  '*',
  'constructor',
  '__proto__',
  '$range',
  '5 beats',
  '50%',
  'a',
  'onDuty',
  'heir',
  'parallel',
  'history',
  'final',
  [],
  {},
  [[]],
  [null],
  [1, 2],
  { $: 'range' },
  { type: 'root' },
];

function spotsOf(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...spotsOf(value[key])]);
}

/** Either splices the text, or changes one value and keeps the syntax sound. */
function mutate(text, path, { way, here, there, length, piece, value }) {
  const at = here % (text.length + 1);
  if (way === 0) return text.slice(0, at) + piece + text.slice(at + length);
  if (way === 1 || path.endsWith('.mdsl')) {
    const words = text.split(/\b/);
    return words.with(here % words.length, words[there % words.length]).join('');
  }
  const data = parse(text);
  const spots = spotsOf(data);
  const [[holder, key], [other, otherKey]] = [
    spots[here % spots.length],
    spots[there % spots.length],
  ];
  if (way === 2) delete holder[key];
  else if (way === 3) holder[otherKey] = structuredClone(other[otherKey]);
  else holder[key] = way === 4 ? structuredClone(other[otherKey]) : value;
  return JSON.stringify(data, undefined, 1);
}

/** Gives the errors. If there are none, the result must also run. */
function tryOut(files) {
  const faults = new Faults();
  const pack = compilePack({ id: 'fuzz', folder: '', files }, faults);
  const opened = pack && readLevel(textFile(LEVEL, files[LEVEL]), pack, faults);
  if (opened) checkReach(opened, pack, faults);
  const errors = faults.diagnostics.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) return errors;
  const world = createWorld({ pack, level: opened.level, seed: 1 });
  world.addIntruder({ id: 'hero', at: [3, 0] });
  expect(world.step(3).filter(({ type }) => type === 'error')).toEqual([]);
  return errors;
}

test('the files that are mutated start out sound', () => {
  expect(tryOut(FILES)).toEqual([]);
});

test.each([
  ['pack', Object.keys(FILES).filter((path) => path !== LEVEL)],
  ['level', [LEVEL]],
])('a mutated %s either runs or gets a located message', (_, paths) => {
  const mutation = fc.noBias(
    fc.record({
      way: fc.nat(6),
      here: fc.nat(),
      there: fc.nat(),
      length: fc.nat(4),
      piece: fc.constantFrom(...PIECES),
      value: fc.constantFrom(...VALUES),
    }),
  );
  const property = fc.property(fc.constantFrom(...paths), mutation, (path, change) => {
    const files = { ...FILES, [path]: mutate(FILES[path], path, change) };
    try {
      for (const { file, line, column } of tryOut(files)) {
        expect(files[file].split('\n')[line - 1].length + 1).toBeGreaterThanOrEqual(column);
      }
    } catch (cause) {
      throw new Error(`${path} was ${files[path].replace(/\n +(?=["\]}\d-])/g, '')}`, { cause });
    }
  });
  fc.assert(property, { seed: SEED, numRuns: RUNS, endOnFailure: true });
});

test('a name that every object inherits is as unknown as any other, wherever it stands', () => {
  for (const [path, text] of Object.entries(FILES)) {
    for (const mutant of withEachWordAs('constructor', text)) {
      expect(() => tryOut({ ...FILES, [path]: mutant }), mutant).not.toThrow();
    }
  }
});
