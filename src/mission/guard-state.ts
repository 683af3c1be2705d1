import type { Json } from '../model/basics.ts';
import type { Cause } from '../model/events.ts';
import type { Interest, Mark } from '../model/views.ts';
import type { Track } from '../senses/track.ts';

/** What a guard carries in his head, besides his chart and trees. */
export interface GuardState {
  memory: Record<string, Json>;
  tracks: Track[];
  /** Each ends with the tree of the state that made it. */
  claims: { key: string; state?: string }[];
  /** Incidents that he has reacted to. */
  known: number[];
  /** The next point of his route. */
  waypoint: number;
  interest?: Interest;
  /** What made him take that interest. */
  reason?: Cause;
  target?: Mark;
  incident?: number;
  /** Places that he has searched on his own account. */
  searched?: string[];
  /** How many posts he has checked on. */
  visits?: number;
  /** A guard who was added in play as his partner. */
  partner?: string;
  /** The post that sent him as a reinforcement. */
  sentBy?: string;
  /** The id of his last transition event, which whatever he does next follows from. */
  lastTransition?: number;
  random?: number[];
}
