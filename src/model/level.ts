import type { FlatPoint, Point, Polygon, Rect } from '../geometry/point.ts';
import type { Facts, Match } from './facts.ts';

/** A compiled level: plain data, with every default filled in. */
export interface Level {
  /** Saves belong to it. From the file's `id`, else its name, else `level`. */
  id: string;
  name?: string;
  description?: string;
  bounds: Rect;
  /** Draw it with y down the screen, as tile maps are. It changes no rule. */
  yDown?: boolean;
  facts: Facts;
  /** Never empty: a level that names none has one, `level`. Ground outside them all is `level` too. */
  zones: Area[];
  regions: Area[];
  walls: Wall[];
  floors: Floor[];
  stairs: Stair[];
  doors: Door[];
  lights: Light[];
  devices: Device[];
  posts: Post[];
  exits: Landmark[];
  hidingPlaces: HidingPlace[];
  bodies: PlacedBody[];
  /** They follow one another for ever, and set the fact `shift`. */
  shifts: { id: string; lasts: number }[];
  guards: PlacedGuard[];
  /** Where a player sets out and what he is after. */
  start?: Point;
  goal?: Point;
}

export interface Landmark {
  id: string;
  at: Point;
}

export interface Area {
  id: string;
  points: Polygon;
  facts: Facts;
  /** The lowest and highest feet that it holds. It holds all heights by default. */
  heights?: readonly [number, number];
}

export interface Blocks {
  sight: boolean;
  sound: boolean;
  walking: boolean;
}

export interface Wall {
  points: readonly FlatPoint[];
  /** A filled polygon, and not an open line. */
  solid: boolean;
  base: number;
  /** Above its base. By default it has no top and no bottom. */
  height?: number;
  blocks: Blocks;
}

/** A walkable slab. It blocks sight from above and below. */
export interface Floor {
  id: string;
  points: Polygon;
  height: number;
}

/** A straight flight between two heights. */
export interface Stair {
  id: string;
  from: Point;
  to: Point;
  width: number;
}

export interface Door {
  id: string;
  points: readonly [FlatPoint, FlatPoint];
  base: number;
  height?: number;
  open: boolean;
  /** What it blocks while closed. */
  blocks: Blocks;
}

export interface Light extends Landmark {
  radius: number;
  lit: boolean;
  /** Nobody relights it. */
  staysOut: boolean;
}

export interface Device extends Landmark {
  kind: string;
}

export interface Reinforcement {
  archetype: string;
  count: number;
  traits: string[];
  route: Waypoint[];
}

export interface Post extends Landmark {
  /** The pack's `alarm.reinforcements` come when this is left out. */
  sends?: Reinforcement[];
}

export interface HidingPlace extends Landmark {
  radius: number;
  /** How well it hides someone, from 0 to 1. Searchers try the best first. */
  quality: number;
}

export interface PlacedBody extends Landmark {
  state: 'dead' | 'unconscious';
  hidden: boolean;
}

export interface Waypoint {
  at: Point;
  /** Seconds. */
  pause: number;
  /** The way he looks during the pause. */
  facing?: number;
}

export interface PlacedGuard extends Landmark {
  archetype: string;
  facing: number;
  route: Waypoint[];
  /** The first whose match holds at his post replaces `route`. */
  routes: { when: Match; route: Waypoint[] }[];
  /** How far he strolls from his post when he has no route. */
  wander?: number;
  /** Set on both sides. */
  partner?: string;
  /** Guards whose posts he visits or relieves, besides those whom his archetype `oversees`. */
  checksOn: string[];
  /** He never respawns. */
  named: boolean;
  traits: string[];
  /** Replace his archetype's. */
  numbers: Record<string, number>;
  /** He serves only while this holds at his post. Replaces his archetype's `when`. */
  when?: Match;
  /** A cover that an intruder can take from him once he is down. */
  cover?: string;
}
