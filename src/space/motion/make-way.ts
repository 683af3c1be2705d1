import { distance, type FlatPoint, type Point } from '../../geometry/point.ts';
import { magnitude } from '../../geometry/segment.ts';
import { TICKS_PER_SECOND, toTicks } from '../../model/time.ts';
import { SPACING } from '../body.ts';
import type { Routes } from '../walking/routes.ts';
import type { Mover } from './mover.ts';
import { COMPANY } from './roster.ts';
import { awayFrom, treadsOnAnyone } from './steer.ts';

/** He holds his place against anyone who has been kept waiting for less than this. */
const MAKES_WAY_AFTER = toTicks(0.4);
/** He is not shoved further than this from his place. */
const FURTHEST = SPACING;
/** Metres a tick at which he makes way, and goes back. */
const SHUFFLE = 1 / TICKS_PER_SECOND;

/** Where someone who stands goes in this tick: out of a walker's way, or back to his place. */
export function makeWay(mover: Mover, routes: Routes): Point | undefined {
  const { track, company, home } = mover;
  if (mover.fixed || !mover.solid) return undefined;
  const at: Point = [track.x, track.y, track.z];
  let [dx, dy] = [0, 0];
  for (const other of company) {
    // He gives way to someone pushing, and once moved he keeps from treading on anyone.
    const room =
      (other.trip?.strayed?.urge ?? 0) > MAKES_WAY_AFTER
        ? SPACING
        : home || other.home
          ? 0.9 * SPACING
          : 0;
    const [awayX, awayY, gap] = awayFrom(mover, other);
    if (gap >= room) continue;
    const [asideX, asideY] = asideFrom(other, awayX, awayY);
    dx += asideX * (room - gap);
    dy += asideY * (room - gap);
  }

  const overlap = magnitude(dx, dy);
  if (overlap > 0.01) {
    const share = Math.min(1, SHUFFLE / overlap);
    mover.home ??= at;
    const to = routes.footing.slide(at, dx * share, dy * share);
    return treadsOnAnyone(mover, to) || distance(to, mover.home) > FURTHEST ? undefined : to;
  }
  return home && stepHome(mover, at, home, routes);
}

/** Off a walker's line, rather than along it ahead of him. */
function asideFrom({ aim, trip }: Mover, awayX: number, awayY: number): FlatPoint {
  if (!trip) return [awayX, awayY];
  const side = awayY * aim.x >= awayX * aim.y ? 1 : -1;
  return [awayX / 4 - aim.y * side, awayY / 4 + aim.x * side];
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
