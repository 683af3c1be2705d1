import { distance, type Point, toPoint } from '../../geometry/point.ts';
import { magnitude } from '../../geometry/segment.ts';
import type { Gait, Json } from '../../model/basics.ts';
import type { Space, Terrain, Walk, Walker, WalkerOptions } from '../types.ts';
import type { Routes } from '../walking/routes.ts';
import { type SavedTrack, Track } from './track.ts';

/** A walk in progress. It is plain data, and is saved as it is. */
export interface Trip extends Walk {
  /** The corners still to come. He keeps to an old path while he waits for a new one. */
  path: Point[];
  /** The path ends within reach of the goal. */
  arrives: boolean;
  /** He wants a path: `look` if a straight line has yet to be tried, and `search` if it failed. */
  needs?: 'look' | 'search';
  /** The tick since which he has wanted it. */
  since?: number;
  /** Given once others have put him off his line. */
  strayed?: {
    /** The least that he has had left to walk, and the ticks since that last fell. */
    best: number;
    stalled: number;
    /** Ticks of impatience. It builds while he is held up, and ebbs as he gets on. */
    urge: number;
  };
}

export interface Turn {
  facing: number;
  turnRate: number;
}

/** What a mover tells the motion that he belongs to. */
export interface Director<Owner> {
  readonly tick: number;
  readonly space: Space;
  /** He has a new order, or none. Returns its id. */
  ordered(mover: Mover<Owner>): number;
  placed(mover: Mover<Owner>): void;
}

interface SavedMover {
  track: SavedTrack;
  order: number;
  failed?: true;
  trip?: Trip;
  turning?: Turn;
  home?: Point;
  settledAt?: Point;
  passable?: true;
  due?: number;
}

export class Mover<Owner = unknown> implements Walker<Owner> {
  readonly owner: Owner;
  readonly serial: number;
  readonly fixed: boolean;
  readonly track: Track;
  order = 0;
  outcome: 'open' | 'arrived' | 'failed' = 'arrived';
  trip: Trip | undefined;
  turning: Turn | undefined;
  solid = true;
  /** Where he belongs, while he stands aside for someone. */
  home: Point | undefined;
  /** The goal by which he stands. Others who are sent there settle next to him. */
  settledAt: Point | undefined;
  /** The next tick in which he needs attention, or 0. */
  due = 0;
  /** His place in the roster. */
  slot = -1;
  /** Those who are close to him in this tick, in order of serial. */
  readonly company: Mover<Owner>[] = [];
  /** While he has company: the directions of his next corner and of his last, or zeros. */
  readonly aim = { x: Number.NaN, y: Number.NaN, lastX: Number.NaN, lastY: Number.NaN };
  private readonly director: Director<Owner>;
  private readonly terrain: Terrain;
  private knownRoutes: Routes | undefined;
  private waysVersion = -1;

  constructor(director: Director<Owner>, options: WalkerOptions<Owner>) {
    this.director = director;
    this.owner = options.owner;
    this.serial = options.serial;
    this.terrain = options.terrain;
    this.fixed = options.fixed;
    this.track = new Track(options.at, options.facing);
    if (options.saved) this.restore(options.saved as unknown as SavedMover);
  }

  get at(): Point {
    return this.track.pointAt(this.director.tick);
  }

  get facing(): number {
    return this.track.facingAt(this.director.tick);
  }

  get routes(): Routes {
    const { space } = this.director;
    if (!this.knownRoutes || this.waysVersion !== space.waysVersion) {
      this.knownRoutes = space.routes(this.terrain);
      this.waysVersion = space.waysVersion;
    }
    return this.knownRoutes;
  }

  get gait(): Gait | undefined {
    return this.trip?.gait;
  }

