import { type Point, type PointLike, toPoint } from '../geometry/point.ts';
import { UsageError } from './errors.ts';
import type { Facts } from './facts.ts';
import type { Level } from './level.ts';
import type { Pack } from './pack.ts';
import { isPlain } from './plain.ts';

/** Metres from the origin. Beyond it, a step is lost in rounding. */
const FURTHEST = 1e7;
const LONGEST_ID = 200;
const NAMES_SHOWN = 24;

function shown(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, LONGEST_ID));
  if (Array.isArray(value)) return `[${value.slice(0, 4).map(brief).join(', ')}]`;
  return brief(value);
}

function brief(value: unknown): string {
  if (value instanceof Promise) return 'a promise, which needs an await';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

function listed(names: readonly unknown[]): string {
  if (names.length === 0) return 'There are none.';
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
  return `Known: ${names.slice(0, NAMES_SHOWN).map(String).join(', ')}${more}.`;
}

export function isPoint(value: unknown): value is PointLike {
  if (!Array.isArray(value) || value.length < 2 || value.length > 3) return false;
  for (const part of value)
    if (!(typeof part === 'number' && Math.abs(part) <= FURTHEST)) return false;
  return true;
}

/** Checks the arguments of one call. Each refusal shows the right way to make it. */
export class Expect {
  private readonly example: string;

  constructor(example: string) {
    this.example = example;
  }

  refuse(problem: string): never {
    throw new UsageError(problem, this.example);
  }

  that(holds: boolean, what: string, wanted: string, value: unknown): void {
    if (!holds) this.mustBe(what, wanted, value);
  }

  point(value: unknown, what = 'at'): Point {
    this.that(
      isPoint(value),
      what,
      'a point, [x, y] or [x, y, z], of numbers within ±10,000,000',
      value,
    );
    return toPoint(value as PointLike);
  }

  number(value: unknown, what: string, least = -Number.MAX_VALUE, most = Number.MAX_VALUE): number {
    if (typeof value === 'number' && value >= least && value <= most) return value + 0;
    const from = least > -Number.MAX_VALUE ? ` from ${least}` : '';
    const range = most < Number.MAX_VALUE ? `${from} to ${most}` : from && `${from} up`;
    return this.mustBe(what, range ? `a number${range}` : 'a finite number', value);
  }

  whole(value: unknown, what: string): void {
    this.that(Number.isInteger(value), what, 'a whole number', value);
  }

  callable(value: unknown, what: string): void {
    this.that(typeof value === 'function', what, 'a function', value);
  }

  /** For what goes into a save. */
  plain(value: unknown, what: string): void {
    this.that(isPlain(value), what, 'plain JSON, with no NaN, Infinity, Map or cycle', value);
  }

  boolean(value: unknown, what: string): void {
    this.that(typeof value === 'boolean', what, 'true or false', value);
  }

  list(value: unknown, what: string): void {
    this.that(Array.isArray(value), what, 'a list', value);
  }

  text(value: unknown, what: string): void {
    const isText = typeof value === 'string' && value.length > 0 && value.length <= LONGEST_ID;
    this.that(isText, what, `text of 1 to ${LONGEST_ID} characters`, value);
  }

  pack(pack: Pack): void {
    const isPack = Boolean(pack?.archetypes && pack.gaits && pack.ledger);
    this.that(isPack, 'pack', 'a compiled pack, such as `await loadPack(…)` gives', pack);
  }

  level(level: Level): void {
    const isLevel = Boolean(level?.bounds && level.zones && level.hidingPlaces && level.guards);
    this.that(isLevel, 'level', 'a compiled level, from `loadLevel` or `buildLevel`', level);
  }

  /** Facts that are being set. */
  facts(facts: Facts, pack: Pack): void {
    this.fields(facts, 'The facts');
    for (const [name, value] of Object.entries(facts)) {
      const rule = this.key(name, 'fact', pack.facts);
      if (value !== rule.default) this.oneOf(value, `value of ${name}`, rule.values);
    }
  }

  /** An object that has no keys but these, if any are given. */
  fields(value: unknown, what: string, keys?: readonly string[]): void {
    const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
    this.that(isObject, what, 'an object', value);
    if (!keys) return;
    for (const key in value as object) {
      if (!keys.includes(key)) this.refuse(`${what} cannot have ${shown(key)}. ${listed(keys)}`);
    }
  }

  oneOf(name: unknown, kind: string, names: readonly unknown[]): void {
    if (!names.includes(name)) this.unknown(name, kind, names);
  }

  someOf(list: unknown, what: string, kind: string, names: readonly unknown[]): void {
    this.list(list, what);
    for (const name of list as unknown[]) this.oneOf(name, kind, names);
  }

  key<Value>(name: unknown, kind: string, table: Record<string, Value>): Value {
    if (typeof name === 'string' && Object.hasOwn(table, name)) return table[name] as Value;
    return this.unknown(name, kind, Object.keys(table));
  }

  among<Item extends { id: string }>(id: unknown, kind: string, items: readonly Item[]): Item {
    const found = items.find((item) => item.id === id);
    return (
      found ??
      this.unknown(
        id,
        kind,
        items.map((item) => item.id),
      )
    );
  }

  unknown(name: unknown, kind: string, names: readonly unknown[]): never {
    return this.refuse(`There is no ${kind} ${shown(name)}. ${listed(names)}`);
  }

  private mustBe(what: string, wanted: string, value: unknown): never {
    return this.refuse(`${what} must be ${wanted}, but is ${shown(value)}.`);
  }
}
