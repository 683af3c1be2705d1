import { toSeconds } from '../model/time.ts';
import type { Expectation } from '../model/written/scenario/expect.ts';
import { ANY_GUARD, HAPPENING_KINDS } from '../model/written/scenario/kinds.ts';
import type { World } from '../world/api.ts';
import { checkNow } from './checks.ts';
import { inRange } from './compare.ts';
import { formatTime } from './format.ts';
import { judgeHappening, judgeNever, judgeOrder, type Single, windowOf } from './happenings.ts';
import { type History, watch } from './history.ts';

export interface Verdict {
  /** With one guard at most: an entry that lists several gets a verdict for each. */
  expectation: Single;
  /** What happened instead. Left out when the expectation holds. */
  failure?: string;
}

export interface Judge {
  readonly history: History;
  /** On everything that the world has done so far, which counts as the end. */
  verdicts(): Verdict[];
}

/** Starts to watch a world. Call it before the first tick that the expectations speak of. */
export function judge(world: World, expectations: readonly Expectation[]): Judge {
  const history = watch(world);
  const entries = expectations.flatMap(oneGuardEach).map((expectation) => ({
    expectation,
    verdict: isOfEvents(expectation)
      ? (): string | undefined => judgeEvents(expectation, history)
      : follow(expectation, world),
  }));
  return {
    history,
    verdicts: (): Verdict[] =>
      entries.map(({ expectation, verdict }) => ({
        expectation,
        failure: findStranger(expectation, history) ?? verdict(),
      })),
  };
}

export function oneGuardEach({ guard, ...rest }: Expectation): Single[] {
  return typeof guard === 'object'
    ? guard.map((id) => ({ guard: id, ...rest }))
    : [{ guard, ...rest }];
}

export function isOfEvents(entry: Single): boolean {
  const isHappening = HAPPENING_KINDS.some(({ key }) => entry[key] !== undefined);
  return isHappening || entry.never !== undefined || entry.inOrder !== undefined;
}

/** Ids of reinforcements are known only now, and nothing about a stranger may pass. */
export function findStranger({ guard, present }: Single, history: History): string | undefined {
  const isKnown = guard === undefined || guard === ANY_GUARD || history.guards.has(guard);
  return isKnown || present === false ? undefined : `${guard} was never in the level`;
}

export function judgeEvents(entry: Single, history: History): string | undefined {
  if (entry.never !== undefined) return judgeNever(entry, entry.never, history);
  if (entry.inOrder) return judgeOrder(entry, entry.inOrder, history);
  return judgeHappening(entry, history);
}

/** It names no time, so it is about how things stand when it is judged. */
export function isOfNow({ time, after, before, sometime }: Single): boolean {
  return (time ?? after ?? before) === undefined && !sometime;
}

/** Checks how things stand at each tick of the entry's window. */
function follow(entry: Single, world: World): () => string | undefined {
  if (isOfNow(entry)) {
    return () => {
      const difference = checkNow(entry, world);
      return difference && `at the end ${difference}`;
    };
  }
  const window = windowOf(entry, 0);
  const onceIsEnough = entry.sometime === true || entry.time !== undefined;
  let failure: string | undefined = 'the run never reached that time';
  let isSettled = false;

  function look(): void {
    if (isSettled || !inRange(world.time, window)) return;
    const difference = checkNow(entry, world);
    const when = `${entry.sometime ? 'it never held; ' : ''}at ${formatTime(world.time)}`;
    failure = difference && `${when} ${difference}`;
    isSettled = onceIsEnough === (difference === undefined);
  }

  // What is checked at time 0 should see the script's first entries, so it waits for the first tick.
  window.max = Math.max(window.max, toSeconds(1));
  world.debug.onTick(look);
  return () => failure;
}
