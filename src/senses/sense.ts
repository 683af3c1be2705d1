import { bearing, distance, type Point, TOLERANCE, turnBetween } from '../geometry/point.ts';
import { checkSpec } from '../model/check-spec.ts';
import { type Facts, type Match, matches } from '../model/facts.ts';
import type { Declaration, Parameters, ValuesOf } from '../model/vocabulary.ts';
import type { Space } from '../space/types.ts';

/** Whoever is doing the sensing. */
export interface Observer {
  readonly id: string;
  readonly at: Point;
  readonly facing: number;
  readonly post: Point;
  /** Those at his post, and his `awareness`. */
  readonly facts: Facts;
  readonly space: Space;
  hasUnmasked(intruder: string): boolean;
}

/** What might be sensed. */
export interface Subject {
  kind: 'intruder' | 'thing' | 'sound';
  /** What to call it in an explanation. */
  name: string;
  at: Point;
  /** Those where it is, with `gait` for an intruder. */
  facts: Facts;
  /** The intruder that it is, or who made it. */
  intruder?: string;
  hidden?: boolean;
  /** The valid cover that excuses it. */
  cover?: string;
  /** Of an intruder, in the zone where he stands, if the game has set it. */
  notoriety?: number;
  /** Of a sound: its radius for ordinary hearing, and how that came about. */
  radius?: number;
  account?: string;
  /** Of a thing: the seconds that it has been there, and whether it concerns his partner. */
  age?: number;
  ofPartner?: boolean;
}

/** Tells how one of the sense's parameters came about, such as ` (16 m, darkness −40%)`. */
export type Account = (parameter: string, unit: string) => string;

export interface Verdict {
  sensed: boolean;
  /** A finer name than the sense's, for meters to fill by. */
  band?: string;
  /** Multiplies the speed at which meters fill. */
  rate?: number;
  /** He would sense it but for its cover. */
  fooled?: boolean;
  figures?: Record<string, number | string>;
  /** One sentence. It is asked for only when someone wants to know. */
  why(account: Account): string;
}

export interface SenseSpec<Declared extends Parameters> {
  name: string;
  description: string;
  params: Declared;
  /** A thing is offered only to the sense that its kind is `sensedBy`. */
  perceives: readonly Subject['kind'][];
  /** No guard further away is asked. Each number in `args` is the most that it could be. */
  reach(args: ValuesOf<Declared>, subject: Subject): number;
  /** The same for direction: the whole angle, about his facing, outside which he is not asked. */
  arc?(args: ValuesOf<Declared>): number;
  perceive(observer: Observer, subject: Subject, args: ValuesOf<Declared>): Verdict;
}

export interface Sense extends Declaration {
  kind: 'sense';
  perceives: readonly Subject['kind'][];
  reach(args: Record<string, unknown>, subject: Subject): number;
  arc?(args: Record<string, unknown>): number;
  perceive(observer: Observer, subject: Subject, args: Record<string, unknown>): Verdict;
}

export function defineSense<const Declared extends Parameters>(spec: SenseSpec<Declared>): Sense {
  checkSpec('sense', spec);
  return { ...spec, params: spec.params ?? {}, kind: 'sense' } as Sense;
}

export const FOOLED_WHILE = {
  type: 'match',
  optional: true,
  description: 'A valid cover fools this sense while these facts hold for him. By default, never.',
} as const;

export function isFooled(observer: Observer, subject: Subject, fooledWhile?: Match): boolean {
  if (!subject.cover || !subject.intruder || !fooledWhile) return false;
  return matches(fooledWhile, observer.facts) && !observer.hasUnmasked(subject.intruder);
}

/** Degrees from his facing to a place, either way. Where he stands counts as straight ahead. */
export function angleTo({ at, facing }: Observer, place: Point): number {
  return distance(at, place) < TOLERANCE ? 0 : Math.abs(turnBetween(facing, bearing(at, place)));
}
