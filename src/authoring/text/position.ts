import { LineCounter } from 'yaml';
import type { Source } from '../../model/basics.ts';

export interface TextFile {
  /** As messages show it. */
  path: string;
  /** As compiled data records it: from the pack's folder. */
  name: string;
  text: string;
  lines: LineCounter;
}

export interface Position {
  file: TextFile;
  offset: number;
}

export interface Located<T> {
  value: T;
  at: Position;
}

export type Key = string | number;

interface Origin {
  at: Position;
  entries: Map<string, { key: Position; value: Position }>;
}

/** Where each map and list that was read came from, so that the values can stay plain. */
const origins = new WeakMap<object, Origin>();

export function textFile(path: string, written: string, name: string = path): TextFile {
  const text = written
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .normalize();
  const lines = new LineCounter();
  lines.addNewLine(0);
  for (const { index } of text.matchAll(/\n/g)) lines.addNewLine(index + 1);
  return { path, name, text, lines };
}

export function startOf(file: TextFile | string): Position {
  return { file: typeof file === 'string' ? textFile(file, '') : file, offset: 0 };
}

export function toSource({ file, offset }: Position): Source {
  const { line, col } = file.lines.linePos(offset);
  return { file: file.name, line, column: col };
}

export function mark<T extends object>(container: T, at: Position): T {
  origins.set(container, { at, entries: new Map() });
  return container;
}

/** Sets an entry of a marked map or list, and records where it was written. */
export function put(
  container: object,
  key: Key,
  entry: Located<unknown>,
  keyAt: Position = entry.at,
): void {
  Reflect.set(container, key, entry.value);
  origins.get(container)?.entries.set(String(key), { key: keyAt, value: entry.at });
}

/** Copies an entry from one map to another, with its position, even if its value was dropped. */
export function copyEntry(from: object, to: object, key: Key): void {
  const value = Reflect.get(from, key);
  put(to, key, { value, at: positionOf(from, key) }, keyPositionOf(from, key));
  if (value === undefined) Reflect.deleteProperty(to, key);
}

export function fieldOf<T extends object, K extends keyof T & Key>(
  container: T,
  key: K,
): Located<T[K]> {
  return { value: container[key], at: positionOf(container, key) };
}

/** A map's keys, each with the place where it was written. */
export function keysOf(map: object | undefined): Located<string>[] {
  return Object.keys(map ?? {}).map((value) => ({ value, at: keyPositionOf(map ?? {}, value) }));
}

export function forget(container: object, key: Key): void {
  Reflect.deleteProperty(container, key);
  origins.get(container)?.entries.delete(String(key));
}

/** Where a value was written, or failing that the map or list that would hold it. */
export function positionOf(container: object, key?: Key): Position {
  const origin = origins.get(container);
  const entry = key === undefined ? undefined : origin?.entries.get(String(key));
  return entry?.value ?? origin?.at ?? startOf('(built in code)');
}

export function keyPositionOf(container: object, key: Key): Position {
  return origins.get(container)?.entries.get(String(key))?.key ?? positionOf(container);
}

/** A map's keys in the order written, with those whose values were dropped as faulty. */
export function writtenKeys(container: object | null | undefined): string[] {
  if (!container) return [];
  return [...(origins.get(container)?.entries.keys() ?? Object.keys(container))];
}

type ItemOf<T> = T extends readonly (infer Item)[] ? Item : T;

/** The items of a field that may hold one value or a list. */
export function itemsOf<T extends object, K extends keyof T & Key>(
  container: T,
  key: K,
): Located<ItemOf<Exclude<T[K], undefined>>>[] {
  const written: unknown = container[key];
  if (written === undefined) return [];
  const items = Array.isArray(written)
    ? written.map((value, index) => ({ value, at: positionOf(written, index) }))
    : [{ value: written, at: positionOf(container, key) }];
  return items as Located<ItemOf<Exclude<T[K], undefined>>>[];
}

/** Takes an item out of a list, and moves the positions of the rest up with them. */
export function removeItems(list: unknown[], indexes: ReadonlySet<number>): void {
  const kept = list
    .map((value, index) => ({ value, at: positionOf(list, index) }))
    .filter((_, index) => !indexes.has(index));
  list.length = 0;
  mark(list, positionOf(list));
  for (const [index, item] of kept.entries()) put(list, index, item);
}

export function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
