import { type Point, RADIANS_PER_DEGREE, TOLERANCE, turnBetween } from '../../geometry/point.ts';
import { magnitude } from '../../geometry/segment.ts';
import { TICKS_PER_SECOND } from '../../model/time.ts';
import type { Routes } from '../walking/routes.ts';
import type { Mover, Trip } from './mover.ts';
import { type Track, wrapped } from './track.ts';

/** He turns on the spot until he is facing within this many degrees of his way. */
export const WALKS_WITHIN = 60;
/** A crawl or a slow turn is cut into stretches no longer than this, so that ticks stay small. */
const LONGEST_STRETCH = 3600;

/** Begins his next stretch along a path that nobody is in the way of. */
export function stride({ track }: Mover, trip: Trip, tick: number): undefined {
  const corner = trip.path[0];
  if (!corner) return;
  const dx = corner[0] - track.x;
  const dy = corner[1] - track.y;
  const dz = corner[2] - track.z;
  const length = magnitude(magnitude(dx, dy), dz);
  const step = trip.speed / TICKS_PER_SECOND;
  const spin = trip.turnRate / TICKS_PER_SECOND;
  const heading = headingOf(track, corner);
  const turn = Math.abs(turnBetween(track.facing, heading));

  if (length <= step + TOLERANCE) {
    track.begin(tick, 1);
    track.moveTo(corner[0], corner[1], corner[2], 1);
    turnTowards(track, heading, spin, 1);
    trip.path.shift();
    return;
  }
  if (spin > 0 && turn > WALKS_WITHIN + spin) {
    const ticks = wholeTicks((turn - WALKS_WITHIN) / spin);
    track.begin(tick, ticks);
    turnTowards(track, heading, spin, ticks);
    return;
  }

  // The step that brings him to a corner or within reach is left to be a stretch of its own.
  const clear = Math.min(length, lengthOutOfReach(track, trip, corner, length));
  const turning = spin > 0 && turn > TOLERANCE ? turn / spin : Infinity;
  const ticks = wholeTicks(Math.min((clear - 2 * TOLERANCE) / step, turning));
  const isLast = clear > 0 && clear < step;
  const share = (isLast ? clear : ticks * step) / length;
  track.begin(tick, ticks);
  track.moveTo(track.x + dx * share, track.y + dy * share, track.z + dz * share, ticks);
  turnTowards(track, heading, spin, ticks);
}

/** Begins the next stretch of a turn on the spot, and returns whether it completes the turn. */
export function turnOnSpot(
  track: Track,
  facing: number,
  turnRate: number,
  tick: number,
  most = Infinity,
): boolean {
  const spin = turnRate / TICKS_PER_SECOND;
  const turn = Math.abs(turnBetween(track.facing, facing));
  const ticks = wholeTicks(Math.min(most, (turn - 2 * TOLERANCE) / spin));
  track.begin(tick, ticks);
  return turnTowards(track, facing, spin, ticks);
}

/** Adds a turn to the stretch that has just begun. Returns whether it ends at that facing. */
export function turnTowards(track: Track, facing: number, spin: number, ticks: number): boolean {
  const turn = turnBetween(track.facing, facing);
  const isDone = Math.abs(turn) <= spin * ticks + TOLERANCE;
  if (isDone) track.turnTo(facing, Math.abs(turn) > TOLERANCE ? turn / ticks : 0);
  else track.turnTo(wrapped(track.facing + Math.sign(turn) * spin * ticks), Math.sign(turn) * spin);
  return isDone;
}

export function headingOf(track: Track, to: Point): number {
  const dx = to[0] - track.x;
  const dy = to[1] - track.y;
  if (magnitude(dx, dy) <= TOLERANCE) return track.facing;
  // Rounded, so that rounding in his position does not keep him turning by hairs.
  return wrapped(Math.round((Math.atan2(dy, dx) / RADIANS_PER_DEGREE) * 1e6) / 1e6);
}

/** How a trip ends with the step that has just been taken, if it does. */
export function outcomeOf(
  { track }: Mover,
  trip: Trip,
  routes: Routes,
): 'arrived' | 'failed' | undefined {
  if (trip.path.length === 0 && !trip.needs) return trip.arrives ? 'arrived' : 'failed';
  const isNear = magnitude(trip.to[0] - track.x, trip.to[1] - track.y) <= trip.within + TOLERANCE;
  return isNear && routes.hasArrived([track.x, track.y, track.z], trip.to, trip.within)
    ? 'arrived'
    : undefined;
}

/** How far he can go towards a corner before he is within reach of his goal. */
export function lengthOutOfReach(track: Track, trip: Trip, corner: Point, length: number): number {
  const dx = corner[0] - track.x;
  const dy = corner[1] - track.y;
  const run = magnitude(dx, dy);
  const goalX = trip.to[0] - track.x;
  const goalY = trip.to[1] - track.y;
  if (magnitude(goalX, goalY) <= trip.within + TOLERANCE / 2) return 0;

  const ahead = (goalX * dx + goalY * dy) / run;
  const aside = (goalX * dy - goalY * dx) / run;
  if (!(ahead > 0 && Math.abs(aside) < trip.within)) return Infinity;
  return ((ahead - Math.sqrt(trip.within ** 2 - aside ** 2)) * length) / run;
}

function wholeTicks(ticks: number): number {
  return ticks >= 1 ? Math.min(Math.floor(ticks), LONGEST_STRETCH) : 1;
}
