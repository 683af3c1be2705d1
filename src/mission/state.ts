import type { Point } from '../geometry/point.ts';
import type { Gait } from '../model/basics.ts';
import type { WorldEvent } from '../model/events.ts';
import type { Reinforcement } from '../model/level.ts';
import type { Tally } from '../model/pack.ts';
import type { Stimulus } from '../model/stimulus.ts';

export interface IntruderState {
  id: string;
  at: Point;
  gait: Gait;
  moving: boolean;
  hidden: boolean;
  /** When the game last said where he was, in ticks and parts of one. */
  placedAt: number;
  /** No footstep sounds before this tick. */
  nextStep: number;
  cover?: string;
  /** Zones where his cover was broken in this phase. */
  burned: string[];
  notoriety: { zone: string; level: number }[];
  /** Where guards have seen him under cover, and the ticks that he has since spent elsewhere. */
  sightings: { guard: string; at: Point; away: number; returned: boolean }[];
  trails: { kind: string; trail: number; last: Point }[];
  hauling?: { deed: string; body: string };
  commitment?: Commitment;
}

export interface Commitment {
  deed: string;
  target: string;
  until: number;
  /** Where the footsteps fell that nobody has heard yet. */
  held: Point[];
  highest: number;
  /** Ticks since he stopped or landed. */
  faltered: number;
}

export interface Deed {
  deed: string;
  intruder?: string;
  target?: string;
  at?: Point;
  follows?: number;
}

/** A body, a print, a lure, a projectile: anything that each guard notices once. */
export interface Thing {
  id: string;
  kind: string;
  at: Point;
  since: number;
  /** Serials. */
  noticedBy: number[];
  hidden?: boolean;
  /** Whose body, empty post or outward sign it is. */
  guard?: string;
  /** Of a body. */
  state?: 'dead' | 'unconscious';
  /** It goes where its guard goes. */
  worn?: boolean;
  /** The one guard who could notice it. */
  watcher?: string;
  light?: string;
  trail?: number;
  flight?: { to: Point; speed: number; deed: Deed };
  follows?: number;
}

export interface Sound {
  sound: string;
  at: Point;
  /** An intruder or a guard. */
  by?: string;
  /** It tells nobody where its maker is, as with a thrown stone. */
  remote?: boolean;
  footstep?: boolean;
  /** What a guard's shout or signal passes on. */
  incident?: number;
  about?: Point;
  follows?: number;
}

/** One piece of trouble, which shouts, signals and runners carry along. */
export interface Incident {
  id: number;
  origin: string;
  at: Point;
  members: number;
  /** The last tick at which someone joined or left. */
  touched: number;
  /** Someone has left it, so new evidence starts a new one that he too can react to. */
  stale: boolean;
  errands: Errand[];
  /** Zones that have called their reinforcements. */
  called: string[];
  searched: string[];
}

/** Sounding a device, or running for help. It stays with its guard even if he is stopped. */
export interface Errand {
  guard: string;
  zone: string;
  device?: string;
  done: boolean;
}

export interface Arrival {
  due: number;
  post: string;
  who: Reinforcement;
  summons: Stimulus;
}

/** Everything about a mission that is not one guard's, the level's or the movers'. */
export interface MissionState {
  seed: number;
  tick: number;
  /** The last id that each kind of thing was given. */
  counters: { event: number; guard: number; thing: number; incident: number };
  /** Not yet handed to the game. */
  events: WorldEvent[];
  /** What the next tick will deal with. */
  deeds: Deed[];
  sounds: Sound[];
  areaAlerts: string[];
  mail: { to: string; stimulus: Stimulus }[];

  intruders: IntruderState[];
  things: Thing[];
  incidents: Incident[];
  /** One with no zone covers the mission. */
  alarms: { zone?: string; until?: number }[];
  arrivals: Arrival[];
  postCalls: { post: string; tick: number }[];
  /** Zones that intruders have been in, and when the last of them left. */
  visits: { zone: string; leftAt?: number }[];
  /** The level's guards who have walked off or been taken out. */
  gone: { id: string; forGood: boolean }[];
  tallies: { tally: Tally; archetype?: string; count: number }[];
  /** Intruders who have been caught. */
  caught: string[];
}

export function newMissionState(seed: number): MissionState {
  return {
    seed,
    tick: 0,
    counters: { event: 0, guard: 0, thing: 0, incident: 0 },
    events: [],
    deeds: [],
    sounds: [],
    areaAlerts: [],
    mail: [],
    intruders: [],
    things: [],
    incidents: [],
    alarms: [],
    arrivals: [],
    postCalls: [],
    visits: [],
    gone: [],
    tallies: [],
    caught: [],
  };
}
