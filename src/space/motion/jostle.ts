import { distance, type Point, TOLERANCE, turnBetween } from '../../geometry/point.ts';
import { magnitude } from '../../geometry/segment.ts';
import { TICKS_PER_SECOND, toTicks } from '../../model/time.ts';
import { SPACING, SQUEEZE } from '../body.ts';
import type { Routes } from '../walking/routes.ts';
import type { Mover, Trip } from './mover.ts';
import { COMPANY } from './roster.ts';
import { headingOf, stride, turnTowards, WALKS_WITHIN } from './stride.ts';

/** Held up for this long, he stops by others who share his goal; then pushes past; then gives up. */
const SETTLES_AFTER = toTicks(0.4);
const PUSHES_AFTER = toTicks(0.7);
const GIVES_UP_AFTER = toTicks(12);
/** Progress is counted in lengths of this many metres. */
const PROGRESS = 0.1;
/** How close he comes when he pushes past. */
const PRESSED = 0.7 * SPACING;
/** The share of an overlap that is undone in a tick. */
const FIRMNESS = 0.4;
/** Metres a tick at which someone who stands makes way, and goes back. */
const SHUFFLE = 1 / TICKS_PER_SECOND;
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
  const offset = steer(mover, corner, isTurning ? 0 : step, tick);
  if (!offset && !trip.strayed) {
    stride(mover, trip, tick);
    return undefined;
  }

  const gap = distance(at, corner);
  const share = isTurning ? 0 : Math.min(1, step / gap);
  const [dx, dy] = offset ?? [(corner[0] - at[0]) * share, (corner[1] - at[1]) * share];
  const limit = Math.min(1, step / magnitude(dx, dy));
  const isThere = !offset && gap <= step;
  const to = isThere ? corner : routes.footing.slide(at, dx * limit, dy * limit);
  track.begin(tick, 1);
  track.moveTo(to[0], to[1], to[2], 1);
  turnTowards(track, heading, trip.turnRate / TICKS_PER_SECOND, 1);
  if (isThere) trip.path.shift();
  noteProgress(trip, to, step);
  return undefined;
}

/** Where someone who stands goes in this tick: out of a walker's way, or back to his place. */
export function makeWay(mover: Mover, routes: Routes): Point | undefined {
  const { track, company, home } = mover;
  if (mover.fixed || !mover.solid) return undefined;
  const at: Point = [track.x, track.y, track.z];
  let [dx, dy] = [0, 0];
  for (const other of company) {
    // He gives way to someone pushing, and once moved he keeps from treading on anyone.
    const room = isPushing(other) ? SPACING : home || other.home ? 0.9 * SPACING : 0;
    const [awayX, awayY, gap] = awayFrom(mover, other);
    if (gap >= room) continue;
    dx += awayX * (room - gap);
    dy += awayY * (room - gap);
  }

  const overlap = magnitude(dx, dy);
  if (overlap > 0.01) {
    const share = Math.min(FIRMNESS, SHUFFLE / overlap);
    mover.home ??= at;
    return routes.footing.slide(at, dx * share, dy * share);
  }
  return home && stepHome(mover, at, home, routes);
}

function stepHome(mover: Mover, at: Point, home: Point, routes: Routes): Point | undefined {
  const gap = distance(at, home);
  const share = Math.min(1, SHUFFLE / gap);
  const [dx, dy] = [(home[0] - at[0]) * share, (home[1] - at[1]) * share];
  const isInWay = ({ track, trip }: Mover): boolean => {
    const next = magnitude(at[0] + dx - track.x, at[1] + dy - track.y);
    return next < (trip ? COMPANY : SPACING) && next < magnitude(at[0] - track.x, at[1] - track.y);
  };
  if (mover.company.some(isInWay)) return undefined;
  const to = gap <= SHUFFLE ? home : routes.footing.slide(at, dx, dy);
  if (to === home || distance(to, home) > gap - SHUFFLE / 10) mover.home = undefined;
  return to;
}

/** The step that keeps him clear of his company, or nothing if he can carry straight on. */
function steer(
  mover: Mover,
  corner: Point,
  step: number,
  tick: number,
): [number, number] | undefined {
  const { track, company } = mover;
  const gap = magnitude(corner[0] - track.x, corner[1] - track.y);
  if (gap <= TOLERANCE) return undefined;
  const aheadX = (corner[0] - track.x) / gap;
  const aheadY = (corner[1] - track.y) / gap;

  // Positive to his left. He passes on the side that he is already on, or else keeps right.
  let swerve = 0;
  for (const other of company) {
    const dx = other.track.x - track.x;
    const dy = other.track.y - track.y;
    const ahead = dx * aheadX + dy * aheadY;
    const left = dy * aheadX - dx * aheadY;
    const { vx, vy, until } = other.track;
    const isLeaving = until >= tick - 1 && vx * aheadX + vy * aheadY > 0.9 * step;
    if (ahead <= 0 || ahead > gap + SPACING / 2 || Math.abs(left) >= SPACING || isLeaving) continue;
    const urgency = (1 - Math.abs(left) / SPACING) * (1.5 - ahead / COMPANY);
    swerve += left > -0.02 ? -urgency : urgency;
  }
  const pace = Math.min(step, gap) / magnitude(1, swerve);
  let dx = (aheadX - aheadY * swerve) * pace;
  let dy = (aheadY + aheadX * swerve) * pace;
  let isTurnedAside = swerve !== 0;

  for (const other of company) {
    const [awayX, awayY, apart] = awayFrom(mover, other);
    const closing = -(dx * awayX + dy * awayY);
    const room = isPushing(mover) && outranks(mover, other) ? PRESSED : SPACING;
    // He may close up to the room that he keeps, and backs off if he is inside it.
    const allowed = apart >= room ? apart - room : (apart - room) * FIRMNESS;
    if (closing <= allowed) continue;
    dx += awayX * (closing - allowed);
    dy += awayY * (closing - allowed);
    isTurnedAside = true;
  }
  return isTurnedAside ? [dx, dy] : undefined;
}

function isPushing({ trip }: Mover): boolean {
  return (trip?.strayed?.stalled ?? 0) > PUSHES_AFTER;
}

/** Of two who are both held up, only one pushes, or neither would get by. */
function outranks(mover: Mover, other: Mover): boolean {
  return !other.trip || mover.serial < other.serial;
}

/** The direction from another to him, and the distance. Two on one spot part by their serials. */
function awayFrom(mover: Mover, other: Mover): [x: number, y: number, gap: number] {
  const dx = mover.track.x - other.track.x;
  const dy = mover.track.y - other.track.y;
  const gap = magnitude(dx, dy);
  if (gap > TOLERANCE) return [dx / gap, dy / gap, gap];
  const side = Math.sign(mover.serial - other.serial);
  const angle = mover.serial + other.serial;
  return [Math.cos(angle) * side, Math.sin(angle) * side, 0];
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

function noteProgress(trip: Trip, at: Point, step: number): void {
  const left = lengthOf(at, trip.path);
  trip.strayed ??= { best: left, stalled: 0 };
  if (left > trip.strayed.best - Math.min(PROGRESS, 10 * step)) trip.strayed.stalled += 1;
  else trip.strayed = { best: left, stalled: 0 };
}

export function lengthOf(from: Point, path: readonly Point[]): number {
  return path.reduce((sum, corner, index) => sum + distance(path[index - 1] ?? from, corner), 0);
}
