import type { Point } from '../../geometry/point.ts';
import type { Json } from '../../model/basics.ts';
import type { Motion, MotionOptions, Route, Space, Walker, WalkerOptions } from '../types.ts';
import { type Director, Mover, type Trip } from './mover.ts';
import { Requests } from './requests.ts';
import { Roster } from './roster.ts';

type SavedMotion = { tick: number; orders: number; waysChanged: boolean };

/** What is the same whoever does the moving: who there is, their orders and their paths. */
export abstract class BaseMotion<Owner> implements Motion<Owner>, Director<Owner> {
  tick: number;
  readonly space: Space;
  protected readonly options: MotionOptions<Owner>;
  protected readonly roster = new Roster<Owner>();
  private readonly requests: Requests<Owner>;
  private orders: number;
  private waysVersion: number;

  constructor(options: MotionOptions<Owner>) {
    const saved = options.saved as SavedMotion | undefined;
    this.options = options;
    this.space = options.space;
    this.tick = saved?.tick ?? 0;
    this.orders = saved?.orders ?? 0;
    this.waysVersion = saved?.waysChanged ? -1 : options.space.waysVersion;
    this.requests = new Requests((mover, trip, route) => this.give(mover, trip, route));
  }

  abstract step(): void;
  abstract answer(order: number, outcome: 'arrived' | 'failed'): void;
  protected abstract give(mover: Mover<Owner>, trip: Trip, route: Route): void;

  get seeker(): Owner | undefined {
    return this.requests.serving?.owner;
  }

  add(options: WalkerOptions<Owner>): Mover<Owner> {
    const mover = new Mover(this, options);
    this.roster.add(mover);
    if (mover.trip?.needs) this.requests.add(mover);
    return mover;
  }

  remove(walker: Walker<Owner>): void {
    const mover = walker as Mover<Owner>;
    mover.track.stopAt(this.tick);
    this.roster.remove(mover);
    this.requests.remove(mover);
  }

  near(at: Point, radius: number): Owner[] {
    return this.roster.near(at, radius, this.tick);
  }

  levelEdited(): void {
    this.waysVersion = -1;
  }

  ordered(mover: Mover<Owner>): number {
    if (mover.trip) this.requests.add(mover);
    return ++this.orders;
  }

  placed(mover: Mover<Owner>): void {
    this.roster.placed(mover);
  }

  save(): Json {
    const waysChanged = this.waysVersion !== this.space.waysVersion;
    return { tick: this.tick, orders: this.orders, waysChanged } satisfies SavedMotion;
  }

  protected findPaths(): void {
    if (this.waysVersion !== this.space.waysVersion) this.reconsider();
    this.requests.serve(this.tick, this.roster.movers.length);
  }

  /** He stops until he has a new path. */
  protected repath(mover: Mover<Owner>, trip: Trip): void {
    mover.track.stopAt(this.tick);
    trip.path = [];
    trip.needs = 'look';
    trip.since ??= this.tick;
    this.requests.add(mover);
  }

  /** A way may have closed ahead of someone, or opened for someone who had none. */
  private reconsider(): void {
    this.waysVersion = this.space.waysVersion;
    for (const mover of this.roster.movers) {
      const { trip } = mover;
      if (!trip) continue;
      const isOpen = mover.routes.isOpen(mover.at, trip.path);
      if (!isOpen || (!trip.arrives && !trip.needs)) this.repath(mover, trip);
    }
  }
}
