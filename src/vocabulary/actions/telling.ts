import { byDistance, isWithin } from '../../geometry/point.ts';
import { intrudersInView } from '../../mission/perception/tracks.ts';
import { isMereProgress } from '../../mission/reasons.ts';
import { alertZone } from '../../mission/response/signals.ts';
import { canAnswer, passWord } from '../../mission/response/word.ts';
import { type Action, defineAction } from '../define.ts';

const EVENT = { type: 'event', default: 'told', description: 'The event that they get.' } as const;

export const makeSound: Action = defineAction({
  name: 'makeSound',
  description:
    'Makes a sound, such as a shout. It carries his incident and the place of his interest.',
  params: { sound: { type: 'sound', description: 'Which sound.' } },
  run({ mission, state, id, at }, { sound }) {
    const { incident, interest, lastTransition: follows } = state;
    mission.state.sounds.push({ sound, at, by: id, incident, about: interest?.at, follows });
  },
});

export const tellPartner: Action = defineAction({
  name: 'tellPartner',
  mayFail: true,
  description: 'Passes word to his partner, at any distance. Fails if he has none on his feet.',
  params: { event: EVENT },
  run(guard, { event }) {
    const { partner } = guard;
    if (!partner?.isAble) return guard.fails('he has no partner on his feet');
    passWord(guard, partner, event, `his partner ${guard.id} told him`);
    return true;
  },
});

export const tellNearest: Action = defineAction({
  name: 'tellNearest',
  mayFail: true,
  description:
    'Passes word in silence to the nearest guard whose chart listens for it, ' +
    'and to others near that guard. Fails if there is nobody.',
  params: {
    spread: { type: 'number', default: 0, description: 'Metres round that guard.' },
    event: EVENT,
  },
  run(guard, { spread, event }) {
    const listeners = guard.comrades().filter((each) => canAnswer(each, event));
    const [nearest] = listeners;
    if (!nearest) return guard.fails('nobody could answer');
    for (const listener of listeners.filter(({ at }) => isWithin(at, nearest.at, spread))) {
      passWord(guard, listener, event, `${guard.id} sent word`);
    }
    return true;
  },
});

export const raiseAlarm: Action = defineAction({
  name: 'raiseAlarm',
  description: "Raises the alarm, as widely as the pack's `alarm` says, and calls reinforcements.",
  run(guard) {
    const { stimulus, state, zone, id } = guard;
    const reason = stimulus && !isMereProgress(stimulus) ? stimulus : (state.reason ?? stimulus);
    const because = `${id} raised it${reason?.because ? `: ${reason.because}` : ''}`;
    alertZone(guard, { zone, because, reason });
  },
});

export const attack: Action = defineAction({
  name: 'attack',
  mayFail: true,
  description:
    'Tells the game that he attacks the nearest intruder in view. Fails if none is in reach.',
  params: { reach: { type: 'number', optional: true, description: 'Metres. By default, any.' } },
  run(guard, { reach = Number.POSITIVE_INFINITY }) {
    const [victim] = intrudersInView(guard);
    if (!victim || !isWithin(guard.at, victim.at, reach)) return guard.fails('nobody was in reach');
    guard.mission.emit('attack', { guard: guard.id, intruder: victim.id });
    return true;
  },
});

export const failMission: Action = defineAction({
  name: 'failMission',
  description: 'Tells the game that he has caught an intruder. Each intruder is caught once.',
  run(guard) {
    const { mission, state, id } = guard;
    const sought = mission.intruder(guard.stimulus?.intruder ?? state.interest?.intruder);
    const suspects = [...intrudersInView(guard), ...(sought ? [sought] : [])];
    const intruder = byDistance(suspects, guard.at)[0]?.id;
    if (intruder === undefined) return false;
    if (mission.state.caught.includes(intruder)) return true;
    mission.state.caught.push(intruder);
    mission.emit('mission-failed', { guard: id, intruder, follows: state.lastTransition });
    return true;
  },
});

export const bark: Action = defineAction({
  name: 'bark',
  description: 'Gives the game a line for him to speak. No guard hears it.',
  params: { line: { type: 'text', description: 'The line, or its key.' } },
  run({ mission, id }, { line }) {
    mission.emit('bark', { guard: id, line });
  },
});

export const animate: Action = defineAction({
  name: 'animate',
  description: 'Gives the game an animation to play.',
  params: { name: { type: 'text', description: 'Its name.' } },
  run({ mission, id }, { name }) {
    mission.emit('animation', { guard: id, name });
  },
});
