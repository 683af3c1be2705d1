import { delayName } from '../../../src/mind/chart/machine.ts';
import type { Archetype } from '../../../src/model/archetype.ts';
import {
  type ChartState,
  type ChartTransition,
  isInside,
  statesOf,
} from '../../../src/model/chart.ts';
import type { GuardView, MindView, Trace } from '../../../src/model/views.ts';

/** What lights up in a chart. */
export interface Activity {
  /** The paths of the innermost states that he is in. */
  leaves: string[];
  isActive(state: ChartState): boolean;
  /** The ids of the transitions that last changed his state, */
  taken: string[];
  /** and of those in the last moment that did not. */
  handled: string[];
  /** From 0 to 1, for a transition whose timer or meter is counting. */
  progress: Map<string, number>;
}

export const AT_REST: Activity = {
  leaves: [],
  isActive: () => false,
  taken: [],
  handled: [],
  progress: new Map(),
};

const SECONDS_LIT = 0.75;

function progressOf(
  state: ChartState,
  { trigger }: ChartTransition,
  { meters }: Archetype,
  mind: MindView,
): number {
  if (trigger.kind === 'event') {
    const sending = mind.meters.filter(({ name }) => meters[name]?.sends === trigger.event);
    return Math.max(0, ...sending.map(({ level }) => level));
  }
  if (trigger.kind !== 'after') return 0;
  const key = delayName(trigger.delay);
  const timer = mind.timers.find((each) => each.state === state.path && each.delay === key);
  return timer ? 1 - timer.left / timer.total : 0;
}

export function activityOf(
  archetype: Archetype,
  guard: GuardView,
  mind: MindView | undefined,
  recalled: { traces: Trace[]; via: string[]; time: number },
): Activity {
  const leaves = guard.state.split(' + ');
  const isActive = ({ path }: ChartState): boolean => leaves.some((leaf) => isInside(leaf, path));
  const progress = new Map<string, number>();
  for (const state of statesOf(archetype.chart.root).filter(isActive)) {
    for (const each of state.transitions) {
      if (mind) progress.set(each.id, progressOf(state, each, archetype, mind));
    }
  }
  const handled = recalled.traces.flatMap((trace) =>
    trace.type === 'chart' && recalled.time - trace.time < SECONDS_LIT ? trace.transitions : [],
  );
  return { leaves, isActive, progress, handled, taken: recalled.via };
}
