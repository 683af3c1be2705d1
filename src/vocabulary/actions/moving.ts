import { distance, isWithin, type Point } from '../../geometry/point.ts';
import type { Guard } from '../../mission/guard.ts';
import type { Gait } from '../../model/basics.ts';
import { toTicks } from '../../model/time.ts';
import { type Action, defineAction } from '../define.ts';

/** Metres. A goal that has moved less than this is not worth a new path. */
const DRIFT = 0.5;
/** Ticks between looks at something that wakes nobody, such as a partner's position. */
const GLANCE = 15;

type Walking = [order: number, x: number, y: number, z: number];

function isThere({ at, space }: Guard, goal: Point, within: number): boolean {
  if (Math.abs(at[2] - goal[2]) > 1) return false;
  if (isWithin(at, goal, 0.01)) return true;
  return isWithin(at, goal, within) && !space.sightBlocker(at, goal);
}

function setOff(
  guard: Guard,
  goal: Point,
  gait: Gait,
  within: number,
): boolean | { kept: Walking } {
  if (isThere(guard, goal, within)) return true;
  if (guard.archetype.movement.fixed) return guard.fails('he never leaves his place');
  return { kept: [guard.walkTo(goal, { gait, within }), goal[0], goal[1], goal[2]] };
}

export const moveTo: Action = defineAction({
  name: 'moveTo',
  mayFail: true,
  description:
    'Goes to a place, round walls and people, and follows an interest that moves. ' +
    'Fails if he cannot get there, having gone as near as he can.',
  params: {
    place: { type: 'place', description: 'Where to go.' },
    gait: { type: 'gait', default: 'walk', description: 'How fast.' },
    within: { type: 'number', default: 0, description: 'He stops this many metres short.' },
  },
  wakesOn: ['order', 'interest'],

  run(guard, { place, gait, within }) {
    const mark = guard.markOf(place);
    return mark ? setOff(guard, mark.at, gait, within) : guard.fails(`he has no ${place}`);
  },
  update(guard, { place, gait, within }, walking: Walking) {
    const [order, ...ordered] = walking;
    const result = guard.resultOf(order);
    // A partner's steps wake nobody, so he is sought where he was.
    const goal = place === 'partner' ? ordered : guard.markOf(place)?.at;
    if (!goal) return guard.fails(`he has no ${place} any more`);
    if (result === false) return guard.fails('he could not get there');
    const drift = distance(goal, ordered) + Math.abs(goal[2] - ordered[2]);
    return drift > DRIFT ? setOff(guard, goal, gait, within) : (result ?? { kept: walking });
  },
  exit: (guard, _args, walking) => guard.cancel(walking?.[0]),
});

export const awaitPartner: Action = defineAction({
  name: 'awaitPartner',
  mayFail: true,
  description: 'Waits for his partner to catch up. Succeeds at once if he has none on his feet.',
  params: {
    within: { type: 'number', description: 'How near is near enough, in metres.' },
    patience: { type: 'number', description: 'Seconds until he fails.' },
  },
  wakesOn: [],

  run(guard, { within, patience }) {
    const { tick } = guard;
    return isWithPartner(guard, within) || waitAGlance(tick, tick + toTicks(patience));
  },
  update(guard, { within }, [next, limit]: [number, number]) {
    const { tick } = guard;
    if (tick < next) return { kept: [next, limit], until: next };
    return isWithPartner(guard, within) || (tick < limit && waitAGlance(tick, limit));
  },
});

function isWithPartner(guard: Guard, within: number): boolean {
  const partner = guard.markOf('partner');
  return !partner || isWithin(guard.at, partner.at, within);
}

function waitAGlance(tick: number, limit: number): { kept: [number, number]; until: number } {
  return { kept: [tick + GLANCE, limit], until: tick + GLANCE };
}

export const leave: Action = defineAction({
  name: 'leave',
  description: 'Takes him out of the level at the end of this tick.',
  run(guard) {
    guard.mission.leaving.add(guard);
  },
});
