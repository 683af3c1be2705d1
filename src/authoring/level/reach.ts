import { byDistance, type Point, toPoint } from '../../geometry/point.ts';
import { contains, cornersOf } from '../../geometry/polygon.ts';
import type { Movement } from '../../model/archetype.ts';
import { matches } from '../../model/facts.ts';
import type { Pack } from '../../model/pack.ts';
import {
  isWithinLimits,
  type StandingPlace,
  standingPlaces,
} from '../../model/written/level-rules.ts';
import { createNavigator } from '../../space/navigation/navigator.ts';
import { createSpace } from '../../space/space.ts';
import type { Space } from '../../space/types.ts';
import type { Faults } from '../text/faults.ts';
import { positionOf } from '../text/position.ts';
import { locate } from '../text/reporter.ts';
import { quote } from '../text/suggest.ts';
import type { OpenLevel } from './compile.ts';

/** Metres. A route may brush a wall, and a device may hang on one. */
const NEAR_ROUTE_POINT = 0.6;
const NEAR_LANDMARK = 1.5;

/**
 * Reports places that guards cannot walk to, with every door open. Such a level still runs, since a
 * guard gives up on what he cannot reach, so only `check` asks this.
 */
export function checkReach(opened: OpenLevel, pack: Pack, faults: Faults): void {
  const { level, written } = opened;
  if (!isWithinLimits(written)) return;
  const space = createSpace({ pack, level: { ...level, doors: [] }, navigation: createNavigator });
  for (const place of standingPlaces(written)) {
    const movement = pack.archetypes[place.walker.archetype]?.movement;
    const isReported = [locate(place.spot), positionOf(place.walker, 'at')].some((at) =>
      faults.hasErrorAt(at),
    );
    if (!movement || isReported || faults.isFull) continue;
    if (place.spot.key === 'at') checkPost(place, movement, space, faults);
    else checkRoutePoint(place, movement, space, faults);
  }
  checkLandmarks(opened, pack, space, faults);
}

function checkPost(
  { spot, point, what, walker }: StandingPlace,
  { fixed, keepsTo, keepsOff = [] }: Movement,
  space: Space,
  faults: Faults,
): void {
  const facts = space.groundFactsAt(toPoint(point));
  if (fixed || (matches(keepsTo, facts) && !matches(keepsOff, facts))) return;
  const message = `${what} is not on the ground that a ${walker.archetype} keeps to, so he cannot walk.`;
  faults.warn(locate(spot), message);
}

function checkRoutePoint(
  { spot, point, what, walker, from }: StandingPlace,
  movement: Movement,
  space: Space,
  faults: Faults,
): void {
  const at = locate(spot);
  const [start, end] = [toPoint(from), toPoint(point)];
  const keepsToGround = movement.keepsTo ?? movement.keepsOff;
  if (movement.fixed) {
    if (spot.key === 0) faults.warn(at, `A ${walker.archetype} never moves, so he has no route.`);
  } else if (!space.canReach(start, end, NEAR_ROUTE_POINT)) {
    faults.error(at, `${what} cannot be reached.`, `No way leads there from [${from.join(', ')}].`);
  } else if (keepsToGround && !space.canReach(start, end, NEAR_ROUTE_POINT, movement)) {
    faults.warn(at, `${what} cannot be reached over the ground that he keeps to.`);
  }
}

function checkLandmarks(
  { level, written }: OpenLevel,
  pack: Pack,
  space: Space,
  faults: Faults,
): void {
  const walkers = level.guards.filter(
    ({ archetype }) => !pack.archetypes[archetype]?.movement?.fixed,
  );
  const isReached = (at: Point): boolean =>
    byDistance(walkers, at).some((guard) => space.canReach(guard.at, at, NEAR_LANDMARK));
  for (const landmark of [...(written.devices ?? []), ...(written.posts ?? [])]) {
    if (faults.isFull) return;
    const at = positionOf(landmark, 'at');
    const what = `The ${'kind' in landmark ? 'device' : 'post'} ${quote(landmark.id)}`;
    if (!contains(cornersOf(level.bounds), landmark.at)) {
      faults.error(at, `${what} is outside the level's bounds.`);
    } else if (walkers.length > 0 && !isReached(toPoint(landmark.at))) {
      const hint = 'It is walled in, or at a height that no stair leads to.';
      faults.error(at, `${what} cannot be reached by any guard.`, hint);
    }
  }
}
