import { isWithin } from '../../geometry/point.ts';
import { isDismissed as isOffDuty, routeName, routeOf } from '../../mission/duty.ts';
import { openErrandOf } from '../../mission/response/signals.ts';
import { canAnswer } from '../../mission/response/word.ts';
import { isInPlainView } from '../../mission/roster.ts';
import { thingOf } from '../../mission/things.ts';
import { type Condition, defineCondition } from '../define.ts';

export const fact: Condition = defineCondition({
  name: 'fact',
  description: 'A fact has a value at his post.',
  params: {
    name: { type: 'fact', description: 'Which fact.' },
    value: { type: 'value', default: true, description: 'The value.' },
  },
  wakesOn: ['facts'],
  test: ({ facts }, { name, value }) => (facts[name] ?? null) === value,
});

export const atLeast: Condition = defineCondition({
  name: 'atLeast',
  description: "A number, usually one of his archetype's, is at least another.",
  params: {
    value: { type: 'number', description: 'The number.' },
    least: { type: 'number', default: 1, description: 'The least that it may be.' },
  },
  wakesOn: ['facts'],
  test: (_guard, { value, least }) => value >= least,
});

export const chance: Condition = defineCondition({
  name: 'chance',
  description: 'Holds at random, from his own seeded stream.',
  params: { share: { type: 'number', description: 'How often, from 0 to 1.' } },
  test: (guard, { share }) => guard.random() < share,
});

export const hasRoute: Condition = defineCondition({
  name: 'hasRoute',
  description: 'The level gives him a route under the present facts.',
  wakesOn: ['facts'],
  test: (guard) => routeOf(guard).length > 0,
});

export const routeChanged: Condition = defineCondition({
  name: 'routeChanged',
  description: 'His target is a point of a route that is no longer his.',
  wakesOn: ['facts', 'interest'],
  test(guard) {
    const { target } = guard.state;
    return target?.kind === 'waypoint' && target.id !== routeName(guard);
  },
});

export const isDismissed: Condition = defineCondition({
  name: 'isDismissed',
  description: 'His `when` no longer holds, or he is a reinforcement who does not stay on.',
  wakesOn: ['facts'],
  test: isOffDuty,
});

export const isNear: Condition = defineCondition({
  name: 'isNear',
  description: 'A place is this near to him, or to another place.',
  params: {
    place: { type: 'place', description: 'Which place.' },
    distance: { type: 'number', description: 'Metres.' },
    of: { type: 'place', optional: true, description: 'What to measure from, if not himself.' },
  },
  test(guard, { place, distance, of }) {
    const from = of ? guard.markOf(of)?.at : guard.at;
    const to = guard.markOf(place)?.at;
    return from !== undefined && to !== undefined && isWithin(from, to, distance);
  },
});

export const isWayClear: Condition = defineCondition({
  name: 'isWayClear',
  description:
    'He could walk to a place in a straight line, and so without taking his eyes off it.',
  params: {
    place: { type: 'place', description: 'Which place.' },
    within: { type: 'number', default: 0, description: 'He would stop this many metres short.' },
  },
  test(guard, { place, within }) {
    const { space, at, archetype } = guard;
    const to = guard.markOf(place)?.at;
    return to !== undefined && space.routes(archetype.movement).isStraight(at, to, within);
  },
});

export const hasCompany: Condition = defineCondition({
  name: 'hasCompany',
  description:
    'Another guard is on his feet nearby. Those whose charts ignore `told` do not count.',
  params: { distance: { type: 'number', description: 'Metres.' } },
  test: (guard, { distance }) => guard.comrades(distance).some((other) => canAnswer(other, 'told')),
});

export const hasErrand: Condition = defineCondition({
  name: 'hasErrand',
  description: 'He has yet to sound the device that he claimed, or to reach a post as a runner.',
  test: (guard) => openErrandOf(guard) !== undefined,
});

export const isRunner: Condition = defineCondition({
  name: 'isRunner',
  description: 'He is to run to a post for help, and has not yet got there.',
  test(guard) {
    const errand = openErrandOf(guard);
    return errand !== undefined && errand.device === undefined;
  },
});

export const isHidden: Condition = defineCondition({
  name: 'isHidden',
  description: 'He is down, and his body has been hidden.',
  wakesOn: ['facts'],
  test: ({ mission, id }) => thingOf(mission, id)?.hidden === true,
});

export const isWatched: Condition = defineCondition({
  name: 'isWatched',
  description: "He is in an intruder's plain view, so the player would see him vanish.",
  test: ({ mission, at }) => isInPlainView(mission, at),
});
