import { toPoint } from '../../geometry/point.ts';
import { magnitude } from '../../geometry/segment.ts';
import type { OrderDetails } from '../../model/events.ts';
import type { Route, Walker, WalkerOptions } from '../types.ts';
import { BaseMotion } from './base.ts';
import type { Mover, Trip } from './mover.ts';

/** Hands each order to the game, with a path if one is known, and waits for its answer. */
export class GameMotion<Owner> extends BaseMotion<Owner> {
  private readonly open = new Map<number, Mover<Owner>>();
  /** Restored with an order that the game must be given again. */
  private restored: Mover<Owner>[] = [];

  step(): void {
    for (const mover of this.restored.splice(0)) {
      // The game may have taken him any way since the path was found.
      if (mover.trip) this.repath(mover, mover.trip);
      else this.announceOrder(mover);
    }
    this.findPaths();
    this.tick += 1;
  }

  answer(order: number, outcome: 'arrived' | 'failed'): void {
    const mover = this.open.get(order);
    if (!mover) return;
    const { trip, routes } = mover;
    // A path to a goal that is out of reach ends short of it.
    const fellShort =
      trip && !trip.arrives && !trip.needs && !routes.hasArrived(mover.at, trip.to, trip.within);
    this.open.delete(order);
    mover.finish(fellShort ? 'failed' : outcome);
    this.options.onOrderEnd(mover.owner);
  }

  override add(options: WalkerOptions<Owner>): Mover<Owner> {
    const mover = super.add(options);
    if (mover.outcome !== 'open') return mover;
    this.open.set(mover.order, mover);
    this.restored.push(mover);
    return mover;
  }

  override remove(walker: Walker<Owner>): void {
    super.remove(walker);
    this.forget(walker as Mover<Owner>);
  }

  override ordered(mover: Mover<Owner>): number {
    this.forget(mover);
    mover.order = super.ordered(mover);
    if (mover.outcome === 'open') this.open.set(mover.order, mover);
    this.announceOrder(mover);
    return mover.order;
  }

  override placed(mover: Mover<Owner>): void {
    super.placed(mover);
    if (mover.trip) dropPassed(mover, mover.trip);
  }

  protected give(mover: Mover<Owner>, trip: Trip, { points, arrives }: Route): void {
    const { routes } = mover;
    const isUnknown = !routes.knowsWayFrom(mover.at);
    trip.path = mover.fixed ? [] : [...points];
    trip.arrives = mover.fixed ? arrives && points.length === 0 : arrives || isUnknown;
    if (trip.path.length > 0 || (isUnknown && !arrives && !mover.fixed)) {
      this.announceOrder(mover);
      return;
    }
    this.announce(mover, { kind: 'stop' });
    this.answer(mover.order, trip.arrives ? 'arrived' : 'failed');
  }

  private forget(mover: Mover<Owner>): void {
    this.open.delete(mover.order);
    if (this.restored.length > 0) this.restored = this.restored.filter((each) => each !== mover);
  }

  private announceOrder(mover: Mover<Owner>): void {
    const { trip, turning } = mover;
    if (turning) this.announce(mover, { kind: 'turn', ...turning });
    else if (!trip) this.announce(mover, { kind: 'stop' });
    else if (!trip.needs) {
      const { within, gait, speed } = trip;
      const path = trip.path.length > 0 ? { path: mover.path() } : {};
      this.announce(mover, { kind: 'move', to: toPoint(trip.to), within, gait, speed, ...path });
    }
  }

  private announce(mover: Mover<Owner>, details: OrderDetails): void {
    this.options.announce?.(mover.owner, mover.order, details);
  }
}

/** A corner counts as passed once the game has brought him this near. */
const CORNER_REACH = 0.5;

function dropPassed({ track }: Mover, { path }: Trip): void {
  const [corner, next] = path;
  if (corner && next && magnitude(corner[0] - track.x, corner[1] - track.y) < CORNER_REACH) {
    path.shift();
  }
}
