import {
  distance,
  type FlatPoint,
  type Point,
  type PointLike,
  type Polygon,
} from '../geometry/point.ts';
import { nearestShare, type Segment, segment } from '../geometry/segment.ts';
import type { Stair } from '../model/level.ts';
import { CLEARANCE } from './body.ts';

/** Level ground is taken for granted this far past each end, so a stair need not meet a floor exactly. */
const LANDING = 2.5 * CLEARANCE;
/** A ladder is walked as a stair that is at least this long and wide. */
const LEAST_RUN = 0.1;
const LEAST_WIDTH = 2 * CLEARANCE + 0.1;

/** The shape of a stair. */
export interface Flight {
  readonly low: number;
  readonly high: number;
  /** From the foot to the head. */
  readonly axis: Segment;
  /** Anticlockwise, so that its edges are a side, the head, a side and the foot. */
  readonly points: Polygon;
  readonly landings: { points: Polygon; height: number }[];
}

export function toFlight({ from, to, width }: Stair): Flight {
  const [foot, head]: [Point, Point] = from[2] <= to[2] ? [from, to] : [to, from];
  const run = distance(foot, head);
  const [dx, dy] = run > 0 ? [(head[0] - foot[0]) / run, (head[1] - foot[1]) / run] : [1, 0];
  const length = Math.max(run, LEAST_RUN);
  const half = Math.max(width, LEAST_WIDTH) / 2;

  const at = (along: number, left: number): FlatPoint => [
    foot[0] + dx * along - dy * left,
    foot[1] + dy * along + dx * left,
  ];
  const strip = (start: number, end: number): Polygon => [
    at(start, -half),
    at(end, -half),
    at(end, half),
    at(start, half),
  ];
  return {
    low: foot[2],
    high: head[2],
    axis: segment(foot, at(length, 0)),
    points: strip(0, length),
    landings: [
      { points: strip(-LANDING, 0), height: foot[2] },
      { points: strip(length, length + LANDING), height: head[2] },
    ],
  };
}

export function heightOnFlight({ axis, low, high }: Flight, at: PointLike): number {
  return low + (high - low) * nearestShare(axis, at[0], at[1]);
}
