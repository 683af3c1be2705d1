import { isWithin, type Point } from '../../geometry/point.ts';
import type { Route } from '../types.ts';
import type { Routes } from '../walking/routes.ts';
import type { Mover, Trip } from './mover.ts';

/** Cells searched in a tick, after which the rest wait. A large world is allowed more. */
const WORK_PER_TICK = 200;
const WORK_PER_MOVER = 0.1;
/** What a search costs besides its cells. */
const WORK_PER_SEARCH = 25;

/** Those who set out for one goal in one tick, from this near together, share a search. */
const SHARES_WITHIN = 6;

interface Search {
  routes: Routes;
  from: Point;
  trip: Trip;
  route: Route;
}

/** Those who want a path. Searches are rationed by count, never by time, oldest first. */
export class Requests<Owner> {
  /** Whose path is being found just now. */
  serving?: Mover<Owner>;
  private readonly waiting = new Set<Mover<Owner>>();
  private readonly deliver: (mover: Mover<Owner>, trip: Trip, route: Route) => void;

  constructor(deliver: (mover: Mover<Owner>, trip: Trip, route: Route) => void) {
    this.deliver = deliver;
  }

  add(mover: Mover<Owner>): void {
    this.waiting.add(mover);
  }

  remove(mover: Mover<Owner>): void {
    this.waiting.delete(mover);
  }

  /** Answers them from where they stood after a tick. */
  serve(tick: number, population: number): void {
    if (this.waiting.size === 0) return;
    let budget = WORK_PER_TICK + WORK_PER_MOVER * population;
    const searched: Search[] = [];
    for (const mover of [...this.waiting].sort(byPatience)) {
      const { trip } = mover;
      if (!trip?.needs) {
        this.waiting.delete(mover);
        continue;
      }
      const lead = searched.find((search) => isAlike(search, mover, trip, tick));
      if (trip.needs === 'search' && budget <= 0 && !lead) continue;

      const { routes } = mover;
      const from = mover.track.pointAt(tick);
      let route = routes.plain(from, trip.to, trip.within);
      trip.needs = 'search';
      if (!route && lead?.routes === routes) route = routes.joining(from, lead.route);
      if (!route && budget > 0) {
        this.serving = mover;
        route = routes.search(from, trip.to, trip.within);
        this.serving = undefined;
        budget -= WORK_PER_SEARCH + route.work;
        searched.push({ routes, from, trip, route });
      }
      if (!route) continue;

      trip.needs = trip.since = undefined;
      this.waiting.delete(mover);
      this.deliver(mover, trip, route);
    }
  }
}

function isAlike(
  { from, trip: { to, within } }: Search,
  { track }: Mover,
  trip: Trip,
  tick: number,
): boolean {
  const isSameGoal = within === trip.within && to.every((value, axis) => value === trip.to[axis]);
  return isSameGoal && isWithin(from, track.pointAt(tick), SHARES_WITHIN);
}

function byPatience(a: Mover, b: Mover): number {
  return (a.trip?.since ?? 0) - (b.trip?.since ?? 0) || a.serial - b.serial;
}
