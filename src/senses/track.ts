import type { Gauge } from './gauge.ts';

/** What one guard has on one intruder. */
export interface Track {
  intruder: string;
  /** Some sense has him now, and no cover excuses him. */
  inView: boolean;
  /** The chart has had `seen` for this. */
  announced: boolean;
  gauges: Gauge[];
  /** The tick until which the last footstep counts as going on. */
  footstepsUntil: number;
  /** Ticks for which he has stood about in view under cover. */
  idle: number;
  /** What he did that was odd. */
  doubt?: string;
  unmasked: boolean;
  sawHauling: boolean;
}

export function newTrack(intruder: string): Track {
  return {
    intruder,
    inView: false,
    announced: false,
    gauges: [],
    footstepsUntil: 0,
    idle: 0,
    unmasked: false,
    sawHauling: false,
  };
}

export function isBlank(track: Track, tick: number): boolean {
  const { inView, gauges, footstepsUntil, idle, doubt, unmasked } = track;
  return !(inView || doubt || unmasked || idle > 0 || gauges.length > 0 || footstepsUntil > tick);
}
