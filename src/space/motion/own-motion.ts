import { distance, type Point } from '../../geometry/point.ts';
import { SPACING, SQUEEZE } from '../body.ts';
import type { Route, WalkerOptions } from '../types.ts';
import type { Routes } from '../walking/routes.ts';
import { BaseMotion } from './base.ts';
import { jostle } from './jostle.ts';
import { makeWay } from './make-way.ts';
import type { Mover, Trip } from './mover.ts';
import { outcomeOf, stride, turnOnSpot } from './stride.ts';

/** Ticks between tries to get back to a place that someone else has taken. */
const TRIES_HOME_EVERY = 30;

/** Moves everyone itself. A tick attends only to those whose stretch has ended or who have company. */
export class OwnMotion<Owner> extends BaseMotion<Owner> {
  private readonly ended: Owner[] = [];

  step(): void {
    const { roster, ended } = this;
    this.findPaths();
    roster.gather(this.tick);
    const tick = ++this.tick;
    for (let mover = roster.nextDue(tick); mover; mover = roster.nextDue(tick, mover)) {
      this.advance(mover);
    }
    roster.tickPassed();
    if (ended.length > 0) for (const owner of ended.splice(0)) this.options.onOrderEnd(owner);
  }

  /** There are no orders for the game to answer. */
  answer(): void {}

  override add(options: WalkerOptions<Owner>): Mover<Owner> {
    const mover = super.add(options);
    // He was saved while the game was moving him.
    if (mover.outcome === 'open' && mover.due === 0) this.placed(mover);
    return mover;
  }

  override ordered(mover: Mover<Owner>): number {
    this.roster.schedule(mover, this.tick + 1);
    return super.ordered(mover);
  }

  override placed(mover: Mover<Owner>): void {
    super.placed(mover);
    if (mover.trip) this.repath(mover, mover.trip);
    this.roster.schedule(mover, this.tick + 1);
  }

  protected give(mover: Mover<Owner>, trip: Trip, { points, arrives }: Route): void {
    const canWalk = !mover.fixed && trip.speed > 0;
    mover.track.stopAt(this.tick);
    trip.path = canWalk ? [...points] : [];
    trip.arrives = arrives && (canWalk || points.length === 0);
    this.roster.schedule(mover, this.tick + 1);
  }

  private advance(mover: Mover<Owner>): void {
    const { track, trip, routes } = mover;
    track.stopAt(this.tick - 1);
    if (trip) this.walk(mover, trip, routes);
    else this.stand(mover, routes);
    if (mover.company.length > 0) mover.company.length = 0;

    const isMoving = track.until >= this.tick;
    if (isMoving) this.roster.allowFor(mover);
    if (mover.outcome === 'open' || (mover.home && isMoving)) {
      this.roster.schedule(mover, Math.max(track.until, this.tick) + 1);
    } else this.roster.schedule(mover, mover.home ? this.tick + TRIES_HOME_EVERY : 0);
  }

  private walk(mover: Mover<Owner>, trip: Trip, routes: Routes): void {
    const { tick } = this;
    const isAlone = mover.company.length === 0;
    const upshot = isAlone && !trip.strayed ? stride(mover, trip, tick) : jostle(mover, trip, tick);
    if (upshot === 'lost') this.repath(mover, trip);
    else if (upshot) {
      const hasArrived = upshot === 'settled' && trip.arrives;
      if (hasArrived) mover.home = takenPlace(mover, trip, routes);
      this.end(mover, hasArrived ? 'arrived' : 'failed');
      return;
    }
    // Those round him go by the end of his stretch.
    if (!isAlone) mover.track.stopAt(tick);
    const outcome = mover.track.until > tick ? undefined : outcomeOf(mover, trip, routes);
    if (outcome) this.end(mover, outcome);
  }

  private stand(mover: Mover<Owner>, routes: Routes): void {
    const { track, turning } = mover;
    const to = mover.company.length > 0 || mover.home ? makeWay(mover, routes) : undefined;
    if (turning) {
      const most = mover.home || to ? 1 : Infinity;
      const isDone = turnOnSpot(track, turning.facing, turning.turnRate, this.tick, most);
      if (isDone || turning.turnRate <= 0) this.end(mover, isDone ? 'arrived' : 'failed');
    } else if (to) track.begin(this.tick, 1);
    if (to) track.moveTo(to[0], to[1], to[2], 1);
  }

  private end(mover: Mover<Owner>, outcome: 'arrived' | 'failed'): void {
    if (mover.trip) mover.settledAt = mover.trip.to;
    mover.finish(outcome);
    this.ended.push(mover.owner);
  }
}

/** The exact spot that he was sent to, if he stopped beside it. He steps in once it is free. */
function takenPlace(mover: Mover, { path, within }: Trip, { footing }: Routes): Point | undefined {
  const [end] = path;
  if (!end || path.length > 1 || within >= SPACING) return undefined;
  const { at } = mover;
  return distance(at, end) < 2 * SPACING && footing.isClear(at, end, SQUEEZE) ? end : undefined;
}
