import type { Meter } from '../model/archetype.ts';
import type { Amount } from '../model/basics.ts';
import { TICKS_PER_SECOND } from '../model/time.ts';
import type { Tuning } from '../model/tuning.ts';
import type { Reading } from './profile.ts';

/** Something about an intruder that is being sensed this tick. */
export interface Feed {
  /** The name of a sense, `footsteps` or `doubt`. */
  name: string;
  band?: string;
  rate: number;
  tuning: Tuning;
  reading?: Reading;
}

/** How full one meter is, for one guard and one intruder. */
export interface Gauge {
  meter: string;
  level: number;
  /** What a tick last added, and so what a tick drains. */
  pace: number;
  /** The last tick at which it was fed. */
  fedAt: number;
  sent: boolean;
}

export interface Filling {
  feed: Feed;
  amount: Amount;
  seconds: number;
}

/** A sum of sixtieths may fall short of 1 by rounding alone. */
const ROUNDING = 1e-9;

export function fastestFilling(meter: Meter, feeds: readonly Feed[]): Filling | undefined {
  let fastest: Filling | undefined;
  for (const feed of feeds) {
    const byBand = feed.band === undefined ? undefined : meter.fills[feed.band];
    const amount = byBand ?? meter.fills[feed.name];
    if (amount === undefined || feed.rate <= 0) continue;
    const seconds = feed.tuning.amount(amount) / feed.rate;
    if (!fastest || seconds < fastest.seconds) fastest = { feed, amount, seconds };
  }
  return fastest;
}

export function fill(gauge: Gauge, seconds: number, tick: number): void {
  gauge.pace = Math.min(1, 1 / (seconds * TICKS_PER_SECOND));
  gauge.level = gauge.level + gauge.pace >= 1 - ROUNDING ? 1 : gauge.level + gauge.pace;
  gauge.fedAt = tick;
}

export function drain(gauge: Gauge): void {
  gauge.level = gauge.level - gauge.pace <= ROUNDING ? 0 : gauge.level - gauge.pace;
}
