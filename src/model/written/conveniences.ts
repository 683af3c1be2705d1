import type { Match } from '../facts.ts';
import type { OneOrMany, WrittenMatch } from './parts.ts';

export function toList<T>(written: OneOrMany<T> | undefined): T[] {
  if (written === undefined) return [];
  return Array.isArray(written) ? [...written] : [written as T];
}

export function mapValues<From, To>(
  map: Readonly<Record<string, From>> | undefined,
  convert: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(
    Object.entries(map ?? {}).map(([key, value]) => [key, convert(value, key)]),
  );
}

export function toMatch(written: WrittenMatch): Match {
  return toList(written).map((clause) => mapValues(clause, (values) => toList(values)));
}

/** A copy as a trip through JSON leaves it, so that compiled data is the same however it arrives. */
export function plain<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}
