import type { Amount, Awareness, Call, Health, Json, Source } from './basics.ts';

/** An XState config, checked and brought to one form. */
export interface Chart {
  id: string;
  root: ChartState;
  /** The config's `context`. Each guard starts with his own copy as his memory. */
  memory: Record<string, Json>;
}

export interface ChartState {
  /** Keys from the root, joined by dots. The root's is the empty string. */
  path: string;
  key: string;
  type: 'atomic' | 'compound' | 'parallel' | 'final' | 'history';
  description?: string;
  /** The key of a compound state's first child. */
  initial?: string;
  history?: 'shallow' | 'deep';
  /** The path that a history state falls back to. */
  target?: string;
  states: ChartState[];
  /** From its own tags. The tags `unconscious`, `dead` and `removed` imply `none`. */
  awareness?: Awareness;
  health?: Health;
  tags: string[];
  /** From `meta.tree`: a key of the archetype's `trees`. */
  tree?: string;
  entry: Call[];
  exit: Call[];
  transitions: ChartTransition[];
  source?: Source;
}

export type Trigger =
  | { kind: 'event'; event: string }
  /** In seconds. The config's keys are milliseconds, or the name of a number. */
  | { kind: 'after'; delay: Amount }
  | { kind: 'always' }
  | { kind: 'done' };

export type Test = Call | { and: Test[] } | { or: Test[] } | { not: Test };

export interface ChartTransition {
  /** Unique in the chart and readable, such as `curious on confirmed #2`. */
  id: string;
  trigger: Trigger;
  /** State paths. Empty for a transition that only runs actions. */
  targets: string[];
  guard?: Test;
  actions: Call[];
  reenter: boolean;
  description?: string;
  source?: Source;
}

/** A state and all below it, parents first. */
export function statesOf(state: ChartState): ChartState[] {
  return [state, ...state.states.flatMap(statesOf)];
}

/** Whether `path` is `ancestor` or lies below it. */
export function isInside(path: string, ancestor: string): boolean {
  return ancestor === '' || path === ancestor || path.startsWith(`${ancestor}.`);
}

/** Events that the engine sends. Sounds, deeds, things, meters and `tell` send the rest. */
export const ENGINE_EVENTS = {
  finished: "The state's tree succeeded.",
  failed: "The state's tree failed.",
  seen: 'An intruder whom no cover excuses came into view, or is still there after a change of awareness.',
  lost: 'That intruder left his view.',
  killed: 'He was the target of `kill`.',
  knockedOut: 'He was the target of `knock-out`.',
  removed: 'He was the target of `remove`.',
  revived: 'A comrade brought him round.',
  sawKill: 'He saw a comrade killed.',
  sawKnockOut: 'He saw a comrade knocked out.',
  uncovered: 'He searched a place and found an intruder in it.',
  missing: 'His partner, or someone he checks on, is not where he should be.',
  told: 'Word of an incident reached him from a signal or a comrade.',
  dispatched: 'A comrade sent him as a runner.',
  summoned: 'He has just come from a post as a reinforcement.',
  alarm: 'An alarm began where he is posted.',
  factsChanged: 'The facts at his post changed.',
  reset: 'His zone was restocked.',
} as const;
