import type { Point } from '../geometry/point.ts';
import type { Guard } from './guard.ts';

/** Puts a guard somewhere at once. A game that moves the guards is told to do the same. */
export function relocate(guard: Guard, at: Point, facing: number = guard.facing): void {
  const { mission, walker } = guard;
  walker.place(at, facing);
  if (mission.gameMoves) mission.announce(guard.id, walker.order, { kind: 'place', at, facing });
}
