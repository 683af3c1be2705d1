import { ENGINE_EVENTS, statesOf } from './chart.ts';
import type { Pack } from './pack.ts';

/** Every event that a chart of the pack could be meant to get. */
export function eventsOf({ archetypes, events = [] }: Pack): string[] {
  const handled = Object.values(archetypes)
    .flatMap(({ chart }) => statesOf(chart.root))
    .flatMap(({ transitions }) => transitions)
    .flatMap(({ trigger }) => (trigger.kind === 'event' ? trigger.event : []));
  return [...new Set([...events, ...handled, ...Object.keys(ENGINE_EVENTS)])];
}

/** A bare `*` usually swallows what a state ignores, so it does not excuse a slip. */
export function isAmong(event: string, events: readonly string[]): boolean {
  return events.some(
    (each) => each === event || (each.endsWith('.*') && event.startsWith(each.slice(0, -1))),
  );
}
