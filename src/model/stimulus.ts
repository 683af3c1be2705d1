import type { Cause } from './events.ts';

/** An event on its way to a chart. `stimulus` is the event's name. */
export interface Stimulus extends Cause {
  /** What an interest in it would be an interest in: `intruder`, `sound`, a kind of thing… */
  kind?: string;
  /** First-hand evidence with one origin belongs to one incident. */
  origin?: string;
}

export function causeOf({ kind: _kind, origin: _origin, ...cause }: Stimulus): Cause {
  return cause;
}
