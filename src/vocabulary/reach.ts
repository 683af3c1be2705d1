import { byDistance, type Point } from '../geometry/point.ts';
import type { Guard } from '../mission/guard.ts';
import type { Landmark } from '../model/level.ts';

export function canWalkTo({ space, at, archetype }: Guard, to: Point, within = 1): boolean {
  return !archetype.movement.fixed && space.canReach(at, to, within, archetype.movement);
}

export function canStandAt(guard: Guard, at: Point): boolean {
  return guard.space.isWalkable(at, guard.archetype.movement) && canWalkTo(guard, at);
}

export function nearestReachable<T extends Landmark>(guard: Guard, places: T[]): T | undefined {
  return byDistance(places, guard.at).find(({ at }) => canWalkTo(guard, at));
}
