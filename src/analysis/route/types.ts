import type { Point, PointLike } from '../../geometry/point.ts';
import type { Gait } from '../../model/basics.ts';
import type { Scenario } from '../../model/written/scenario/scenario.ts';

export interface RouteRequest {
  /** By default, the level's `start` and `goal`. */
  from?: PointLike;
  to?: PointLike;
  /** The gaits that he may use. Default `crouch` and `walk`. He waits in the slowest. */
  gaits?: readonly Gait[];
  /** Seconds that he has to arrive. By default ten minutes, or more on a large level. */
  before?: number;
  /** Multiplies the work that each search may do before it gives up. Default 1. */
  effort?: number;
}

/** A straight stretch of a route. Between two of them he waits. */
export interface Stretch {
  from: Point;
  to: Point;
  gait: Gait;
  /** In seconds. */
  leaves: number;
  arrives: number;
}

/** When he came nearest to being noticed. */
export type TightestMoment = { guard: string; time: number; at: Point } & (
  | { kind: 'meter'; meter: string; level: number; secondsToSpare: number }
  | { kind: 'distance'; sensed: 'person' | 'steps'; metresToSpare: number }
);

export interface UnseenRoute {
  found: true;
  from: Point;
  to: Point;
  stretches: Stretch[];
  seconds: number;
  metres: number;
  /** Left out if he was never within a few metres of being noticed. */
  tightest?: TightestMoment;
  /** It has been played, and stirred nobody. */
  scenario: Scenario;
}

/** One search, and how it ended. */
export interface Attempt {
  /** Metres between the places that it tried, wherever a guard could matter. */
  spacing: number;
  /** Seconds of game time that it covered. */
  seconds: number;
  /** The places that he could get to unseen. */
  places: number;
  /** `exhausted`: it had nothing left to try. `unconfirmed`: its routes all failed in play. */
  ended: 'exhausted' | 'out-of-effort' | 'unconfirmed';
}

/** A place where the way is shut. */
export interface Blockage {
  at: Point;
  guards: string[];
  /** The share of the time that the worst place there is watched, from 0 to 1. */
  watched: number;
  /** Its longest safe window, in seconds. */
  window: number;
}

/** Only `walled-off` is certain. Otherwise a finer or longer search might yet find a route. */
export interface NoRoute {
  found: false;
  from: Point;
  to: Point;
  reason: 'walled-off' | 'too-far' | 'watched';
  gaits: Gait[];
  attempts: Attempt[];
  blockages: Blockage[];
  /** A guard who is stirred with no intruder there. The search stops at that time. */
  stirredAnyway?: { guard: string; time: number; because: string };
}

export type RouteReport = UnseenRoute | NoRoute;
