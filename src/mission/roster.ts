import { byDistance, isWithin, type Point } from '../geometry/point.ts';
import type { PlacedGuard, Post } from '../model/level.ts';
import { releaseClaims } from './claims.ts';
import { listExpected, shouldServe } from './duty.ts';
import { Guard, type GuardOrigin } from './guard.ts';
import { carriedLightId, moveCarriedLight } from './lights.ts';
import type { Mission } from './mission.ts';
import { leaveIncident } from './response/incidents.ts';
import { removeThings } from './things.ts';

/** Beyond this, in metres, a player is taken not to notice someone come or go. */
const PLAIN_VIEW = 60;
/** Ticks between two of the level's guards walking in, so that they do not leave a post as one. */
const ENTRY_SPACING = 30;

/** Puts a guard, new or saved, on the mission's lists. */
export function enrol(mission: Mission, origin: GuardOrigin): Guard {
  const guard = new Guard(mission, origin);
  mission.guards.set(guard.id, guard);
  if (guard.archetype.light !== undefined) mission.lightBearers.add(guard);
  if (guard.state.tracks.length > 0) mission.watchful.add(guard);
  for (const { key } of guard.state.claims) mission.claims.set(key, guard);
  return guard;
}

export function postGuard(mission: Mission, placed: PlacedGuard, at?: Point): Guard {
  const guard = enrol(mission, { placed, at, serial: ++mission.state.counters.guard });
  guard.mind.start();
  moveCarriedLight(guard);
  return guard;
}

/** The same in play, when the game must be told. */
export function bringIn(mission: Mission, placed: PlacedGuard, at: Point = placed.at): Guard {
  mission.emit('guard-arrived', { guard: placed.id, archetype: placed.archetype, at });
  return postGuard(mission, placed, at);
}

export function takeOut(guard: Guard, { forGood }: { forGood: boolean }): void {
  const { mission, id, placed } = guard;
  mission.minds.remove(guard.mind);
  releaseClaims(guard);
  leaveIncident(guard);
  removeThings(mission, (thing) => thing.guard === id);
  mission.space.removeLight(carriedLightId(guard));
  mission.motion.remove(guard.walker);
  mission.guards.delete(id);
  for (const list of [mission.watchful, mission.lightBearers, mission.leaving]) list.delete(guard);
  mission.state.mail = mission.state.mail.filter(({ to }) => to !== id);

  // One who was merely off duty comes back when he is next wanted.
  if (mission.level.guards.includes(placed) && (forGood || shouldServe(mission, placed))) {
    mission.state.gone.push({ id, forGood });
  }
  mission.emit('guard-left', { guard: id });
}

export function isInPlainView({ state, space }: Mission, at: Point): boolean {
  return state.intruders.some(
    (intruder) => isWithin(intruder.at, at, PLAIN_VIEW) && !space.sightBlocker(intruder.at, at),
  );
}

/** Where a newcomer can appear: a post, best an unwatched one, or else his own place if unwatched. */
function entranceFor(mission: Mission, placed: PlacedGuard): Point | undefined {
  const terrain = mission.pack.archetypes[placed.archetype]?.movement;
  const leadsThere = ({ at }: Post): boolean => mission.space.canReach(at, placed.at, 1, terrain);
  const posts = terrain?.fixed ? [] : byDistance(mission.level.posts, placed.at).filter(leadsThere);
  const post = posts.find(({ at }) => !isInPlainView(mission, at)) ?? posts[0];
  return post?.at ?? (isInPlainView(mission, placed.at) ? undefined : placed.at);
}

export function admitExpected(mission: Mission): void {
  if (mission.tick % ENTRY_SPACING !== 0) return;
  const used = new Set<Point>();
  for (const placed of mission.expected) {
    const at = entranceFor(mission, placed);
    if (!at || used.has(at)) continue;
    used.add(at);
    bringIn(mission, placed, at);
  }
  if (used.size > 0) listExpected(mission);
}
