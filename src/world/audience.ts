import { type EventType, errorEvent, type WorldEvent } from '../model/events.ts';
import { remember } from '../space/remember.ts';
import { Listeners } from './listeners.ts';

/** The most distinct faults that are printed. */
const MOST_PRINTED = 20;

/** The game's listeners. One that throws keeps no event from the others. */
export class Audience {
  private readonly byType = new Map<EventType, Listeners<WorldEvent>>();
  private readonly printed = new Set<string>();

  add(type: EventType, listener: (event: WorldEvent) => void): () => void {
    return remember(this.byType, type, () => new Listeners()).add(listener);
  }

  /** Adds an `error` to the list for each listener that throws, and tells that too. */
  tell(events: WorldEvent[]): void {
    for (const event of events) {
      const listeners = this.byType.get(event.type);
      if (event.type === 'error' && (!listeners || listeners.isEmpty)) this.print(event);
      listeners?.tell(event, (cause) => {
        const guard = 'guard' in event ? event.guard : undefined;
        const fields = errorEvent(cause, { guard, node: `A listener for "${event.type}"` });
        const fault = { type: 'error', time: event.time, id: event.id, ...fields } as const;
        if (event.type === 'error') this.print(fault);
        else events.push(fault);
      });
    }
  }

  /** A fault that nobody listens for must not pass in silence. */
  private print({ message, cause }: { message: string; cause: unknown }): void {
    if (this.printed.has(message) || this.printed.size >= MOST_PRINTED) return;
    this.printed.add(message);
    console.error(`Pengawal: ${message}`, cause);
  }
}
