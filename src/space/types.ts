import type { Point } from '../geometry/point.ts';
import type { Gait, Json } from '../model/basics.ts';
import type { OrderDetails } from '../model/events.ts';
import type { Facts, Match } from '../model/facts.ts';
import type { Area, Level } from '../model/level.ts';
import type { Pack } from '../model/pack.ts';
import type { LightView } from '../model/views.ts';
import type { Areas } from './areas.ts';
import type { Floors } from './floors.ts';
import type { Lights } from './lights.ts';
import type { Rays } from './rays.ts';
import type { Footing } from './walking/footing.ts';
import type { Routes } from './walking/routes.ts';
import type { Walls } from './walls.ts';

/** Metres along the ray to the first thing that blocks sight, or `Infinity`. Ends are eye and mark. */
export type RayHook = (from: Point, to: Point) => number;

/** A walk without its start, or `undefined` if there is none. */
export type PathHook = (from: Point, to: Point) => Point[] | undefined;

/** The ground that someone may use. */
export interface Terrain {
  keepsTo?: Match;
  keepsOff?: Match;
}

/** A way to a goal, or to the nearest point to it that can be reached. */
export interface Route {
  /** Without its start. */
  readonly points: readonly Point[];
  readonly arrives: boolean;
  /** The cost of finding it, in cells searched. It is the same whatever was cached. */
  readonly work: number;
}

export interface Navigator {
  route(from: Point, goal: Point, within: number): Route;
  canReach(from: Point, goal: Point, within: number): boolean;
  doorsChanged(): void;
}

export type Navigation = (footing: Footing) => Navigator;

export interface Scenery {
  areas: Areas;
  walls: Walls;
  floors: Floors;
  rays: Rays;
  lights: Lights;
}

/** A level at run time. Points are feet: it adds the height of eyes and bodies itself. */
export interface Space {
  readonly level: Level;

  /** The same object for the same values, so that callers can cache by it. Includes `lit`. */
  factsAt(at: Point): Facts;
  /** The same without `lit`, which costs rays and changes as lights move. */
  groundFactsAt(at: Point): Facts;
  /** `facts` with one more, under the same promise. */
  withFact(facts: Facts, name: string, value: Facts[string]): Facts;
  /** On the level, or in a zone or a region. Derived facts are set this way too. */
  setFacts(facts: Facts, areaId?: string): void;
  /** Goes up with each `setFacts` that changes something. Not saved. */
  readonly factsVersion: number;
  zoneAt(at: Point): string;
  /** The zone and then the regions that hold a point, with the facts that each now sets. */
  areasAt(at: Point): Area[];
  distanceToFact(at: Point, fact: string, value: Facts[string]): number;

  /** What blocks the view, such as `a wall` or `the door gate`, or `undefined` if nothing does. */
  sightBlocker(from: Point, to: Point): string | undefined;
  /** How many walls, closed doors and floors a sound must pass. */
  soundBarriers(from: Point, to: Point): number;
  /** The parts that answer those questions, for drawing what can be seen. */
  readonly scenery: Scenery;
  /** The height of the floor or stair at or below a point. */
  groundHeight(at: Point): number;

  isOpen(door: string): boolean;
  setDoor(door: string, open: boolean): void;
  lights(): LightView[];
  /** Adds, moves, lights or puts out a light. Carried ones are moved every tick. */
  putLight(light: LightView): void;
  light(id: string): LightView | undefined;
  removeLight(id: string): void;

  /** There is room to stand there. */
  isWalkable(at: Point, terrain?: Terrain): boolean;
  /** He could walk from one point to within `within` metres of the other. Cheap once asked. */
  canReach(from: Point, to: Point, within: number, terrain?: Terrain): boolean;
  findPath(from: Point, to: Point, terrain?: Terrain): Point[] | undefined;
  routes(terrain?: Terrain): Routes;
  /** Goes up when a door or a fact changes where anyone can walk. Not saved. */
  readonly waysVersion: number;

  /** Only what has changed since the level began. */
  save(): Json;
}

export interface SpaceOptions {
  pack: Pack;
  level: Level;
  /** Ids that the level no longer has are dropped. */
  saved?: Json;
  ray?: RayHook;
  path?: PathHook;
  /** The built-in pathfinding. With neither this nor `path`, people walk only in straight lines. */
  navigation?: Navigation;
}

export interface Walk {
  to: Point;
  /** He has arrived once he is this near, with nothing between. */
  within: number;
  gait: Gait;
  speed: number;
  turnRate: number;
}

/** One body that moves. It has at most one order, and a new one replaces the old. */
export interface Walker<Owner> {
  readonly owner: Owner;
  readonly at: Point;
  readonly facing: number;
  /** Left out while he stands. */
  readonly gait: Gait | undefined;
  /** His latest order's id, unique in the world, and how it stands. */
  readonly order: number;
  readonly outcome: 'open' | 'arrived' | 'failed';
  /** If the goal is out of reach he goes as near as he can, and then fails. Returns the order's id. */
  walk(walk: Walk): number;
  turn(facing: number, turnRate: number): number;
  halt(): void;
  place(at: Point, facing: number): void;
  /** Others walk through someone who is not solid. */
  setSolid(solid: boolean): void;
  path(): Point[];
  /** From 0 at the tick before last to 1 at the last. */
  pose(share: number): { at: Point; facing: number };
  save(): Json;
}

export interface WalkerOptions<Owner> {
  owner: Owner;
  /** Unique and lasting. Everything that depends on order goes by it. */
  serial: number;
  at: Point;
  facing: number;
  terrain: Terrain;
  /** Never steps aside. */
  fixed: boolean;
  saved?: Json;
}

/** Moves everyone, or hands the orders to the game. */
export interface Motion<Owner> {
  /** Whose path is being found just now. */
  readonly seeker: Owner | undefined;
  add(options: WalkerOptions<Owner>): Walker<Owner>;
  remove(walker: Walker<Owner>): void;
  /** One tick. */
  step(): void;
  /** Owners within a horizontal distance, which may be `Infinity`, in order of serial. */
  near(at: Point, radius: number): Owner[];
  /** The level is not the one that saved paths were found in, so each is checked at the next tick. */
  levelEdited(): void;
  /** The game's answer to an order. */
  answer(order: number, outcome: 'arrived' | 'failed'): void;
  save(): Json;
}

export interface MotionOptions<Owner> {
  space: Space;
  saved?: Json;
  /** Called from `step` or `answer` when an order arrives or fails. */
  onOrderEnd(owner: Owner): void;
  /** Given when the game moves the guards. Open orders are announced again after a restore. */
  announce?(owner: Owner, order: number, details: OrderDetails): void;
}
