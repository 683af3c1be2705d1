import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/authoring/limits.ts';
import { LEVEL_LIMITS } from '../../src/model/written/level-rules.ts';
import { folderOf, pengawal, ROOT, SMALL_PACK } from './support.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const level = (text) => ({ 'a.level.yaml': `bounds: [0, 0, 9, 9]\n${text}` });
const many = (count, make) => Object.fromEntries(times(count, make));

const EXCESSES = {
  'a huge file': [() => level('#'.repeat(LIMITS.fileBytes)), /larger than the limit/],
  'a file of nothing but values': [
    () => level(`exits: [${'1,'.repeat(1_900_000)}]`),
    /limit of \d+ keys/,
  ],
  'a file of nothing but blank lines': [() => level('\n'.repeat(3_900_000)), /limit of \d+ keys/],
  'deep brackets': [() => level(`walls: ${'['.repeat(500_000)}`), /nested deeper/],
  'deep indentation': [() => level(`walls:\n${'- '.repeat(100_000)}1`), /nested deeper/],
  'deep MDSL': [() => ({ 'a.mdsl': `root {${'flip {'.repeat(50_000)}` }), /nested deeper/],
  'aliases of aliases': [
    () =>
      level(
        `a0: &a0 [1, 1]\n${times(40, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n')}`,
      ),
    /Aliases copy more/,
  ],
  'an alias of itself': [() => level('walls: &a [*a]'), /nested deeper/],
  'branches that double': [
    () => ({
      'duty.tree.mdsl': `root { branch [a0] } root [a40] { wait }\n${times(40, (n) => `root [a${n}] { all { branch [a${n + 1}] branch [a${n + 1}] } }`).join('\n')}`,
    }),
    /limit of \d+ nodes/,
  ],
  'a long chain of branches': [
    () => ({
      'duty.tree.mdsl': `root { branch [a0] } root [a9000] { wait }\n${times(9000, (n) => `root [a${n}] { branch [a${n + 1}] }`).join('\n')}`,
    }),
    /limit of \d+ levels/,
  ],
  'a large tree in many archetypes': [
    () => ({
      'duty.tree.mdsl': `root { all { ${'wait '.repeat(9000)} } }`,
      ...many(500, (n) => [`a${n}.archetype.yaml`, 'extends: sentry']),
    }),
    /tree nodes pass the limit/,
  ],
  'a large archetype with many heirs': [
    () => ({
      'big.archetype.yaml': `extends: sentry\nnumbers:\n${times(20_000, (n) => `  number${n}: 1`).join('\n')}`,
      ...many(500, (n) => [`a${n}.archetype.yaml`, 'extends: big']),
    }),
    /limit/,
  ],
  'a long line of heirs': [
    () => many(300, (n) => [`a${n}.archetype.yaml`, `extends: ${n ? `a${n - 1}` : 'sentry'}`]),
    /generations/,
  ],
  'too many states': [
    () => ({
      'a.chart.yaml': `initial: s0\nstates:\n${times(20_000, (n) => `  s${n}: { tags: none }`).join('\n')}`,
    }),
    /limit of 1000/,
  ],
  'too many files': [
    () => many(LIMITS.packFiles, (n) => [`t${n}.mdsl`, 'root { wait }']),
    /limit of \d+ files/,
  ],
  'a vast level': [
    () => ({ 'a.level.yaml': 'bounds: [0, 0, 900000, 900000]' }),
    /wider than the limit/,
  ],
  'a point far away': [
    () => level('walls: [{ points: [[0, 0], [1e300, 5]] }]'),
    /not within the limit/,
  ],
  'too many guards': [
    () =>
      level(
        `guards:\n${times(10_001, (n) => `- { id: g${n}, archetype: sentry, at: [1, 1] }`).join('\n')}`,
      ),
    /more guards than/,
  ],
  'faults without end': [() => level(`exits: [${'1,'.repeat(20_000)}]`), /rest are not listed/],
};

describe('in a 512 MB heap', () => {
  const cases = Object.entries(EXCESSES).map(([name, [make, words]]) => [
    name,
    folderOf({ ...SMALL_PACK, ...make() }),
    words,
  ]);
  let outcome = {};
  beforeAll(async () => {
    const folders = cases.map(([, folder]) => folder);
    outcome = await pengawal(['check', '--json', ...folders], {
      nodeOptions: ['--max-old-space-size=512'],
    });
  });

  test.each(cases)('%s is refused with its place', (_, folder, words) => {
    expect(outcome).toMatchObject({ status: 1, stderr: '' });
    const errors = JSON.parse(outcome.stdout).filter(
      ({ file, severity }) => file.startsWith(folder) && severity === 'error',
    );
    expect(errors.map(({ message }) => message)).toContainEqual(expect.stringMatching(words));
  });
});

test('the manual states every limit', () => {
  const [, section] = readFileSync(join(ROOT, 'docs/formats.md'), 'utf8').split('## Limits');
  const stated = section
    .replace(/(\d+) MB/g, '$1000000')
    .replaceAll(',', '')
    .match(/\d+/g)
    .map(Number);
  expect(stated).toEqual(
    expect.arrayContaining([...Object.values(LIMITS), ...Object.values(LEVEL_LIMITS)]),
  );
});

test('a crowd of 2,000 who all shout at once plays in a 512 MB heap, and each is alerted', async () => {
  const guards = Array.from({ length: 2000 }, (_, index) => {
    return {
      id: `g${index}`,
      archetype: 'pengawal-istana',
      at: [index % 45, Math.floor(index / 45)],
    };
  });
  const scenario = {
    pack: 'malacca',
    level: { bounds: [-9, -9, 60, 60], guards },
    duration: 0.1,
    script: [{ time: 0, sound: 'gong', at: [22, 22] }],
    expect: [
      { guard: '*', is: 'alerted' },
      { sound: 'shout', count: { min: 1000 } },
    ],
  };
  const cwd = folderOf({ 'crowd.scenario.json': JSON.stringify(scenario) });
  const played = await pengawal(['test', 'crowd.scenario.json'], {
    cwd,
    nodeOptions: ['--max-old-space-size=512'],
  });
  expect(played).toMatchObject({ status: 0, stdout: expect.stringContaining('1 passed') });
});
