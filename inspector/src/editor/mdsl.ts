import { StreamLanguage } from '@codemirror/language';
import type { Glossary } from '../../../src/authoring/editor/glossary.ts';
import { GAITS } from '../../../src/model/basics.ts';
import { type Parameter, PLACES } from '../../../src/model/vocabulary.ts';
import type { Suggestion } from './schema-paths.ts';

const KEYWORDS = [
  ...[
    'root',
    'branch',
    'sequence',
    'selector',
    'parallel',
    'race',
    'all',
    'lotto',
    'repeat',
    'retry',
  ],
  ...['flip', 'succeed', 'fail', 'action', 'condition', 'wait'],
  ...['while', 'until', 'then', 'entry', 'step', 'exit'],
];

export const mdsl = StreamLanguage.define({
  startState: () => ({ isInComment: false }),
  token(stream, state): string | null {
    if (state.isInComment || stream.match('/*')) {
      state.isInComment = !stream.match(/^.*?\*\//);
      if (state.isInComment) stream.skipToEnd();
      return 'comment';
    }
    if (stream.match(/^"[^"]*"?/)) return 'string';
    if (stream.match(/^(\$\w+|-?[\d.]+)/)) return 'number';
    if (stream.match(/^[\w-]+/))
      return KEYWORDS.includes(stream.current()) ? 'keyword' : 'propertyName';
    stream.next();
    return null;
  },
  languageData: { commentTokens: { block: { open: '/*', close: '*/' } } },
});

function offer(
  meanings: Record<string, string | undefined>,
  dress = (name: string): string => name,
): Suggestion[] {
  return Object.entries(meanings).map(([name, description]) => ({
    name: dress(name),
    description,
    isKey: false,
  }));
}

function argumentsFor(
  { type, choices, description }: Parameter,
  { names }: Glossary,
  isQuoted: boolean,
): Suggestion[] {
  const listed = (words: readonly string[]): Record<string, string> =>
    Object.fromEntries(words.map((word) => [word, description]));
  if (type === 'number') return offer(listed(Object.keys(names.number)), (name) => `$${name}`);
  const known = { ...names, place: listed(PLACES), gait: listed(GAITS) };
  const meanings = choices ? listed(choices) : (known[type as keyof typeof known] ?? {});
  return offer(meanings, (name) => (isQuoted ? name : `"${name}"`));
}

/** What may come next in a tree. */
export function suggestionsAfter(before: string, glossary: Glossary): Suggestion[] {
  const [, keyword, inside = ''] = /(\w+)\s*[[(]([^[\]()]*)$/.exec(before.slice(-400)) ?? [];
  if (!keyword) return KEYWORDS.map((name) => ({ name, isKey: false }));
  if (keyword === 'branch') return offer(glossary.names.tree);
  const isTest = ['condition', 'while', 'until'].includes(keyword);
  const isCall = isTest || ['action', 'entry', 'step', 'exit'].includes(keyword);
  if (!isCall) return offer(glossary.names.number, (name) => `$${name}`);

  const kind = isTest ? 'condition' : 'action';
  const [name = '', ...given] = inside.split(',');
  if (given.length === 0) return offer(glossary.names[kind]);
  const entry = glossary.entries.find((each) => each.kind === kind && each.name === name.trim());
  const parameter = Object.values(entry?.params ?? {})[given.length - 1];
  return parameter ? argumentsFor(parameter, glossary, inside.endsWith('"')) : [];
}
