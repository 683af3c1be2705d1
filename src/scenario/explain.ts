import type { WorldEvent } from '../model/events.ts';
import { Expect } from '../model/expect.ts';

const EXPLAIN = new Expect('explainChain(events, events.at(-1))');

/** The id of the earlier event that led to this one. */
function predecessorOf(event: WorldEvent): number | undefined {
  if (event.type === 'transition' || event.type === 'alarm') return event.cause.follows;
  return 'follows' in event ? event.follows : undefined;
}

/** Why an event happened: the first cause that `events` still holds, each link, and the event. */
export function explainChain(events: readonly WorldEvent[], event: WorldEvent): WorldEvent[] {
  EXPLAIN.list(events, 'The events');
  EXPLAIN.fields(event, 'The event');
  const chain = [event];
  let wanted = predecessorOf(event);
  // Causes come before their effects, so one pass backwards finds them all.
  for (let index = events.length - 1; index >= 0 && wanted !== undefined; index--) {
    const earlier = events[index];
    if (earlier?.id !== wanted) continue;
    chain.unshift(earlier);
    wanted = predecessorOf(earlier);
  }
  return chain;
}
