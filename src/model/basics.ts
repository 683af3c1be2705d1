export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export const GAITS = ['crouch', 'walk', 'run'] as const;
export type Gait = (typeof GAITS)[number];

/** Tags on chart states, from calmest to most roused. `none` is for those who are down. */
export const AWARENESSES = ['unaware', 'curious', 'alerted', 'combat', 'none'] as const;
export type Awareness = (typeof AWARENESSES)[number];

/** Tags on chart states that take a guard out of action. Without one he is `well`. */
export const AILMENTS = ['stunned', 'unconscious', 'dead', 'removed'] as const;
export type Health = 'well' | (typeof AILMENTS)[number];

/** Where something was written. `file` is relative to the pack's folder. */
export interface Source {
  file: string;
  line: number;
  column: number;
}

/** One of the archetype's numbers by name, written `$name`. */
export interface NumberReference {
  $: string;
}

export type Amount = number | NumberReference;

/** Arguments by parameter name, defaults filled in. An `Amount` may stand for any number. */
export type Arguments = Record<string, unknown>;

/** A use of a vocabulary entry. */
export interface Call {
  name: string;
  args: Arguments;
  source?: Source;
}

export function isReference(value: unknown): value is NumberReference {
  return typeof value === 'object' && value !== null && '$' in value;
}
