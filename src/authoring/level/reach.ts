import { byDistance, type Point, toPoint } from '../../geometry/point.ts';
import { contains, cornersOf } from '../../geometry/polygon.ts';
import { matches } from '../../model/facts.ts';
import type { Pack } from '../../model/pack.ts';
import { isWithinLimits, standingPlaces } from '../../model/written/level-rules.ts';
import { createNavigator } from '../../space/navigation/navigator.ts';
import { createSpace } from '../../space/space.ts';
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
export function checkReach({ level, written }: OpenLevel, pack: Pack, faults: Faults): void {
  if (!isWithinLimits(written)) return;
  const space = createSpace({ pack, level: { ...level, doors: [] }, navigation: createNavigator });

  for (const { spot, point, what, walker, from } of standingPlaces(written)) {
    const movement = pack.archetypes[walker.archetype]?.movement;
    if (!movement || faults.isFull || faults.hasErrorAt(locate(spot))) continue;
    if (faults.hasErrorAt(positionOf(walker, 'at'))) continue;
    const [start, end] = [toPoint(from), toPoint(point)];
    if (spot.key === 'at') {
      const facts = space.groundFactsAt(start);
      if (
        movement.fixed ||
        (matches(movement.keepsTo, facts) &&
          !(movement.keepsOff && matches(movement.keepsOff, facts)))
      )
        continue;
      faults.warn(
        locate(spot),
        `${what} is not on the ground that a ${walker.archetype} keeps to, so he cannot walk.`,
      );
    } else if (movement.fixed) {
      if (spot.key === 0)
        faults.warn(
          locate(spot),
          `A ${walker.archetype} never moves, so he will not walk this route.`,
        );
    } else if (!space.canReach(start, end, NEAR_ROUTE_POINT)) {
      faults.error(
        locate(spot),
        `${what} cannot be reached.`,
        `No way leads there from [${from.join(', ')}].`,
      );
    } else if (
      (movement.keepsTo || movement.keepsOff) &&
      !space.canReach(start, end, NEAR_ROUTE_POINT, movement)
    ) {
      faults.warn(
        locate(spot),
        `${what} cannot be reached over the ground that a ${walker.archetype} keeps to.`,
      );
    }
  }

  const walkers = level.guards.filter(
    ({ archetype }) => !pack.archetypes[archetype]?.movement.fixed,
  );
  const isReached = (at: Point): boolean =>
    byDistance(walkers, at).some((guard) => space.canReach(guard.at, at, NEAR_LANDMARK));
  for (const [key, kind] of [
    ['devices', 'device'],
    ['posts', 'post'],
  ] as const) {
    for (const landmark of faults.isFull ? [] : (written[key] ?? [])) {
      const [at, what] = [positionOf(landmark, 'at'), `The ${kind} ${quote(landmark.id)}`];
      if (!contains(cornersOf(level.bounds), landmark.at)) {
        faults.error(at, `${what} is outside the level's bounds.`);
      } else if (walkers.length > 0 && !isReached(toPoint(landmark.at))) {
        faults.error(
          at,
          `${what} cannot be reached by any guard.`,
          'It is walled in, or at a height that no stair leads to.',
        );
      }
    }
  }
}
