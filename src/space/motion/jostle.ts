import { distance, type Point, TOLERANCE, turnBetween } from '../../geometry/point.ts';
import { lengthOf } from '../../geometry/polygon.ts';
import { magnitude } from '../../geometry/segment.ts';
import { TICKS_PER_SECOND, toTicks } from '../../model/time.ts';
import { SPACING, SQUEEZE } from '../body.ts';
import type { Mover, Trip } from './mover.ts';
import { COMPANY } from './roster.ts';
import { gapBetween, isQueuing, steer, treadsOnAnyone } from './steer.ts';
import { headingOf, lengthOutOfReach, stride, turnTowards, WALKS_WITHIN } from './stride.ts';

/** He is held up once it takes him this long to gain the ground of `PROGRESS` steps. */
const HELD_UP_AFTER = toTicks(0.25);
const PROGRESS = 5;
/** With no progress for this long, he stops beside others who share his goal, */
const SETTLES_AFTER = toTicks(0.4);
/** loses patience even in a queue, */
const QUEUES_FOR = toTicks(5);
/** and gives up. */
const GIVES_UP_AFTER = toTicks(20);
/** In a crowd he makes sure of his way this often, in ticks. */
const LOOKS_EVERY = 15;

/** `settled` is as near to the end of his path as others allow. `lost` needs a new path. */
export type Upshot = 'settled' | 'stuck' | 'lost' | undefined;

/** Takes one tick's step among other people, or back on to his way once he is clear of them. */
export function jostle(mover: Mover, trip: Trip, tick: number): Upshot {
  const { track, company, routes } = mover;
  const at: Point = [track.x, track.y, track.z];
  const looks = company.length === 0 || (tick + mover.serial) % LOOKS_EVERY === 0;
  if (trip.strayed) cutCorner(mover, at, trip);
  const corner = trip.path[0];
  if (!corner) return undefined;
  if (trip.strayed && looks && !seesCorner(mover, at, corner)) return 'lost';

  const stalled = trip.strayed?.stalled ?? 0;
  if (mustSettle(mover, trip, stalled)) return 'settled';
  if (stalled > GIVES_UP_AFTER) return 'stuck';

  const gap = distance(at, corner);
  const heading = headingOf(track, corner);
  const isTurning =
    trip.turnRate > 0 && Math.abs(turnBetween(track.facing, heading)) > WALKS_WITHIN;
  const step = trip.speed / TICKS_PER_SECOND;
  // There is no stepping aside on a ladder, or on ground that only the game knows.
  const isOnRails = Math.abs(corner[2] - at[2]) > 2 * gap || !routes.footing.deckAt(at);
  const offset = isOnRails ? undefined : steer(mover, corner, isTurning ? 0 : step);
  const isUnhindered = company.length === 0 || (stalled <= PROGRESS && trip.strayed?.urge === 0);
  if (isOnRails || (!offset && (!trip.strayed || (looks && isUnhindered)))) {
    trip.strayed = undefined;
    stride(mover, trip, tick);
    return undefined;
  }

  const share = isTurning ? 0 : Math.min(1, step / gap);
  const [dx, dy] = offset ?? [(corner[0] - at[0]) * share, (corner[1] - at[1]) * share];
  const length = magnitude(dx, dy);
  const outOfReach = lengthOutOfReach(track, trip, [at[0] + dx, at[1] + dy, at[2]], length);
  const limit = Math.min(1, Math.min(step, outOfReach || step) / length);
  const next =
    !offset && gap <= Math.min(step, outOfReach || step) + TOLERANCE
      ? corner
      : routes.footing.slide(at, dx * limit, dy * limit);
  const to = treadsOnAnyone(mover, next) ? at : next;
  track.begin(tick, 1);
  track.moveTo(to[0], to[1], to[2], 1);
  turnTowards(track, heading, trip.turnRate / TICKS_PER_SECOND, 1);
  if (to === corner) trip.path.shift();
  noteProgress(mover, trip, lengthOf(to, trip.path), step);
  return undefined;
}

function mustSettle(mover: Mover, trip: Trip, stalled: number): boolean {
  const end = trip.path.at(-1);
  if (!end || trip.needs) return false;
  return mover.company.some((other) => {
    if (other.trip || gapBetween(mover, other) > 1.1 * SPACING) return false;
    const there = other.at;
    const isOnEnd = trip.path.length === 1 && distance(there, end) < SPACING - TOLERANCE;
    const sharesGoal = other.settledAt && distance(other.settledAt, trip.to) < SPACING;
    if (!isOnEnd && !(sharesGoal && stalled > SETTLES_AFTER)) return false;
    return mover.routes.footing.reaches(mover.at, there, COMPANY);
  });
}

/** In a crowd he cannot count on touching a corner, so he goes on once he is round it. */
function cutCorner({ routes: { footing } }: Mover, at: Point, { path }: Trip): void {
  const [corner, next] = [path[0], path[1]];
  if (!corner || !next || distance(at, corner) > COMPANY) return;
  const isOnItsDeck = footing.deckAt(at) === footing.deckBetween(corner, next);
  if (isOnItsDeck && footing.isClear(at, next, SQUEEZE)) path.shift();
}

function seesCorner({ routes: { footing, isGames } }: Mover, at: Point, corner: Point): boolean {
  if (isGames && !footing.deckBetween(at, corner)) return true;
  return footing.isClear(at, corner, SQUEEZE / 2);
}

function noteProgress(mover: Mover, trip: Trip, left: number, step: number): void {
  trip.strayed ??= { best: left, stalled: 0, urge: 0 };
  const { strayed } = trip;
  const hasGained = left <= strayed.best - PROGRESS * step;
  if (hasGained) strayed.best = left;
  strayed.stalled = hasGained ? 0 : strayed.stalled + 1;
  const isHeldUp =
    strayed.stalled > HELD_UP_AFTER && (strayed.stalled > QUEUES_FOR || !isQueuing(mover));
  strayed.urge = Math.max(0, strayed.urge + (isHeldUp ? 1 : -1));
}
