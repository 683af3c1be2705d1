import type { Position } from '../text/position.ts';
import { quote as quoteText, suggest } from '../text/suggest.ts';
import { FaultAt } from '../text/unreadable.ts';

/** Ends an import, in whichever of its files. */
export class MapFault extends FaultAt<Position> {}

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
