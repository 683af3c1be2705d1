import { byDistance, type Point, toPoint } from '../../geometry/point.ts';
import type { Pack } from '../../model/pack.ts';
import { standingPlaces } from '../../model/written/level-rules.ts';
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
  const space = createSpace({ pack, level: { ...level, doors: [] } });

  for (const { spot, point, what, walker, from } of standingPlaces(written)) {
    const movement = pack.archetypes[walker.archetype]?.movement;
    if (!movement || spot.key === 'at' || faults.isFull || faults.hasErrorAt(locate(spot)))
      continue;
    if (faults.hasErrorAt(positionOf(walker, 'at'))) continue;
    const [start, end] = [toPoint(from), toPoint(point)];
    if (movement.fixed) {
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
  for (const [key, kind] of walkers.length > 0
    ? ([
        ['devices', 'device'],
        ['posts', 'post'],
      ] as const)
    : []) {
    for (const landmark of written[key] ?? []) {
      if (faults.isFull || isReached(toPoint(landmark.at))) continue;
      faults.error(
        positionOf(landmark, 'at'),
        `The ${kind} ${quote(landmark.id)} cannot be reached by any guard.`,
        'It is walled in, outside the bounds, or at a height that no stair leads to.',
      );
    }
  }
}
