import type { Amount, NumberReference } from '../../model/basics.ts';
import type { Match } from '../../model/facts.ts';
import type { Declaration } from '../../model/vocabulary.ts';
import { toMatch } from '../../model/written/conveniences.ts';
import {
  checkMatch,
  type FactRules,
  type MatchSubject,
  type Reporter,
} from '../../model/written/fact-rules.ts';
import type { WrittenMatch } from '../../model/written/parts.ts';
import type { Faults } from '../text/faults.ts';
import { itemsOf, type Key, type Located, type Position } from '../text/position.ts';

export type PackName =
  | 'sound'
  | 'thing'
  | 'deed'
  | 'sound, thing or deed'
  | 'fact'
  | 'sense'
  | 'archetype'
  | 'trait'
  | 'chart'
  | 'tree';

/** A name that only the archetype which uses a chart, a tree or a trait can supply. */
export interface Need {
  /** A `delay` is a number in an `after` key. A `timer` is a use of such a key's name. */
  kind: 'number' | 'modified number' | 'delay' | 'timer' | 'meter' | 'tree';
  name: string;
  at: Position;
  /** An argument may be negative. A time, a count or a speed may not. */
  mayBeNegative?: boolean;
}

/** What compiling any part of a pack may look up, and what it notes for checks of the whole. */
export interface Scope {
  faults: Faults;
  report: Reporter;
  /** False if the manifest could not be read. No name is then called unknown. */
  knowsNames: boolean;
  beat: number;
  facts: FactRules;
  names: Record<PackName, ReadonlySet<string>>;
  vocabulary: Record<Declaration['kind'], ReadonlyMap<string, Declaration>>;
  /** Events that something in the pack sends. */
  sent: Located<string>[];
  /** What meters are filled by, and the bands that could fill them. */
  feeds: Located<string>[];
  bands: Set<string>;
  /** Of the part being compiled. */
  needs: Need[];
}

/** A compiled part, and what it asks of an archetype. */
export interface Part<T> {
  compiled: T;
  needs: Need[];
}

export function compilePart<T>(outer: Scope, compile: (scope: Scope) => T): Part<T> {
  const needs: Need[] = [];
  return { compiled: compile({ ...outer, needs }), needs };
}

export function refer(scope: Scope, kind: PackName, { value, at }: Located<string>): string {
  if (scope.knowsNames) scope.faults.known(at, kind, value, scope.names[kind]);
  return value;
}

type Holder<Field extends Key> = { [_ in Field]?: string | readonly string[] };

/** Checks the name or names in a field, if it is there. */
export function referIn<Field extends Key>(
  scope: Scope,
  kind: PackName,
  holder: Holder<Field> | undefined,
  ...fields: Field[]
): void {
  for (const name of namesIn(holder, fields)) refer(scope, kind, name);
}

export function noteSent<Field extends Key>(
  scope: Scope,
  holder: Holder<Field> | undefined,
  ...fields: Field[]
): void {
  scope.sent.push(...namesIn(holder, fields));
}

function namesIn<Field extends Key>(
  holder: Holder<Field> | undefined,
  fields: Field[],
): Located<string>[] {
  return holder ? (fields.flatMap((field) => itemsOf(holder, field)) as Located<string>[]) : [];
}

export function isPercentage(written: unknown): boolean {
  return typeof written === 'string' && written.includes('%');
}

/** Takes a number, `5 beats` or `40%`. */
export function toNumber(scope: Scope, written: number | string): number;
export function toNumber(scope: Scope, written: number | string | undefined): number | undefined;
export function toNumber(scope: Scope, written: number | string | undefined): number | undefined {
  if (typeof written !== 'string') return written;
  const figure = Number.parseFloat(written);
  // Rounding makes 3 beats of 0.6 s exactly the 1.8 that one would write.
  return Number((isPercentage(written) ? figure / 100 : figure * scope.beat).toPrecision(12));
}

/** Takes what `toNumber` does, or `$name`. */
export function toAmount(
  scope: Scope,
  { value, at }: Located<number | string | NumberReference>,
  mayBeNegative = false,
): Amount {
  if (typeof value === 'number') return value;
  if (typeof value === 'string' && !value.startsWith('$')) return toNumber(scope, value);
  const name = typeof value === 'string' ? value.slice(1) : value.$;
  scope.needs.push({ kind: 'number', name, at, mayBeNegative });
  return { $: name };
}

export function amountIn<Field extends string>(
  scope: Scope,
  holder: { [_ in Field]?: number | string },
  field: Field,
): Amount | undefined {
  const [written] = itemsOf(holder, field) as Located<number | string>[];
  return written && toAmount(scope, written);
}

export function matchOf(
  scope: Scope,
  written: WrittenMatch | undefined,
  about: MatchSubject,
): Match | undefined {
  checkMatch(written, about, scope.facts, scope.report);
  return written && toMatch(written);
}

/** For the literal times of `wait` and `after`, which the libraries count in milliseconds. */
export function fromMilliseconds(scope: Scope, { value, at }: Located<number>): number {
  if (value > 0 && value < 16) {
    scope.faults.warn(
      at,
      `This is ${value} ms, which is less than a tick.`,
      `For ${value} seconds, write ${value * 1000}.`,
    );
  }
  return value / 1000;
}