  walk({ to, within, gait, speed, turnRate }: Walk): number {
    const { path = [], since = this.director.tick, strayed } = this.trip ?? {};
    if (this.trip && strayed) strayed.best += distance(this.trip.to, to);
    const trip: Trip = {
      to: toPoint(to),
      within: Math.min(within, Number.MAX_SAFE_INTEGER) + 0,
      gait,
      speed: speed + 0,
      turnRate: turnRate + 0,
      path,
      arrives: false,
      needs: 'look',
      since,
      strayed,
    };
    return this.take(trip, undefined);
  }

  turn(facing: number, turnRate: number): number {
    return this.take(undefined, { facing: facing + 0, turnRate: turnRate + 0 });
  }

  halt(): void {
    if (this.outcome === 'open') this.take(undefined, undefined);
  }

  place(at: Point, facing: number): void {
    this.track.place(at, facing);
    this.home = this.settledAt = undefined;
    this.director.placed(this);
  }

  setSolid(solid: boolean): void {
    this.solid = solid;
    this.home = undefined;
  }

  path(): Point[] {
    return this.trip?.path.map(toPoint) ?? [];
  }

  pose(share: number): { at: Point; facing: number } {
    const tick = this.director.tick - 1 + share;
    return { at: this.track.pointAt(tick), facing: this.track.facingAt(tick) };
  }

  takeAim(): void {
    const { aim, track, trip } = this;
    const [next, last] = [trip?.path[0], trip?.path.at(-1)];
    aim.x = aim.y = aim.lastX = aim.lastY = 0;
    if (!next || !last) return;
    const toNext = magnitude(next[0] - track.x, next[1] - track.y) || 1;
    const toLast = magnitude(last[0] - track.x, last[1] - track.y) || 1;
    aim.x = (next[0] - track.x) / toNext;
    aim.y = (next[1] - track.y) / toNext;
    aim.lastX = (last[0] - track.x) / toLast;
    aim.lastY = (last[1] - track.y) / toLast;
  }

  /** Ends his order. */
  finish(outcome: 'arrived' | 'failed'): void {
    this.outcome = outcome;
    this.trip = this.turning = undefined;
  }

  save(): Json {
    const saved: SavedMover = { track: this.track.save(this.director.tick), order: this.order };
    if (this.outcome === 'failed') saved.failed = true;
    if (this.trip) saved.trip = copyOf(this.trip);
    if (this.turning) saved.turning = { ...this.turning };
    if (this.home) saved.home = toPoint(this.home);
    if (this.settledAt) saved.settledAt = toPoint(this.settledAt);
    if (!this.solid) saved.passable = true;
    if (this.due > this.director.tick) saved.due = this.due;
    return saved as unknown as Json;
  }

  private take(trip: Trip | undefined, turning: Turn | undefined): number {
    this.track.stopAt(this.director.tick);
    this.trip = trip;
    this.turning = turning;
    this.outcome = trip || turning ? 'open' : 'failed';
    if (trip) this.home = this.settledAt = undefined;
    this.order = this.director.ordered(this);
    return this.order;
  }

  private restore(saved: SavedMover): void {
    this.track.restore(saved.track);
    this.order = saved.order;
    this.trip = saved.trip && copyOf(saved.trip);
    this.turning = saved.turning && { ...saved.turning };
    this.outcome = saved.trip || saved.turning ? 'open' : saved.failed ? 'failed' : 'arrived';
    this.home = saved.home && toPoint(saved.home);
    this.settledAt = saved.settledAt && toPoint(saved.settledAt);
    this.solid = !saved.passable;
    this.due = saved.due ?? 0;
  }
}

function copyOf(trip: Trip): Trip {
  const { within, gait, speed, turnRate, arrives, needs, since, strayed } = trip;
  const path = trip.path.map(toPoint);
  const copy: Trip = { to: toPoint(trip.to), within, gait, speed, turnRate, path, arrives };
  if (needs) Object.assign(copy, { needs, since });
  if (strayed) copy.strayed = { ...strayed };
  return copy;
}
