import { distance } from '../../geometry/point.ts';
import { toTicks } from '../../model/time.ts';
import { rounded } from '../../model/wording.ts';
import { LONGEST_WATCH } from '../setting.ts';
import type { QuietRun } from '../watch/quiet-run.ts';
import type { Work } from '../work.ts';
import { AFTERMATH, Attempter, type Failure } from './attempt.ts';
import { findBlockages } from './blockages.ts';
import { PASSES } from './passes.ts';
import { LINGER } from './plan.ts';
import { lengthOf, type Quest } from './quest.ts';
import type { NoRoute, RouteReport } from './types.ts';

/** Tries ever finer searches until one gives a route that holds in play. */
export function* searchForRoute(run: QuietRun, quest: Quest): Work<RouteReport> {
  const { pack, debug } = run.world;
  const { from, to, gaits, rest, before } = quest;
  const none = { found: false as const, from, to, gaits, attempts: [], blockages: [] };
  const walk = debug.space.findPath(from, to);
  if (!walk) return { ...none, reason: 'walled-off' };

  // A path may end a hair from its goal, or be empty when he is there already.
  const corners = walk.filter((at) => distance(at, to) > 0.01 || Math.abs(at[2] - to[2]) > 0.01);
  const path = walk.length === 0 ? [from] : [from, ...corners, to];
  const fastest = Math.max(...gaits.map((gait) => pack.gaits[gait].speed));
  if (distance(from, to) / fastest > (before ?? LONGEST_WATCH)) {
    return { ...none, reason: 'too-far' };
  }

  const creeping = lengthOf(path) / pack.gaits[rest].speed;
  const failures: Failure[] = [];
  for (const pass of PASSES) {
    const patient = Math.min(LONGEST_WATCH, creeping + pass.patience);
    const seconds = pass === PASSES[0] ? Math.min(patient, before ?? patient) : (before ?? patient);
    yield* run.extendTo(toTicks(seconds) + LINGER + 1 + AFTERMATH);
    const stirsAt = toTicks(run.stirring?.time ?? Infinity);
    const deadline = Math.min(toTicks(seconds) + LINGER + 1, stirsAt);
    const outcome = yield* new Attempter({ run, quest, path, deadline }, pass).run();
    if ('found' in outcome) return outcome;
    failures.push(outcome);
  }

  const thorough = failures.findLast((each) => each.attempt.ended === 'exhausted');
  return {
    ...none,
    reason: 'watched',
    attempts: failures.map((each) => each.attempt),
    blockages: yield* findBlockages((thorough ?? (failures[0] as Failure)).impasse),
    stirredAnyway: stirredAnyway(run),
  };
}

export function stirredAnyway({ stirring }: QuietRun): NoRoute['stirredAnyway'] {
  if (!stirring) return undefined;
  const { guard, time, cause } = stirring;
  return { guard, time: rounded(time), because: cause.because ?? cause.stimulus };
}
