import type { Point } from '../geometry/point.ts';
import type { Awareness, Gait, Health, Json } from './basics.ts';
import type { NodeState } from './tree.ts';

/** Copies that a world hands out. Changing one changes nothing. */
export interface GuardView {
  id: string;
  archetype: string;
  at: Point;
  facing: number;
  /** The path of the active chart state. Parallel ones are joined by ` + `. */
  state: string;
  awareness: Awareness;
  health: Health;
  /** His fullest meter, from 0 to 1, */
  meter: number;
  /** and whom it is for. */
  suspect?: string;
  colour: 'green' | 'yellow' | 'red';
  icon?: 'question' | 'exclamation';
  /** Left out while he stands. */
  gait?: Gait;
  /** The zone of his post. */
  zone: string;
  labels: string[];
}

export interface IntruderView {
  id: string;
  at: Point;
  gait: Gait;
  moving: boolean;
  hidden: boolean;
  zone: string;
  cover?: string;
  /** His cover holds where he stands. */
  covered: boolean;
  hauling?: string;
}

export interface ThingView {
  id: string;
  kind: string;
  at: Point;
  hidden: boolean;
  /** From 1 when new to 0 when gone, if it fades. */
  freshness?: number;
}

export interface LightView {
  id: string;
  at: Point;
  radius: number;
  lit: boolean;
}

/** Something that a guard attends to or heads for. */
export interface Mark {
  /** What it is: `intruder`, `sound`, `waypoint`, `device`, `spot`, `post`, a kind of thing… */
  kind: string;
  id?: string;
  at: Point;
  facing?: number;
  pause?: number;
  /** Of a place to search. */
  radius?: number;
  /** Of a print. */
  trail?: number;
}

export interface Interest extends Mark {
  priority: number;
  /** The intruder whom he puts it down to. */
  intruder?: string;
  /** His tree has not yet taken it up. */
  fresh: boolean;
}

/** Whether one sense picks something up, and why or why not. */
export interface Explanation {
  sense: string;
  sensed: boolean;
  band?: string;
  because: string;
  figures: Record<string, Json>;
}

/** The inside of a guard's head, for inspectors and tests. */
export interface MindView {
  /** Every active state's path, parents first. */
  states: string[];
  timers: { state: string; delay: string; left: number; total: number }[];
  meters: { name: string; intruder: string; level: number }[];
  trees: TreeView[];
  memory: Record<string, Json>;
  /** With the modifiers in force at his post. */
  numbers: Record<string, number>;
  interest?: Interest;
  target?: Mark;
  incident?: number;
  claims: string[];
  /** What is left of the path that he is walking. */
  path: Point[];
  route: Point[];
}

export interface TreeView {
  /** The chart state that names it, and its key in the archetype's `trees`. */
  state: string;
  tree: string;
  /** By node id. */
  nodes: NodeState[];
  asleep: boolean;
}

export interface LedgerView {
  entries: Record<string, number>;
  score: number;
  rating?: string;
  badges: string[];
  alarmRaised: boolean;
  failed: boolean;
}

/** A step inside a mind, for coverage, breakpoints and the inspector. */
export type Trace = { guard: string; archetype: string; time: number } & (
  | { type: 'chart'; event: string; transitions: string[]; states: string[] }
  | { type: 'ignored'; event: string; state: string; because?: string }
  | {
      type: 'node';
      tree: string;
      node: number;
      change: 'entered' | 'succeeded' | 'failed' | 'aborted';
      because?: string;
    }
);
