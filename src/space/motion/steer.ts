import { type FlatPoint, type Point, TOLERANCE } from '../../geometry/point.ts';
import { magnitude } from '../../geometry/segment.ts';
import { toTicks } from '../../model/time.ts';
import { SPACING, SQUEEZE } from '../body.ts';
import type { Mover } from './mover.ts';
import { COMPANY } from './roster.ts';

/** Two who are held up by each other turn sideways, and then need only this much room. */
const PRESSED = 0.42;
const PRESSES_BY = toTicks(0.8);
/** Where even that will not do they brush past, since nothing else would ever free them. */
const BRUSHES_FROM = toTicks(1.5);
const BRUSHES_BY = toTicks(6);
/** This near to their goal a queue spreads out, so as to end up round it. */
const FANS_OUT_WITHIN = 6;
/** The share of an overlap that he undoes in a tick. */
const FIRMNESS = 0.4;
/** Cosines of the angle between two people's ways. */
const ALIKE = 0.5;
const PARALLEL = 0.9;

/** The step that keeps him clear of his company, or nothing if he can carry straight on. */
export function steer(mover: Mover, corner: Point, step: number): FlatPoint | undefined {
  const { track, company } = mover;
  const gap = magnitude(corner[0] - track.x, corner[1] - track.y);
  if (gap <= TOLERANCE) return undefined;
  const aheadX = (corner[0] - track.x) / gap;
  const aheadY = (corner[1] - track.y) / gap;

  const fansOut = mover.trip?.path.length === 1 && gap < FANS_OUT_WITHIN + mover.trip.within;
  // Positive to his left.
  let swerve = 0;
  for (const other of company) {
    const dx = other.track.x - track.x;
    const dy = other.track.y - track.y;
    const ahead = dx * aheadX + dy * aheadY;
    const left = dy * aheadX - dx * aheadY;
    if (ahead <= 0 || ahead > gap + SPACING / 2 || Math.abs(left) >= SPACING) continue;

    const isSlower = (other.trip?.speed ?? 0) < 0.9 * (mover.trip?.speed ?? 0);
    // He queues behind someone who is going his way, which leaves a lane for those who are not.
    if (goTogether(mover, other) && !isSlower && !fansOut) continue;
    // Two who meet keep right, unless they are well over to the left already.
    const nearSide = left > (agreementOf(mover, other) < -ALIKE ? -SPACING / 2 : -0.02) ? -1 : 1;
    const hasRoom = (way: number): boolean =>
      hasRoomBeside(mover, other, -aheadY * way, aheadX * way);
    const side = other.trip || hasRoom(nearSide) || !hasRoom(-nearSide) ? nearSide : -nearSide;
    const toClear = side === nearSide ? SPACING - Math.abs(left) : SPACING + Math.abs(left);
    swerve += side * (toClear / SPACING) * (1.5 - ahead / COMPANY);
  }
  // Swerving has not helped him, and may be pressing him into a door post.
  swerve *= Math.max(0, 1 - (mover.trip?.strayed?.urge ?? 0) / BRUSHES_FROM);
  const pace = Math.min(step, gap) / magnitude(1, swerve);
  let dx = (aheadX - aheadY * swerve) * pace;
  let dy = (aheadY + aheadX * swerve) * pace;
  let isTurnedAside = swerve !== 0;

  for (const other of company) {
    if (gapBetween(mover, other) > SPACING + step) continue;
    const [awayX, awayY, apart] = awayFrom(mover, other);
    const closing = -(dx * awayX + dy * awayY);
    const spare = apart - roomBetween(mover, other);
    const allowed = spare >= 0 ? spare : spare * FIRMNESS;
    if (closing <= allowed || (apart > PRESSED + 0.05 && leads(mover, other))) continue;
    dx += awayX * (closing - allowed);
    dy += awayY * (closing - allowed);
    isTurnedAside = true;
  }
  return isTurnedAside ? [dx, dy] : undefined;
}

/** He could get by on one side of someone who stands, without meeting a wall or a ledge. */
function hasRoomBeside({ routes }: Mover, { at }: Mover, x: number, y: number): boolean {
  const reach = SPACING + SQUEEZE;
  return routes.footing.isClear(at, [at[0] + x * reach, at[1] + y * reach, at[2]], 0);
}

/** Walls and third parties may bend a step, so this is the last word on where it can end. */
export function treadsOnAnyone(mover: Mover, to: Point): boolean {
  return mover.company.some((other) => {
    const gap = magnitude(to[0] - other.track.x, to[1] - other.track.y);
    if (gap >= PRESSED || gap >= gapBetween(mover, other)) return false;
    return gap < Math.min(PRESSED, roomBetween(mover, other)) * 0.95;
  });
}

export function gapBetween({ track: a }: Mover, { track: b }: Mover): number {
  return magnitude(a.x - b.x, a.y - b.y);
}

/** The direction from another to him, and the distance. Two on one spot part by their serials. */
export function awayFrom(mover: Mover, other: Mover): [x: number, y: number, gap: number] {
  const dx = mover.track.x - other.track.x;
  const dy = mover.track.y - other.track.y;
  const gap = magnitude(dx, dy);
  if (gap > TOLERANCE) return [dx / gap, dy / gap, gap];
  const side = Math.sign(mover.serial - other.serial);
  const angle = mover.serial + other.serial;
  return [Math.cos(angle) * side, Math.sin(angle) * side, 0];
}

/** From 1 when two are heading the same way to -1 when they meet. It is 0 if either stands. */
function agreementOf({ aim: a }: Mover, { aim: b }: Mover): number {
  return a.x * b.x + a.y * b.y;
}

/** They are walking the same way, or closing in on one gap from the same side. */
function goTogether(a: Mover, b: Mover): boolean {
  const agreement = agreementOf(a, b);
  const inTheEnd = a.aim.lastX * b.aim.lastX + a.aim.lastY * b.aim.lastY;
  return agreement > ALIKE || (agreement > -PARALLEL && inTheEnd > PARALLEL);
}

/** Of two who go together, the one in front goes first and the other drops back. */
function leads(a: Mover, b: Mover): boolean {
  if (!goTogether(a, b)) return false;
  const lead =
    (a.track.x - b.track.x) * (a.aim.x + b.aim.x) + (a.track.y - b.track.y) * (a.aim.y + b.aim.y);
  return Math.abs(lead) > TOLERANCE ? lead > 0 : a.serial < b.serial;
}

/** He is waiting his turn behind someone, which is no cause for impatience. */
export function isQueuing(mover: Mover): boolean {
  return mover.company.some(
    (other) => gapBetween(mover, other) < 1.1 * SPACING && leads(other, mover),
  );
}

function roomBetween(mover: Mover, other: Mover): number {
  const urge = Math.max(mover.trip?.strayed?.urge ?? 0, other.trip?.strayed?.urge ?? 0);
  if (urge === 0) return SPACING;
  // Pressing on those ahead in a queue would only pack it tight.
  const waited = goTogether(mover, other) ? urge - BRUSHES_BY : urge;
  const pressing = Math.max(0, Math.min(1, waited / PRESSES_BY));
  const brushing = Math.max(0, Math.min(1, (waited - BRUSHES_FROM) / (BRUSHES_BY - BRUSHES_FROM)));
  return (SPACING + (PRESSED - SPACING) * pressing) * (1 - brushing);
}
