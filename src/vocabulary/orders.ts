import type { Point } from '../geometry/point.ts';
import type { Guard } from '../mission/guard.ts';
import type { Gait } from '../model/basics.ts';

/** Another branch may be waiting on the order that a new one replaces. */
function warnOfReplacement({ walker, mind }: Guard): void {
  if (walker.outcome === 'open') mind.stir('order');
}

function turnRateOf({ tuning, archetype }: Guard): number {
  return tuning.amount(archetype.movement.turnRate);
}

export function orderWalk(guard: Guard, to: Point, gait: Gait, within: number): number {
  const { archetype, tuning, mission, walker } = guard;
  const speed = tuning.amount(archetype.movement.speeds[gait] ?? mission.pack.gaits[gait].speed);
  warnOfReplacement(guard);
  return walker.walk({ to, within, gait, speed, turnRate: turnRateOf(guard) });
}

export function orderTurn(guard: Guard, facing: number, rate: number = turnRateOf(guard)): number {
  warnOfReplacement(guard);
  return guard.walker.turn(facing, rate);
}

/** Whether an order succeeded, or `undefined` while it is open. One that was replaced has failed. */
export function resultOf({ walker }: Guard, order: number): boolean | undefined {
  if (walker.order !== order) return false;
  return walker.outcome === 'open' ? undefined : walker.outcome === 'arrived';
}

export function cancelOrder(guard: Guard, order: number | undefined): void {
  if (order !== undefined && resultOf(guard, order) === undefined) guard.walker.halt();
}
