import { distance, type Point, TOLERANCE, turnBetween } from '../../geometry/point.ts';
import { magnitude } from '../../geometry/segment.ts';
import { TICKS_PER_SECOND, toTicks } from '../../model/time.ts';
import { SPACING, SQUEEZE } from '../body.ts';
import type { Routes } from '../walking/routes.ts';
import type { Mover, Trip } from './mover.ts';
import { COMPANY } from './roster.ts';
import { isQueuing, steer, treadsOnAnyone } from './steer.ts';
import { headingOf, stride, turnTowards, WALKS_WITHIN } from './stride.ts';

/** Held up for this long, he stops by others who share his goal; loses patience in a queue; gives up. */
const SETTLES_AFTER = toTicks(0.4);
const QUEUES_FOR = toTicks(5);
const GIVES_UP_AFTER = toTicks(20);
/** He is held up once it takes him this long to gain the ground of `PROGRESS` steps. */
const HELD_UP_AFTER = toTicks(0.25);
const PROGRESS = 5;
/** In a crowd he makes sure of his way this often, in ticks. */
const LOOKS_EVERY = 15;

export type Upshot = 'arrived' | 'failed' | 'lost' | undefined;

/** Takes one tick's step among other people, or back on to his way once he is clear of them. */
export function jostle(mover: Mover, trip: Trip, routes: Routes, tick: number): Upshot {
  const { track, company } = mover;
  const at: Point = [track.x, track.y, track.z];
  if (trip.strayed) {
    cutCorner(at, trip, routes);
    const looks = company.length === 0 || (tick + mover.serial) % LOOKS_EVERY === 0;
    if (looks && !trip.needs && !seesCorner(at, trip.path[0], routes)) return 'lost';
    if (company.length === 0) {
      if (!trip.needs) trip.strayed = undefined;
      if (!trip.needs) stride(mover, trip, tick);
      return undefined;
    }
  }
  const corner = trip.path[0];
  if (!corner) return undefined;
  const isSteep = Math.abs(corner[2] - at[2]) > 2 * distance(at, corner);
  if (isSteep || !routes.footing.deckAt(at)) {
    // There is no stepping aside on a ladder, or on ground that only the game knows.
    stride(mover, trip, tick);
    return undefined;
  }

  const stalled = trip.strayed?.stalled ?? 0;
  if (mustSettle(mover, trip, routes, stalled)) return trip.arrives ? 'arrived' : 'failed';
  if (stalled > GIVES_UP_AFTER) return 'failed';

  const heading = headingOf(track, corner);
  const isTurning =
    trip.turnRate > 0 && Math.abs(turnBetween(track.facing, heading)) > WALKS_WITHIN;
  const step = trip.speed / TICKS_PER_SECOND;
  const offset = steer(mover, corner, isTurning ? 0 : step);
  if (!offset && !trip.strayed) {
    stride(mover, trip, tick);
    return undefined;
  }

  const gap = distance(at, corner);
  const share = isTurning ? 0 : Math.min(1, step / gap);
  const [dx, dy] = offset ?? [(corner[0] - at[0]) * share, (corner[1] - at[1]) * share];
  const limit = Math.min(1, step / magnitude(dx, dy));
  const isThere = !offset && gap <= step;
  const next = isThere ? corner : routes.footing.slide(at, dx * limit, dy * limit);
  const to = treadsOnAnyone(mover, next) ? at : next;
  track.begin(tick, 1);
  track.moveTo(to[0], to[1], to[2], 1);
  turnTowards(track, heading, trip.turnRate / TICKS_PER_SECOND, 1);
  if (to === corner) trip.path.shift();
  noteProgress(mover, trip, to, step);
  return undefined;
}

/** The end of his path is taken, and he has come as close to it as he decently can. */
function mustSettle(mover: Mover, trip: Trip, routes: Routes, stalled: number): boolean {
  const { track } = mover;
  const end = trip.path.at(-1);
  if (!end || trip.needs) return false;
  const at: Point = [track.x, track.y, track.z];
  return mover.company.some((other) => {
    if (other.trip) return false;
    const there: Point = [other.track.x, other.track.y, other.track.z];
    if (distance(at, there) > 1.1 * SPACING || !routes.footing.reaches(at, there, COMPANY))
      return false;
    if (distance(there, end) < SPACING - TOLERANCE && trip.path.length === 1) return true;
    const sharesGoal = other.settledAt && distance(other.settledAt, trip.to) < SPACING;
    return stalled > SETTLES_AFTER && sharesGoal;
  });
}

/** In a crowd he cannot count on touching a corner, so he goes on once he is round it. */
function cutCorner(at: Point, { path }: Trip, { footing }: Routes): void {
  const [corner, next] = path;
  if (!corner || !next || distance(at, corner) > COMPANY) return;
  const isOnItsDeck = footing.deckAt(at) === footing.deckBetween(corner, next);
  if (isOnItsDeck && footing.isClear(at, next, SQUEEZE)) path.shift();
}

function seesCorner(at: Point, corner: Point | undefined, routes: Routes): boolean {
  const { footing } = routes;
  if (!corner || (routes.isGames && !footing.deckBetween(at, corner))) return true;
  return footing.isClear(at, corner, SQUEEZE / 2);
}

function noteProgress(mover: Mover, trip: Trip, at: Point, step: number): void {
  const left = lengthOf(at, trip.path);
  trip.strayed ??= { best: left, stalled: 0, urge: 0 };
  const { strayed } = trip;
  const hasGained = left <= strayed.best - PROGRESS * step;
  if (hasGained) strayed.best = left;
  strayed.stalled = hasGained ? 0 : strayed.stalled + 1;
  const isHeldUp =
    strayed.stalled > HELD_UP_AFTER && (strayed.stalled > QUEUES_FOR || !isQueuing(mover));
  strayed.urge = Math.max(0, strayed.urge + (isHeldUp ? 1 : -1));
}

function lengthOf(from: Point, path: readonly Point[]): number {
  return path.reduce((sum, corner, index) => sum + distance(path[index - 1] ?? from, corner), 0);
}
