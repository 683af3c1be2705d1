import { toTicks } from '../../../src/model/time.ts';
import { countUpTo } from './journal.ts';

/** How much of the past is kept, whichever runs out first. */
export const HORIZON = { ticks: toTicks(20 * 60), bytes: 96_000_000 };

/** Items in order of time, of which the oldest go once the horizon is passed. One always stays. */
export class Reel<Item extends { tick: number; bytes: number }> {
  private readonly items: Item[];
  private bytes: number;

  constructor(first: Item) {
    this.items = [first];
    this.bytes = first.bytes;
  }

  get oldest(): Item {
    return this.items[0] as Item;
  }

  get newest(): Item {
    return this.items.at(-1) as Item;
  }

  /** The last that is no later than a tick. */
  at(tick: number): Item {
    return this.items[countUpTo(this.items, tick, (item) => item.tick) - 1] ?? this.oldest;
  }

  add(item: Item): void {
    this.items.push(item);
    this.bytes += item.bytes;
    while (
      this.items.length > 1 &&
      (this.bytes > HORIZON.bytes || item.tick - this.oldest.tick > HORIZON.ticks)
    ) {
      this.bytes -= this.items.shift()?.bytes ?? 0;
    }
  }

  forgetAfter(tick: number): void {
    while (this.items.length > 1 && this.newest.tick > tick) {
      this.bytes -= this.items.pop()?.bytes ?? 0;
    }
  }
}
