import { LIMITS } from '../limits.ts';
import { tooLong, Unreadable } from '../text/unreadable.ts';

export interface Token {
  kind: 'mark' | 'text' | 'word' | 'end';
  /** As written. Text has its quotes. */
  text: string;
  offset: number;
}

const SKIPPED = /\s+|\/\/.*|\/\*[\s\S]*?\*\//y;
const PATTERNS = [
  ['mark', /[{}[\](),]/y],
  ['text', /"[^"\\]*(?:\\.[^"\\]*){0,1000}"/y],
  ['word', /[^\s{}[\](),"]+?(?=[\s{}[\](),"]|\/[/*]|$)/y],
] as const;

function matchAt(pattern: RegExp, text: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0];
}

export function tokenise(source: string): Token[] {
  const tokens: Token[] = [];
  let offset = 0;
  while (offset < source.length) {
    if (tokens.length > LIMITS.tokens) throw tooLong(offset);
    const skipped = matchAt(SKIPPED, source, offset);
    const token = skipped ? undefined : tokenAt(source, offset);
    if (token) tokens.push(token);
    offset += (token?.text ?? skipped ?? '').length;
  }
  return tokens;
}

function tokenAt(source: string, offset: number): Token {
  if (source.startsWith('/*', offset)) {
    throw new Unreadable(offset, 'This comment is never closed with */.');
  }
  for (const [kind, pattern] of PATTERNS) {
    const text = matchAt(pattern, source, offset);
    if (text) return { kind, text, offset };
  }
  throw new Unreadable(offset, 'This text is never closed with a quote.');
}
