import { AWARENESSES, type Awareness } from '../../model/basics.ts';
import { type Chart, isInside, statesOf } from '../../model/chart.ts';

export function rankOf(awareness: Awareness): number {
  return AWARENESSES.indexOf(awareness);
}

/**
 * How far each event can rouse a guard. One tick's events arrive most rousing first, so that he
 * does not pass through a calmer state that he was never really in.
 */
export function urgencyOfEvents(chart: Chart): Map<string, number> {
  const states = statesOf(chart.root);
  const awarenessAt = (path: string): Awareness =>
    states.findLast((state) => state.awareness && isInside(path, state.path))?.awareness ??
    'unaware';

  const urgency = new Map<string, number>();
  for (const state of states) {
    // Of several candidates for one event, the last is the usual case.
    const usual = new Map<string, string>();
    for (const { trigger, targets } of state.transitions) {
      if (trigger.kind === 'event' && targets[0]) usual.set(trigger.event, targets[0]);
    }
    for (const [event, target] of usual) {
      urgency.set(event, Math.max(urgency.get(event) ?? 0, rankOf(awarenessAt(target))));
    }
  }
  return urgency;
}
