import type { Point } from '../../geometry/point.ts';
import type { Gait } from '../../model/basics.ts';
import { toSeconds } from '../../model/time.ts';
import type { Expectation } from '../../model/written/scenario/expect.ts';
import { ANY_GUARD } from '../../model/written/scenario/kinds.ts';
import type { Scenario } from '../../model/written/scenario/scenario.ts';
import type { ScriptEntry } from '../../model/written/scenario/script.ts';
import { formatPoint, round } from '../../scenario/format.ts';
import type { Setting } from '../setting.ts';
import { LINGER, type Move } from './plan.ts';

export interface Journey {
  from: Point;
  to: Point;
  /** The gait that he waits in. */
  rest: Gait;
  moves: readonly Move[];
}

function written([x, y, z]: Point): [number, number] | [number, number, number] {
  return z === 0 ? [x, y] : [x, y, z];
}

/** The time of a script entry that takes effect once a tick is done. */
function after(tick: number): number {
  return tick === 0 ? 0 : round(toSeconds(tick + 1), 2);
}

/** A scenario that walks the route. `guarded` is false for a level that never has anyone on duty. */
export function scenarioOf(journey: Journey, { level, seed }: Setting, guarded: boolean): Scenario {
  const { from, to, rest, moves } = journey;
  let intruder = 'hero';
  while (level.guards.some(({ id }) => id === intruder)) intruder = `the-${intruder}`;

  const script: ScriptEntry[] = [];
  let current = rest;
  const takeUp = (gait: Gait, tick: number): void => {
    if (gait !== current) script.push({ time: after(tick), intruder, set: { gait } });
    current = gait;
  };
  moves.forEach((move, index) => {
    takeUp(move.gait, move.leaves);
    script.push({ time: after(move.leaves), intruder, moveTo: written(move.to) });
    if (moves[index + 1]?.leaves !== move.arrives) takeUp(rest, move.arrives);
  });

  const calm = ['curious', 'alerted', 'combat'].map((never) => ({ guard: ANY_GUARD, never }));
  const arrived: Expectation = { intruder, at: written(to), within: 0.1 };
  return {
    name: `Unseen from ${formatPoint(from)} to ${formatPoint(to)}`,
    seed,
    duration: round(toSeconds((moves.at(-1)?.arrives ?? 0) + LINGER), 2),
    intruders: [{ id: intruder, at: written(from), gait: rest }],
    script,
    expect: [...(guarded ? calm : []), arrived],
  };
}
