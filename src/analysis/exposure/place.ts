import { toSeconds } from '../../model/time.ts';
import { rounded } from '../../model/wording.ts';
import { gapsBetween } from '../watch/spells.ts';
import { canStir } from '../watch/threat.ts';
import type { Danger } from '../watch/watch.ts';

export interface PlaceExposure {
  /** The share of the time in which someone would notice him there, from 0 to 1. */
  watched: number;
  /** The longest stretch in which nobody would, in seconds. */
  window: number;
}

export function exposureOf(dangers: readonly Danger[], until: number): PlaceExposure {
  const stirring = dangers.filter(({ threat }) => canStir(threat));
  let [safe, longest] = [0, 0];
  for (const { from, to } of gapsBetween(stirring, until)) {
    safe += to - from;
    longest = Math.max(longest, to - from);
  }
  return { watched: 1 - safe / until, window: rounded(toSeconds(longest)) };
}
