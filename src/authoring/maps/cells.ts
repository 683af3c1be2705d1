import type { Entry } from './entry.ts';
import { quote } from './fault.ts';

/** A list that must be exactly `count` tile numbers. */
export function cellsFrom(holder: Entry, values: unknown, count: number): Uint32Array {
  if (!Array.isArray(values)) return holder.fail('The layer has no list of tiles.');
  if (values.length !== count) {
    const found = values.length > count ? 'more' : values.length;
    holder.fail(`The layer's size calls for ${count} tiles, and it has ${found}.`);
  }
  const bad = values.findIndex((value) => typeof value !== 'number' || value >>> 0 !== value);
  if (bad >= 0)
    holder.fail(`Cell ${bad + 1} holds ${quote(values[bad])}, which is no tile number.`);
  return Uint32Array.from(values);
}
