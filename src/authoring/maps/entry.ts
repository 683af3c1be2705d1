import { isMap, type Position } from '../text/position.ts';
import { MapFault, quote } from './fault.ts';
import { MAP_LIMITS } from './limits.ts';

export type Fields = Record<string, unknown>;

/** Under this key each parsed object holds where it was written. */
export const WRITTEN_AT = Symbol('written at');

/** One object of a parsed file. Each getter gives the type asked for, or a located fault. */
export class Entry {
  readonly fields: Fields;
  readonly source: Position;

  /** `fallback` serves for an object that was put together in code. */
  constructor(fields: Fields, fallback: Position) {
    this.fields = fields;
    this.source = Reflect.get(fields, WRITTEN_AT) ?? fallback;
  }

  fail(message: string, hint?: string): never {
    throw new MapFault(this.source, message, hint);
  }

  has(key: string): boolean {
    return this.fields[key] !== undefined && this.fields[key] !== null;
  }

  /** XML has only text, so text that spells a number will do. */
  number(key: string, fallback?: number, limit: number = MAP_LIMITS.pixels): number {
    const value = this.fields[key] ?? fallback;
    const number = typeof value === 'string' && value.trim() ? Number(value) : value;
    if (typeof number === 'number' && Math.abs(number) <= limit) return number;
    return this.#refuse(key, Number.isFinite(number) ? `a number within ±${limit}` : 'a number');
  }

  /** A whole number above 0. */
  count(key: string, fallback?: number): number {
    const count = this.number(key, fallback);
    return Number.isInteger(count) && count > 0
      ? count
      : this.#refuse(key, 'a whole number above 0');
  }

  pair(key: string): [number, number] {
    const value = this.fields[key];
    if (!Array.isArray(value)) return this.#refuse(key, 'a pair of numbers');
    const part = (index: number): number => this.wrap({ [key]: value[index] }).number(key);
    return [part(0), part(1)];
  }

  text(key: string, fallback?: string): string {
    const value = this.fields[key] ?? fallback;
    if (typeof value === 'string' || typeof value === 'number') return String(value);
    return this.#refuse(key, 'text');
  }

  flag(key: string): boolean {
    return [true, 1, '1', 'true'].some((yes) => this.fields[key] === yes);
  }

  child(key: string): Entry | undefined {
    if (!this.has(key)) return undefined;
    const value = this.fields[key];
    return isMap(value) ? this.wrap(value) : this.#refuse(key, 'an object');
  }

  /** Empty if it is left out. */
  children(key: string): Entry[] {
    const value = this.fields[key] ?? [];
    if (!Array.isArray(value) || !value.every(isMap)) return this.#refuse(key, 'a list of objects');
    return value.map((item) => this.wrap(item));
  }

  wrap(fields: Fields): Entry {
    return new Entry(fields, this.source);
  }

  #refuse(key: string, expected: string): never {
    if (!this.has(key)) return this.fail(`"${key}" is missing. It must be ${expected}.`);
    return this.fail(`"${key}" must be ${expected}, and is ${quote(this.fields[key])}.`);
  }
}
