import type { Position } from '../text/position.ts';
import { quote as quoteText, suggest } from '../text/suggest.ts';

/** Ends an import at once. */
export class MapFault extends Error {
  readonly source: Position;
  readonly hint: string | undefined;

  constructor(source: Position, message: string, hint?: string) {
    super(message);
    this.source = source;
    this.hint = hint;
  }
}

/** Any value from a file, made short and safe to print. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return quoteText(value.replace(/\p{Cc}/gu, ' '));
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'a list' : 'an object';
}

export function noSuch(source: Position, kind: string, name: string, known: string[]): never {
  const hint = suggest(name, known.filter(Boolean));
  throw new MapFault(source, `The map has no ${kind} ${quote(name)}.`, hint);
}
