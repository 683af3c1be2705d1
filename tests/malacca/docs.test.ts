import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Archetype, Pack } from 'pengawal';
import { loadPack } from 'pengawal/node';
import { benchOf } from 'pengawal/testing';
import { expect, onTestFinished, test } from 'vitest';
import { parseDocument, visit } from 'yaml';
import { expectTables, type Table } from '../support/tables.ts';
import { inPack, LEVELS, pack, shippedLevel } from './support.ts';

type Modifier = Pack['modifiers'][number];

const code = (name: string) => `\`${name}\``;
const round = (value: number) => Math.round(value * 100) / 100;
const signed = (value: number) => `${value < 0 ? '−' : '+'}${round(Math.abs(value))}`;
const percent = (share: number) => `${signed(share * 100)}%`;
const archetypes = Object.values(pack.archetypes);

function wordsFor(match: Modifier['when']) {
  const clauses = match?.map((clause) =>
    Object.entries(clause)
      .map(([fact, values]) => {
        if (typeof values[0] !== 'boolean') return `${code(fact)} is ${values.join(' or ')}`;
        return values[0] ? code(fact) : `not ${code(fact)}`;
      })
      .join(' and '),
  );
  return clauses?.join('; or ');
}

function modifierRow({ name, when, whenGuard, set, add, share, carry, carryOf = {} }: Modifier) {
  const effects = [
    ...Object.entries(set).map(([number, value]) => `${code(number)} = ${round(value)}`),
    ...Object.entries(share).map(([number, value]) => `${code(number)} ${percent(value)}`),
    ...Object.entries(add).map(([number, value]) => `${code(number)} ${signed(value)}`),
    ...(carry ? [`sounds ${percent(carry)}`] : []),
    ...Object.entries(carryOf).map(([sound, value]) => `${code(sound)} ${percent(value)}`),
  ];
  return [name, wordsFor(when) ?? `at his post, ${wordsFor(whenGuard)}`, effects.join(', ')];
}

function rosterRow({ id, name = '', numbers, respawns }: Archetype) {
  const figure = (key: string, write: (value: number) => string | number) =>
    numbers[key] === undefined ? '–' : write(numbers[key]);
  const beats = (seconds: number) => round(seconds / pack.beat);
  return [
    code(id),
    name,
    figure('arc', (value) => `${value}°`),
    figure('range', (value) => `${value} m`),
    figure('edgeFill', (value) => `${value} s`),
    figure('toAlerted', beats),
    figure('toCombat', beats),
    figure('hearing', (value) => `×${value}`),
    respawns ? 'yes' : 'no',
  ];
}

/** An archetype file's numbers as they are written, each with the comment beside it. */
function numbersOf(id: string): Table {
  const rows: Table = [['Number', 'Value', 'Why']];
  const file = parseDocument(readFileSync(inPack(`archetypes/${id}.archetype.yaml`), 'utf8'));
  visit(file.get('numbers') as Parameters<typeof visit>[0], {
    Pair(_, { key, value }) {
      const { comment = '' } = value as { comment?: string };
      rows.push([code(String(key)), String(value), comment.trim()]);
    },
  });
  return rows;
}

async function levelRow(id: string) {
  const { name = '', bounds, guards, devices, description = '' } = await shippedLevel(id);
  const signals = [...new Set(devices.map(({ kind }) => kind))].join(', ') || 'runners';
  return [
    code(id),
    `**${name}.** ${description}`,
    `${bounds[2]} × ${bounds[3]} m`,
    guards.length,
    signals,
  ];
}

test("the tables of docs/malacca.md are the pack's data", async () => {
  const own = new Map(
    archetypes.flatMap(({ modifiers }) => modifiers.map((each) => [each.name, each])),
  );
  const holders = (name: string) =>
    archetypes.filter(({ modifiers }) => modifiers.some((each) => each.name === name));

  await expectTables('malacca.md', {
    levels: [
      ['Level', 'Task', 'Size', 'Guards', 'Signals'],
      ...(await Promise.all(LEVELS.map(levelRow))),
    ],
    roster: [
      [
        'Archetype',
        'Who',
        'Arc',
        'Range',
        'Edge fill',
        'Beats to Alerted',
        'Beats to Combat',
        'Hearing',
        'Respawns',
      ],
      ...archetypes.map(rosterRow),
    ],
    traits: [
      ['Trait', 'Meaning'],
      ...Object.entries(pack.traits).map(([id, { description = '' }]) => [code(id), description]),
    ],
    facts: [
      ['Fact', 'Meaning'],
      ...Object.entries(pack.facts).map(([id, { description, values }]) => [
        code(id),
        values.includes(true)
          ? `${description}`
          : `${description} One of ${values.filter(Boolean).join(', ')}.`,
      ]),
    ],
    conditions: [['Modifier', 'When', 'Effect'], ...pack.modifiers.map(modifierRow)],
    sounds: [
      ['Sound', 'Radius', 'Makes him'],
      ...Object.entries(pack.sounds).map(([id, { radius, sends }]) => [
        code(id),
        `${radius} m`,
        sends ? (sends === 'faintSound' ? 'Curious' : 'Alerted') : '–',
      ]),
    ],
    covers: [
      ['Cover', 'Passes when'],
      ...Object.entries(pack.cover.roles).map(([id, { validWhen }]) => [
        code(id),
        `${wordsFor(validWhen)}`,
      ]),
    ],
    tempers: [
      ['Who', 'Modifier', 'When', 'Effect'],
      ...[...own.values()].map((each) => [
        holders(each.name)
          .map(({ name }) => name)
          .join(', '),
        ...modifierRow(each),
      ]),
    ],
    ledger: [
      ['Entry', 'Weight'],
      ...Object.entries(pack.ledger.entries).map(([id, { weight }]) => [code(id), weight]),
    ],
    ratings: [
      ['Rating', 'Score up to'],
      ...pack.ledger.ratings.map(({ name, upTo }) => [name, upTo ?? 'any']),
    ],
    numbers: numbersOf('guard'),
    informant: numbersOf('mata-mata-perisik'),
  });
});

test("the page's tower lookout works as written", async () => {
  const page = readFileSync(new URL('../../docs/malacca.md', import.meta.url), 'utf8');
  const folder = mkdtempSync(join(tmpdir(), 'pengawal-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'pack.yaml'), 'extends: malacca');
  writeFileSync(join(folder, 'lookout.archetype.yaml'), /```yaml\n([^`]+)/.exec(page)?.[1] ?? '');

  const lookout = benchOf(await loadPack(folder), 'lookout');
  expect(lookout().show(29).advance(3)).toHaveBecome('curious', { time: 2 });
});
