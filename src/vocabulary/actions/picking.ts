import { ahead, bearing, byDistance } from '../../geometry/point.ts';
import { routeName, routeOf } from '../../mission/duty.ts';
import type { Guard } from '../../mission/guard.ts';
import type { Landmark, PlacedGuard } from '../../model/level.ts';
import type { Mark } from '../../model/views.ts';
import { type Action, defineAction } from '../define.ts';
import { canStandAt, nearestReachable } from '../reach.ts';

/** Random points to try before giving up on finding one with room to stand. */
const TRIES = 8;
/** Turns from straight away, in the order that someone fleeing tries them. */
const ESCAPE_TURNS = [0, 35, -35, 70, -70, 105, -105];

function pick(guard: Guard, mark: Mark | undefined): boolean {
  if (!mark) return guard.fails('there was none that he could go to');
  guard.setTarget(mark);
  return true;
}

function pickLandmark(guard: Guard, kind: string, places: Landmark[]): boolean {
  const place = nearestReachable(guard, places);
  return pick(guard, place && { kind, id: place.id, at: place.at });
}

export const pickWaypoint: Action = defineAction({
  name: 'pickWaypoint',
  mayFail: true,
  description: 'Makes the next point of his route his target. Fails if he has no route.',
  run(guard) {
    const route = routeOf(guard);
    const waypoint = route[guard.state.waypoint % route.length];
    if (!waypoint) return guard.fails('he has no route');
    const { at, pause, facing } = waypoint;
    return pick(guard, { kind: 'waypoint', id: routeName(guard), at, pause, facing });
  },
});

export const passWaypoint: Action = defineAction({
  name: 'passWaypoint',
  description: 'Counts that point as done. Until then, he returns to it after any interruption.',
  run(guard) {
    const { state } = guard;
    const { kind, id } = state.target ?? {};
    state.visits = undefined;
    // A new route starts at its first point, whatever he had reached on the old one.
    if (kind === 'waypoint' && id !== routeName(guard)) return;
    state.waypoint = (state.waypoint + 1) % Math.max(1, routeOf(guard).length);
  },
});

/** On a route, those whose posts are nearest to the point that he has reached. */
function wardsOf(guard: Guard): PlacedGuard[] {
  const { mission, placed, state } = guard;
  const route = routeOf(guard);
  const here = route[state.waypoint % route.length];
  return mission.wards
    .of(placed)
    .filter(({ id }) => mission.guards.has(id))
    .filter(({ id, at }) =>
      here ? byDistance(route, at)[0] === here : placed.checksOn.includes(id),
    );
}

export const pickWard: Action = defineAction({
  name: 'pickWard',
  mayFail: true,
  description:
    'Targets the post of a guard whom he checks on. On a route: each that is nearest to this ' +
    'waypoint, once, until `passWaypoint`. With no route: those in his `checksOn`, in turn.',
  run(guard) {
    const { state } = guard;
    const wards = wardsOf(guard);
    const visits = state.visits ?? 0;
    const ward = wards[routeOf(guard).length > 0 ? visits : visits % wards.length];
    if (ward) state.visits = visits + 1;
    return pick(guard, ward && { kind: 'ward', id: ward.id, at: ward.at });
  },
});

export const pickStroll: Action = defineAction({
  name: 'pickStroll',
  mayFail: true,
  description: 'Targets a random point near his post. Fails if he may not wander.',
  params: {
    radius: { type: 'number', optional: true, description: 'Metres. By default, his `wander`.' },
  },
  run(guard, { radius = guard.placed.wander }) {
    for (let attempt = 0; radius && attempt < TRIES; attempt++) {
      const at = ahead(guard.post, guard.random() * 360, Math.sqrt(guard.random()) * radius);
      if (canStandAt(guard, at)) return pick(guard, { kind: 'stroll', at });
    }
    return guard.fails(radius ? 'he found nowhere to stroll to' : 'he may not wander');
  },
});

export const pickEscape: Action = defineAction({
  name: 'pickEscape',
  mayFail: true,
  description: 'Targets a point away from his interest. Fails if he is cornered.',
  params: { distance: { type: 'number', description: 'How far to go, in metres.' } },
  run(guard, { distance }) {
    const threat = guard.state.interest?.at ?? ahead(guard.at, guard.facing, 1);
    const away = bearing(threat, guard.at);
    const at = [distance, distance / 2, distance / 4]
      .flatMap((length) => ESCAPE_TURNS.map((turn) => ahead(guard.at, away + turn, length)))
      .find((point) => canStandAt(guard, point));
    return pick(guard, at && { kind: 'escape', at });
  },
});

export const pickExit: Action = defineAction({
  name: 'pickExit',
  mayFail: true,
  description: "Targets the nearest of the level's exits that he can reach.",
  run: (guard) => pickLandmark(guard, 'exit', guard.mission.level.exits),
});

export const pickPost: Action = defineAction({
  name: 'pickPost',
  mayFail: true,
  description: 'Targets the nearest reinforcement post that he can reach.',
  run: (guard) => pickLandmark(guard, 'post', guard.mission.level.posts),
});
