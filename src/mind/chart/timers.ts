import type { Amount } from '../../model/basics.ts';
import type { ChartState } from '../../model/chart.ts';
import { delayName } from './machine.ts';

/** A pending `after`, in absolute ticks. */
export interface Timer {
  state: string;
  delay: string;
  from: number;
  due: number;
}

/** A state's `after` delays by name. Several transitions may share one. */
export function delaysOf(state: ChartState | undefined): Map<string, Amount> {
  const delays = new Map<string, Amount>();
  for (const { trigger } of state?.transitions ?? []) {
    if (trigger.kind === 'after') delays.set(delayName(trigger.delay), trigger.delay);
  }
  return delays;
}

/** Saved timers that still have an `after`. One whose milliseconds were retuned follows it. */
export function survivingTimers(timers: readonly Timer[], states: readonly ChartState[]): Timer[] {
  return timers.flatMap((timer) => {
    const delays = delaysOf(states.find(({ path }) => path === timer.state));
    if (delays.has(timer.delay)) return [{ ...timer }];
    const siblings = timers.filter(({ state }) => state === timer.state).map(({ delay }) => delay);
    const renamed = [...delays.keys()].filter((delay) => !siblings.includes(delay));
    const orphans = siblings.filter((delay) => !delays.has(delay));
    const delay = renamed[orphans.indexOf(timer.delay)];
    return delay === undefined ? [] : [{ ...timer, delay }];
  });
}
