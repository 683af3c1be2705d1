import type { Point } from '../../geometry/point.ts';

/** Something about a level that its designer may not have meant. */
export interface Note {
  kind:
    | 'stirred-anyway'
    | 'stares-at-wall'
    | 'device-out-of-reach'
    | 'out-of-earshot'
    | 'post-out-of-earshot';
  /** The id of the guard, the device or the post. */
  about: string;
  at: Point;
  message: string;
}

/** What followed when one guard was alerted at his post, with no intruder to be found. */
export interface AlarmSpread {
  guard: string;
  /** Everyone else whom it alerted, with the seconds that it took. */
  alerted: { guard: string; time: number }[];
  /** Seconds until an alarm or an area alert began. Left out if none did. */
  alarm?: number;
}

export interface LevelNotes {
  notes: Note[];
  spread: AlarmSpread[];
  /** Guards who were not tried, to bound the time that a large level takes. */
  untried: number;
}
