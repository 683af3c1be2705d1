import { distance, type Point } from '../geometry/point.ts';
import { TICKS_PER_SECOND, toTicks } from '../model/time.ts';
import type { Mission } from './mission.ts';
import type { Deed, Thing } from './state.ts';

type NewThing = Omit<Thing, 'id' | 'since' | 'noticedBy'> & { id?: string };

export function addThing({ state }: Mission, thing: NewThing): Thing {
  const id = thing.id ?? `${thing.kind}:${++state.counters.thing}`;
  const added = { ...thing, id, since: state.tick, noticedBy: [] };
  state.things.push(added);
  return added;
}

export function thingOf({ state }: Mission, id: string | undefined): Thing | undefined {
  return state.things.find((thing) => thing.id === id);
}

export function removeThings({ state }: Mission, which: (thing: Thing) => boolean): void {
  if (state.things.some(which)) state.things = state.things.filter((thing) => !which(thing));
}

export function isBody(thing: Thing): boolean {
  return thing.state !== undefined;
}

/** From 1 when new to 0 when gone. It is `undefined` for something that stays. */
export function freshnessOf({ pack, tick }: Mission, thing: Thing): number | undefined {
  const lasts = pack.things[thing.kind]?.lasts;
  return lasts === undefined ? undefined : 1 - (tick - thing.since) / Math.max(1, toTicks(lasts));
}

/** Moves and fades things for one tick, and returns the deeds whose projectiles have landed. */
export function advanceThings(mission: Mission): Deed[] {
  const landed: Deed[] = [];
  const spent = new Set<Thing>();
  for (const thing of mission.state.things) {
    const { flight } = thing;
    if (thing.worn) thing.at = mission.guard(thing.guard)?.at ?? thing.at;
    if (flight) {
      const share = flight.speed / TICKS_PER_SECOND / distance(thing.at, flight.to);
      if (share < 1) thing.at = between(thing.at, flight.to, share);
      else {
        landed.push(flight.deed);
        spent.add(thing);
      }
    } else if ((freshnessOf(mission, thing) ?? 1) <= 0) spent.add(thing);
  }
  if (spent.size > 0) removeThings(mission, (thing) => spent.has(thing));
  return landed;
}

function between(from: Point, to: Point, share: number): Point {
  const along = (axis: 0 | 1 | 2): number => from[axis] + (to[axis] - from[axis]) * share;
  return [along(0), along(1), along(2)];
}

export function setHidden(mission: Mission, thing: Thing, hidden: boolean): void {
  thing.hidden = hidden || undefined;
  mission.guard(thing.guard)?.mind.stir('facts');
}
