import type { Arguments, Json } from '../model/basics.ts';
import { type Declaration, TOPICS, type Topic } from '../model/vocabulary.ts';

/** What an action returns while it is not done. */
export interface Running<Kept extends Json = Json> {
  /** Given back to `update` and `exit`, and saved with the world. */
  kept: Kept;
  /** A tick at which to be woken, whatever else happens. */
  until?: number;
}

/** `false` is failure. `true`, or nothing, is success. */
// biome-ignore lint/suspicious/noConfusingVoidType: an action that returns nothing has succeeded
export type Outcome<Kept extends Json = Json> = boolean | void | Running<Kept>;

export interface ActionEntry<Agent> extends Declaration {
  kind: 'action';
  run(agent: Agent, args: Arguments): Outcome;
  update?(agent: Agent, args: Arguments, kept: Json): Outcome;
  exit?(agent: Agent, args: Arguments, kept: Json | undefined): void;
}

export interface ConditionEntry<Agent> extends Declaration {
  kind: 'condition';
  test(agent: Agent, args: Arguments): boolean;
}

/** Stands for "every tick" in a mask of topics. */
export const POLL = 1 << TOPICS.length;

export function bitOf(topic: Topic): number {
  return 1 << TOPICS.indexOf(topic);
}

export function maskOf({ wakesOn }: Declaration): number {
  return wakesOn ? wakesOn.reduce((mask, topic) => mask | bitOf(topic), 0) : POLL;
}
