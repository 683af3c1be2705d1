import type { YAMLError } from 'yaml';
import type { TextFile } from './position.ts';
import { Unreadable } from './unreadable.ts';

export const QUOTE_HASH =
  'In YAML, # starts a comment. Put a target in quotes, as in "#guard.dead".';

/** Slips that the parser reports only by what they lead to, a little further on. */
const CAUSES: [RegExp, string][] = [
  [/^```/m, 'Take out the ``` lines.'],
  [/^(<{7}|>{7}) /m, 'Settle the merge conflict.'],
  [
    /:\u00A0|^ *\u00A0/m,
    'There is a no-break space near here. Type an ordinary space in its place.',
  ],
  [/[{[].{0,200}[:,[] #[a-z]/i, QUOTE_HASH],
];

const HINTS: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put text that holds ": " in quotes.',
  MULTILINE_IMPLICIT_KEY: 'A key needs a colon and a space after it.',
};

export function syntaxFault({ text }: TextFile, error: YAMLError, language: string): Unreadable {
  const offset = Math.min(error.pos[0], text.length);
  const nearby = text.slice(Math.max(0, offset - 300), offset + 100);
  const hint = CAUSES.find(([pattern]) => pattern.test(nearby))?.[1] ?? HINTS[error.code];
  const reason = error.message.slice(0, 200).replace(/\.$/, '');
  return new Unreadable(offset, `This is not valid ${language}: ${reason}.`, hint);
}
