import type { Gait, Json } from './basics.ts';
import type { Match } from './facts.ts';

/** Where a leaf may send or turn a guard. `target` is what he last picked or claimed. */
export const PLACES = ['interest', 'target', 'post', 'partner'] as const;
export type Place = (typeof PLACES)[number];

/** A ring of a cone. It ends `upTo` metres out, or at a `share` of the range, or at the range. */
export interface Band {
  name: string;
  upTo?: number;
  /** Written as `upTo: 75%`. */
  share?: number;
  /** It misses whatever is where these facts hold. Only intruders have a `gait`. */
  misses?: Match;
}

/** What each type of parameter is by the time that an entry gets it. */
export interface ParameterTypes {
  /** May be written as `$name` or `5 beats`. */
  number: number;
  boolean: boolean;
  text: string;
  /** Any text, number, boolean or null. */
  value: Json;
  place: Place;
  gait: Gait;
  match: Match;
  bands: Band[];
  /** The rest are names that must exist in the pack or the archetype. */
  sound: string;
  thing: string;
  fact: string;
  meter: string;
  /** An event that this entry sends to a chart. */
  event: string;
  /** The name of a number that one of the chart's `after` keys uses. */
  delay: string;
}

export interface Parameter<Type extends keyof ParameterTypes = keyof ParameterTypes> {
  type: Type;
  description: string;
  /** It must be given unless it has a default or is optional. */
  default?: ParameterTypes[Type];
  optional?: boolean;
  /** The only values allowed. */
  choices?: readonly string[];
}

/** In the order that trees give their arguments. */
export type Parameters = Record<string, Parameter>;

export type ValuesOf<Declared extends Parameters> = {
  [Name in keyof Declared]:
    | ParameterTypes[Declared[Name]['type']]
    | (Declared[Name] extends { optional: true } ? undefined : never);
};

/** What may wake a sleeping tree, besides its timers. */
export const TOPICS = ['order', 'interest', 'memory', 'senses', 'view', 'facts'] as const;
export type Topic = (typeof TOPICS)[number];

/** The part of a vocabulary entry that checks, editors, docs and the inspector read. */
export interface Declaration {
  kind: 'action' | 'condition' | 'sense';
  name: string;
  description: string;
  params: Parameters;
  /** What can change its answer. One that declares nothing is asked every tick. */
  wakesOn?: readonly Topic[];
  /** An action that takes time. It may be a leaf, but not a chart action or a callback. */
  lasting?: boolean;
  /** An action that fails in ordinary play. */
  mayFail?: boolean;
  /** It reads the chart's current event, so a tree cannot use it. */
  chartOnly?: boolean;
}
