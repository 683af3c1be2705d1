import type { Mission } from '../../mission/mission.ts';
import type { Expect } from '../../model/expect.ts';
import type { Input } from '../../model/inputs.ts';

/** Checks an input in full, and only then changes the world. */
export interface Handler<Type extends Input['type']> {
  expect: Expect;
  /** All that it may have. A misspelt one would change the result without a word. */
  fields: readonly (keyof Extract<Input, { type: Type }> & string)[];
  /** `now` is in ticks, with the part of one that has passed since the last. */
  apply(mission: Mission, input: Extract<Input, { type: Type }>, expect: Expect, now: number): void;
}

export type Handlers<Types extends Input['type']> = { [Type in Types]: Handler<Type> };

/** The most sounds, deeds or chart events that may wait for one tick. */
const MOST_QUEUED = 100_000;

export function enqueue<Item>(queue: Item[], item: Item, expect: Expect): void {
  if (queue.length >= MOST_QUEUED) {
    expect.refuse(`${MOST_QUEUED} of these are already waiting for a tick. Call world.step(dt).`);
  }
  queue.push(item);
}
