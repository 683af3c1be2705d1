import type { Amount, Arguments, Gait, Source } from './basics.ts';
import type { Chart } from './chart.ts';
import type { Facts, Match } from './facts.ts';
import type { Tree } from './tree.ts';

/** In `reactions` and `suffers`, in place of an event: nothing is sent. */
export const IGNORE = 'ignore';

/**
 * Changes numbers while facts match. A number is its base (or the last `set`), times one plus the
 * sum of the shares, plus the sum of the additions, and never below 0.
 */
export interface Modifier {
  name: string;
  /** Facts where the intruder, thing or sound is. For a chart or a tree, those at his post, without `lit`. */
  when?: Match;
  /** Facts at the guard's post, and his `awareness`. */
  whenGuard?: Match;
  set: Record<string, number>;
  /** Written under `change` as a plain number. */
  add: Record<string, number>;
  /** Written under `change` as a percentage: `-40%` is -0.4. */
  share: Record<string, number>;
  /** A share of the radius of every sound. Only a pack's modifiers have it. */
  carry?: number;
  /** Replaces `carry` for these sounds. */
  carryOf?: Record<string, number>;
}

/** Fills while an intruder is sensed, one for each intruder, and sends an event when full. */
export interface Meter {
  /**
   * Seconds to fill, by what is sensed: the name of a sense or of one of its bands, `footsteps`,
   * or `doubt` (odd behaviour under cover). A band wins over its sense, and the fastest feed counts.
   */
  fills: Record<string, Amount>;
  sends: string;
  /** Facts at the guard's post, and his `awareness`. It is empty while they do not hold. */
  while?: Match;
  /** Facts where the intruder is. A full meter waits for them, and sends again at each return. */
  sendsWhen?: Match;
  /** Seconds that it keeps its level with nothing sensed. Then it drains as fast as it filled. */
  holds: Amount;
  /** His partner's meter of the same name fills with it. */
  shared: boolean;
}

export interface Movement {
  /** Metres a second. A gait that is left out has the pack's speed. */
  speeds: Partial<Record<Gait, Amount>>;
  /** Degrees a second. Default 270. */
  turnRate: Amount;
  /** He never leaves his place, and is never pushed from it or sent as a runner. */
  fixed: boolean;
  /** He stays on ground whose facts match, */
  keepsTo?: Match;
  /** and off ground whose facts match. */
  keepsOff?: Match;
}

/** What a trait may add to an archetype. Maps merge by key and lists are joined. */
export interface Trait {
  description?: string;
  numbers: Record<string, number>;
  modifiers: Modifier[];
  /** Arguments by the name of the sense. */
  senses: Record<string, Arguments>;
  meters: Record<string, Meter>;
  /** The event that he gets from a sound, a thing or a deed that he sees, in place of its `sends`. */
  reactions: Record<string, string>;
  /** The event that he gets as the target of a deed, in place of its `inflicts`. */
  suffers: Record<string, string>;
  /** The radius of a light that he carries. */
  light?: Amount;
  /** Words for the game to read, such as what he wears or what gives him away. */
  labels: string[];
}

/** A compiled archetype: `extends` and `traits` are already merged in. */
export interface Archetype extends Trait {
  id: string;
  name?: string;
  source?: Source;
  chart: Chart;
  /** Every tree that the chart names, by that name. */
  trees: Record<string, Tree>;
  movement: Movement;
  respawns: boolean;
  /** He serves only while this holds at his post. */
  when?: Match;
  /** Archetypes whose posts in his zone he checks on. */
  oversees: string[];
  /**
   * Facts set for good once the last of his kind there is killed or removed: in the zone of his
   * post, or in the areas round his post that give those facts another value.
   */
  onLoss?: { facts: Facts; in: 'zone' | 'region' };
}

export function withTrait<T extends Trait>(base: T, trait: Trait): T {
  const senses = { ...base.senses };
  for (const [name, args] of Object.entries(trait.senses)) {
    senses[name] = { ...senses[name], ...args };
  }
  return {
    ...base,
    senses,
    numbers: { ...base.numbers, ...trait.numbers },
    modifiers: [...base.modifiers, ...trait.modifiers],
    meters: { ...base.meters, ...trait.meters },
    reactions: { ...base.reactions, ...trait.reactions },
    suffers: { ...base.suffers, ...trait.suffers },
    light: trait.light ?? base.light,
    labels: [...base.labels, ...trait.labels],
  };
}
