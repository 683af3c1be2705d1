import type { Point } from '../../geometry/point.ts';
import { toSeconds, toTicks } from '../../model/time.ts';
import { rounded } from '../../model/wording.ts';
import type { Scenario } from '../../model/written/scenario/scenario.ts';
import { judge } from '../../scenario/judge.ts';
import { createPlayer } from '../../scenario/player.ts';
import { ScriptError } from '../../scenario/scenario.ts';
import type { Setting } from '../setting.ts';
import { isStirring, type QuietRun } from '../watch/quiet-run.ts';
import type { Work } from '../work.ts';
import type { Move } from './plan.ts';
import { lengthOf, type Quest } from './quest.ts';
import { scenarioOf } from './script.ts';
import { CloseCalls } from './tightest.ts';
import type { TightestMoment, UnseenRoute } from './types.ts';

/** Where a route went wrong. */
export interface Slip {
  tick: number;
  /** What gave him away, if it was not where he stood. */
  at?: Point;
  /** A meter filled over time. */
  gradual?: boolean;
}

interface Trial {
  slip?: Slip;
  tightest?: TightestMoment;
}

/** The route, if it holds when it is played as the scenario that will be written. */
export function* confirm(
  moves: readonly Move[],
  run: QuietRun,
  quest: Quest,
): Work<UnseenRoute | Slip> {
  const { from, to, rest } = quest;
  const isGuarded = [...run.stances.values()].some(([first]) => first?.from === 0);
  const scenario = scenarioOf({ from, to, rest, moves }, run.setting, isGuarded);
  const { slip, tightest } = yield* playRoute(scenario, run.setting);
  if (slip) return slip;

  const stretches = moves.map(({ leaves, arrives, ...move }) => ({
    ...move,
    leaves: rounded(toSeconds(leaves)),
    arrives: rounded(toSeconds(arrives)),
  }));
  const metres = rounded(lengthOf([from, ...moves.map((move) => move.to)]));
  const seconds = stretches.at(-1)?.arrives ?? 0;
  return { found: true, from, to, seconds, metres, stretches, tightest, scenario };
}

/** Plays a scenario in a real world, just as `pengawal test` will. */
function* playRoute(scenario: Scenario, { pack, level }: Setting): Work<Trial> {
  const player = createPlayer({ scenario, pack, level });
  const { world } = player;
  const { verdicts } = judge(world, scenario.expect);
  const calls = new CloseCalls();
  try {
    while (!player.done) {
      const events = player.step();
      const error = events.find((event) => event.type === 'error');
      if (error) throw new Error(error.message, { cause: error.cause });
      const { cause } = events.find(isStirring) ?? {};
      if (cause) {
        const gradual = Number(cause.figures?.seconds) > 0;
        return { slip: { tick: world.tick, at: cause.thing ? cause.at : undefined, gradual } };
      }
      calls.afterTick(world.debug.mission);
      yield { stage: 'Playing the route', share: world.tick / toTicks(scenario.duration) };
    }
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    return { slip: { tick: world.tick + 1 } };
  }
  const hasFailed = verdicts().some(({ failure }) => failure !== undefined);
  return hasFailed ? { slip: { tick: world.tick } } : { tightest: calls.tightest };
}
