import type { Archetype } from '../model/archetype.ts';
import type { EventFields, Failure } from '../model/events.ts';
import type { Tuning } from '../model/tuning.ts';
import type { Trace } from '../model/views.ts';
import type { Situation } from './chart/situation.ts';
import type { ActionEntry, ConditionEntry } from './entries.ts';

/** Whoever a mind belongs to. */
export interface Thinker {
  readonly id: string;
  readonly serial: number;
  readonly archetype: Archetype;
  readonly tuning: Tuning;
  /** From 0 up to 1, from his own seeded stream. */
  random(): number;
  /** Called when the chart has moved, before the actions of that step. */
  moved(before: Situation, transition?: EventFields['transition']): void;
  /** Called when the tree of a state has ended or been cut off. */
  treeClosed(state: string): void;
}

/** What minds need from the world round them. */
export interface MindHost<Agent> {
  readonly tick: number;
  /** Off, every tree is stepped every tick. */
  readonly sleeps: boolean;
  /** Left out while nobody listens. */
  readonly trace?: (trace: Trace) => void;
  /** Whose work is being done, so that a fault in the game's hooks can name him. */
  busy?: Agent;
  action(name: string): ActionEntry<Agent>;
  condition(name: string): ConditionEntry<Agent>;
  report(error: unknown, failure: Failure): void;
}
