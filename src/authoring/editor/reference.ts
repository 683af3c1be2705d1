import { ENGINE_EVENTS } from '../../model/chart.ts';
import { DERIVED_FACTS } from '../../model/facts.ts';
import { DEED_EFFECTS, ENGINE_THINGS } from '../../model/pack.ts';
import type { Declaration, Parameter } from '../../model/vocabulary.ts';
import { signatureOf } from '../pack/arguments.ts';
import { PARAMETER_TYPES } from '../pack/declarations.ts';

const INTRODUCTION = `# Vocabulary

<!-- Made from the declarations by \`npm run generate\`. -->

These are the words that charts, trees and archetypes can use without declaring them. A tree gives arguments in the order shown, and a chart or a sense gives them by name. A \`?\` marks one that may be left out. [Extending](extending.md) shows how to add your own.`;

const SECTIONS: [Declaration['kind'], string][] = [
  ['action', 'Actions'],
  ['condition', 'Conditions'],
  ['sense', 'Senses'],
];

function table(headings: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

function glossary(title: string, heading: string, meanings: Record<string, string>): string[] {
  const rows = Object.entries(meanings).map(([name, meaning]) => [`\`${name}\``, meaning]);
  return [`## ${title}`, table([heading, 'Meaning'], rows)];
}

function defaultOf(param: Parameter): string {
  if (param.default !== undefined) return `\`${JSON.stringify(param.default)}\``;
  return param.optional ? 'none' : 'required';
}

function describeEntry(entry: Declaration): string[] {
  const notes = [
    entry.description,
    entry.lasting && 'It takes time, so it can only be a node of a tree.',
    entry.chartOnly && 'Only a chart can use it.',
  ];
  const rows = Object.entries(entry.params).map(([name, param]) => [
    `\`${name}\``,
    param.choices?.map((word) => `\`${word}\``).join(', ') ?? param.type,
    defaultOf(param),
    param.description,
  ]);
  return [
    `### ${entry.name}`,
    `\`${signatureOf(entry)}\` ${notes.filter(Boolean).join(' ')}`,
    ...(rows.length > 0 ? [table(['Parameter', 'Type', 'Default', 'Meaning'], rows)] : []),
  ];
}

/** The reference page for a vocabulary, in Markdown. */
export function vocabularyReference(entries: readonly Declaration[]): string {
  const sections = SECTIONS.flatMap(([kind, title]) => {
    const sorted = entries
      .filter((entry) => entry.kind === kind)
      .sort((a, b) => (a.name < b.name ? -1 : 1));
    const index = sorted.map(({ name }) => `[${name}](#${name.toLowerCase()})`).join(' · ');
    return [`## ${title}`, index, ...sorted.flatMap(describeEntry)];
  });
  const blocks = [
    INTRODUCTION,
    ...sections,
    ...glossary('Events that the engine sends', 'Event', ENGINE_EVENTS),
    ...glossary('Facts that the engine works out', 'Fact', DERIVED_FACTS),
    ...glossary('Things that the engine makes', 'Thing', ENGINE_THINGS),
    ...glossary('Effects of deeds', 'Effect', DEED_EFFECTS),
    ...glossary('Types of parameter', 'Type', PARAMETER_TYPES),
  ];
  return `${blocks.join('\n\n')}\n`;
}
