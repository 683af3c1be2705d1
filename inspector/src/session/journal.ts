import type { Awareness } from '../../../src/model/basics.ts';
import type { WorldEvent } from '../../../src/model/events.ts';
import { toTicks } from '../../../src/model/time.ts';
import type { GuardView } from '../../../src/model/views.ts';

/** A stretch of a guard's lane. It lasts until the next begins. */
export interface Stay {
  tick: number;
  state: string;
  /** Left out once he has left the level. */
  awareness?: Awareness;
}

/** How many of a list that is in order of time come no later than a tick. */
export function countUpTo<Item>(
  items: readonly Item[],
  tick: number,
  tickOf: (item: Item) => number,
): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (tickOf(items[middle] as Item) <= tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function tickOf(happening: { time: number }): number {
  return toTicks(happening.time);
}

/** What has happened: every event, and the states that each guard has been in. */
export class Journal {
  readonly events: WorldEvent[] = [];
  readonly lanes = new Map<string, Stay[]>();
  /** Goes up with each change. */
  version = 0;

  /** Opens or corrects the lanes of guards whose state no transition has told of. */
  meet(guards: readonly GuardView[], tick: number): void {
    for (const { id, state, awareness } of guards) {
      const stay = this.lanes.get(id)?.at(-1);
      if (stay?.state !== state) this.extend(id, { tick, state, awareness });
    }
  }

  note(events: readonly WorldEvent[]): void {
    for (const event of events) {
      // Orders are the game's plumbing, and would drown the rest.
      if (event.type === 'order') continue;
      this.events.push(event);
      this.version += 1;
      const tick = tickOf(event);
      if (event.type === 'guard-left') this.extend(event.guard, { tick, state: '' });
      if (event.type !== 'transition') continue;
      this.extend(event.guard, { tick, state: event.to, awareness: event.awareness });
    }
  }

  /** The events after one tick, up to and including another. */
  between(after: number, upTo: number): WorldEvent[] {
    const { events } = this;
    return events.slice(countUpTo(events, after, tickOf), countUpTo(events, upTo, tickOf));
  }

  forgetAfter(tick: number): void {
    this.events.length = countUpTo(this.events, tick, tickOf);
    for (const [guard, stays] of this.lanes) {
      stays.length = countUpTo(stays, tick, (stay) => stay.tick);
      if (stays.length === 0) this.lanes.delete(guard);
    }
    this.version += 1;
  }

  forgetBefore(tick: number): void {
    this.events.splice(0, countUpTo(this.events, tick - 1, tickOf));
    for (const [guard, stays] of this.lanes) {
      stays.splice(0, countUpTo(stays, tick, (stay) => stay.tick) - 1);
      if (stays.length === 1 && !stays[0]?.awareness) this.lanes.delete(guard);
    }
    this.version += 1;
  }

  private extend(guard: string, stay: Stay): void {
    const stays = this.lanes.get(guard) ?? [];
    stays.push(stay);
    this.lanes.set(guard, stays);
    this.version += 1;
  }
}
