import type { Archetype, Modifier, Trait } from './archetype.ts';
import type { Gait } from './basics.ts';
import type { FactValue, Match } from './facts.ts';
import type { Reinforcement } from './level.ts';
import type { Declaration } from './vocabulary.ts';

/** A compiled pack: plain data but for `vocabulary`, with every default filled in. */
export interface Pack {
  id: string;
  name?: string;
  description?: string;
  /** Seconds. Any number in the pack may be written as `5 beats`. */
  beat: number;
  facts: Record<string, FactRule>;
  /** Those that only the game or custom code sends. */
  events?: string[];
  gaits: Record<Gait, GaitRule>;
  sounds: Record<string, SoundRule>;
  /** Always has `kill`, `knock-out` and `remove`, which inflict `killed`, `knockedOut`, `removed`. */
  deeds: Record<string, DeedRule>;
  things: Record<string, ThingRule>;
  devices: Record<string, DeviceRule>;
  /** They apply to every archetype, before its own. */
  modifiers: Modifier[];
  cover: CoverRules;
  alarm: AlarmRules;
  /** Regions whose facts match are hiding places too. */
  hidesIn?: Match;
  /** Seconds that a zone must be free of intruders to be restocked. Left out, it never is. */
  restockAfter?: number;
  ledger: LedgerRules;
  traits: Record<string, Trait>;
  /** Without those marked `abstract`. */
  archetypes: Record<string, Archetype>;
  /** The pack's own actions, conditions and senses, from the module that it names. */
  vocabulary?: readonly Declaration[];
}

interface Described {
  description?: string;
}

export interface FactRule extends Described {
  default: FactValue;
  /** `[false, true]` unless the pack lists others. */
  values: FactValue[];
}

export interface GaitRule {
  speed: number;
  /** Of each footstep. */
  sound?: string;
  /** Seconds between footsteps. */
  every: number;
  breaksCover: boolean;
}

export interface SoundRule extends Described {
  radius: number;
  /** The event that a hearer's chart gets. */
  sends?: string;
  /** Sent instead within this share of the radius. */
  close?: { within: number; sends: string };
  /** Sent instead to a hearer who sees where it is made. */
  sendsIfSeen?: string;
}

/** What a deed does to the world, besides its sound and its events. */
export const DEED_EFFECTS = {
  haul: 'Picks up the target body.',
  drop: 'Puts down the body being hauled.',
  conceal: 'Hides the target body, or the one being hauled.',
  douse: 'Puts out the target light.',
  'take-cover': 'Takes the cover that the target, who is down, is the source of.',
  commit: 'Holds back footsteps until the target is struck, or the run is broken.',
} as const;

export interface DeedRule extends Described {
  /** The event that the target guard's chart gets. */
  inflicts?: string;
  /** The event for guards who see the intruder do it. */
  sends?: string;
  /** Made where the intruder stands. */
  sound?: string;
  /** Made where it lands: at the target, or at `at`. */
  impact?: string;
  /** A kind of thing that is left where it lands. */
  leaves?: string;
  /** It flies there as a thing of this kind, at so many metres a second, and acts on arrival. */
  flies?: { as: string; speed: number };
  breaksCover: boolean;
  /** Nobody takes the death or the body for foul play. */
  accident: boolean;
  effect?: keyof typeof DEED_EFFECTS;
  /** Of `haul`: how he moves meanwhile. `sends` goes to everyone who sees him at it. */
  hauling?: { gait: Gait; sound?: string };
  /** Of `commit`: the gait to keep, the seconds allowed, and the sound of a missed drop. */
  commitment?: { gait: Gait; within: number; missSound?: string };
}

/** Kinds of thing that the engine makes. Guards notice them only if the pack lists them. */
export const ENGINE_THINGS = {
  body: 'Someone dead or unconscious.',
  'accident-body': 'Someone killed by an accident.',
  'doused-light': 'A light that was put out and may be relit.',
} as const;

/** Something in the world that each guard notices once. */
export interface ThingRule extends Described {
  sends?: string;
  /** The sense that finds it. Default `sight`. */
  sensedBy: string;
  /** Seconds until it is gone. Left out, it stays. */
  lasts?: number;
  /** Intruders leave one every so many metres where the facts match. A trail is noticed once. */
  trail?: { every: number; when?: Match };
}

export interface DeviceRule extends Described {
  sound?: string;
  /** It tells guards within `manned` metres of each device of its kind in sight and in range. */
  relay?: { range: number; manned: number };
}

export interface CoverRules {
  /** Each cover, and the facts where the intruder stands that make it valid. */
  roles: Record<string, Described & { validWhen?: Match }>;
  /** Sounds of a covered intruder that a fooled guard thinks nothing of. */
  excuses: string[];
  /** A broken cover cannot be regained in that zone until the phase changes. */
  burnsZone: boolean;
  /** Odd behaviour, which feeds meters as `doubt` at `rate` times their speed. */
  doubt?: {
    rate: number;
    idleFor: number;
    idleOkWhen?: Match;
    awayFor: number;
    returnsWithin: number;
  };
}

export interface AlarmRules {
  scope: 'zone' | 'mission';
  /** Seconds. Left out, it never ends. */
  lasts?: number;
  /** From each post that does not say who it sends. */
  reinforcements: Reinforcement[];
  /** Seconds between two men from one post. */
  spacing: number;
  /** Seconds before a post answers another call. */
  cooldown: number;
  /** They stay on, and are not dismissed once they are calm. */
  reinforcementsStay: boolean;
}

export const TALLIES = [
  'killed',
  'knockedOut',
  'removed',
  'bodyLeft',
  'bodyFound',
  'alarm',
] as const;
export type Tally = (typeof TALLIES)[number];

export interface LedgerRules {
  /** `of` and `except` list archetypes. */
  entries: Record<
    string,
    Described & { counts: Tally[]; of?: string[]; except?: string[]; weight: number }
  >;
  /** The first whose `upTo` the score does not pass, or that has none. */
  ratings: { name: string; upTo?: number }[];
  /** Each is held while the listed entries are all 0. */
  badges: Record<string, Described & { without: string[] }>;
}
