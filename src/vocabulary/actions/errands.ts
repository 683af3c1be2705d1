import { byDistance, isWithin } from '../../geometry/point.ts';
import { claim, isClaimedByAnother, releaseClaims } from '../../mission/claims.ts';
import type { Guard } from '../../mission/guard.ts';
import { audienceOf } from '../../mission/perception/readings.ts';
import { hearersOf } from '../../mission/perception/sounds.ts';
import { soundSubject } from '../../mission/perception/subjects.ts';
import { incidentOf, joinIncident } from '../../mission/response/incidents.ts';
import { alertZone, openErrandOf, soundDevice } from '../../mission/response/signals.ts';
import { canAnswer, passWord } from '../../mission/response/word.ts';
import type { Incident } from '../../mission/state.ts';
import type { Device } from '../../model/level.ts';
import { metres } from '../../model/wording.ts';
import { type Action, defineAction } from '../define.ts';
import { canWalkTo, nearestReachable } from '../reach.ts';

/** Metres. A device this near is used from where he stands. */
const ARM_LENGTH = 1.5;
const SIGNAL_IN_HAND = "someone has already taken on his zone's signal";

function hasHadErrand({ errands }: Incident, { id }: Guard): boolean {
  return errands.some((errand) => errand.guard === id);
}

/** The incident, if nobody has yet gone for a device or for help from his zone. */
function unsignalled(guard: Guard): Incident | undefined {
  const incident = joinIncident(guard);
  return incident.errands.some(({ zone }) => zone === guard.zone) ? undefined : incident;
}

function freeDevice(guard: Guard, incident: Incident, range: number): Device | undefined {
  const { mission, space, zone, at } = guard;
  const inRange = mission.level.devices.filter((device) => isWithin(at, device.at, range));
  return byDistance(inRange, at).find(
    (device) =>
      space.zoneAt(device.at) === zone &&
      !incident.errands.some((errand) => errand.device === device.id) &&
      !isClaimedByAnother(guard, `device ${device.id}`) &&
      (isWithin(at, device.at, ARM_LENGTH) || canWalkTo(guard, device.at)),
  );
}

function canRunForHelp(guard: Guard): boolean {
  return nearestReachable(guard, guard.mission.level.posts) !== undefined;
}

export const claimDevice: Action = defineAction({
  name: 'claimDevice',
  mayFail: true,
  description:
    'Targets the nearest signal device in his zone that he can reach and that nobody has ' +
    'claimed in this incident. He has one errand an incident, and returns to it if interrupted.',
  params: { range: { type: 'number', description: 'The furthest that he will go, in metres.' } },

  run(guard, { range }) {
    const { mission, zone } = guard;
    const incident = joinIncident(guard);
    const resumed = openErrandOf(guard);
    const device = hasHadErrand(incident, guard)
      ? mission.level.devices.find(({ id }) => id === resumed?.device)
      : freeDevice(guard, incident, range);
    if (!device) return guard.fails(`no device within ${metres(range)} was left for him`);

    if (!resumed) incident.errands.push({ guard: guard.id, zone, device: device.id, done: false });
    claim(guard, `device ${device.id}`);
    guard.setTarget({ kind: 'device', id: device.id, at: device.at });
    return true;
  },
});

export const useDevice: Action = defineAction({
  name: 'useDevice',
  description:
    'Sounds the device that he claimed, which raises the alarm and calls reinforcements.',
  run(guard) {
    const errand = openErrandOf(guard);
    const device = guard.mission.level.devices.find(({ id }) => id === errand?.device);
    if (!errand || !device) return guard.fails('he has claimed no device');
    errand.done = true;
    releaseClaims(guard, ({ key }) => key === `device ${device.id}`);
    soundDevice(guard, device);
    return true;
  },
});

export const sendRunner: Action = defineAction({
  name: 'sendRunner',
  mayFail: true,
  description:
    'Sends `dispatched` to the nearest guard in earshot who can run to a post. Fails if there ' +
    'is none, or if his zone has already sent a runner or claimed a device in this incident.',
  params: {
    sound: { type: 'sound', description: 'The sound whose carry is earshot.' },
    deviceRange: {
      type: 'number',
      optional: true,
      description: 'A hearer with a free device within these metres is left to sound it.',
    },
  },

  run(guard, { sound, deviceRange }) {
    const { mission, zone, at, id } = guard;
    if (mission.level.posts.length === 0) return guard.fails('the level has no post to run to');
    const incident = unsignalled(guard);
    if (!incident) return guard.fails(SIGNAL_IN_HAND);
    const call = { sound, at, by: id };
    const subject = soundSubject(mission, call);
    const hearers = hearersOf(call, subject, audienceOf(mission, subject)).map(
      (each) => each.guard,
    );
    const runner = byDistance(hearers, at).find(
      (each) =>
        canAnswer(each, 'dispatched') &&
        !hasHadErrand(incident, each) &&
        !openErrandOf(each) &&
        (deviceRange === undefined || !freeDevice(each, incident, deviceRange)) &&
        canRunForHelp(each),
    );
    if (!runner) return guard.fails('nobody in earshot could run');
    incident.errands.push({ guard: runner.id, zone, done: false });
    passWord(guard, runner, 'dispatched', `${id} sent him for help`);
    return true;
  },
});

export const volunteer: Action = defineAction({
  name: 'volunteer',
  mayFail: true,
  description: "Makes him his zone's runner, unless it has one or has claimed a device.",
  run(guard) {
    const incident = unsignalled(guard);
    if (!incident) return guard.fails(SIGNAL_IN_HAND);
    if (!canRunForHelp(guard)) return guard.fails('he can reach no post');
    incident.errands.push({ guard: guard.id, zone: guard.zone, done: false });
    return true;
  },
});

export const deliverWord: Action = defineAction({
  name: 'deliverWord',
  description: "Ends a runner's errand at the post that he targeted, with the effect of a device.",
  run(guard) {
    const errand = openErrandOf(guard);
    const post = guard.mission.level.posts.find(({ id }) => id === guard.state.target?.id);
    if (!errand || errand.device !== undefined || !post)
      return guard.fails('he is not a runner at a post');
    errand.done = true;
    alertZone(guard, {
      zone: errand.zone,
      because: `the runner ${guard.id} reached ${post.id}`,
      post,
    });
    return true;
  },
});

export const dropErrand: Action = defineAction({
  name: 'dropErrand',
  description: 'Gives up his errand. That signal is then not given in this incident.',
  run(guard) {
    const errand = openErrandOf(guard);
    if (errand) errand.done = true;
    releaseClaims(guard, ({ key }) => key === `device ${errand?.device}`);
  },
});

export const freeErrand: Action = defineAction({
  name: 'freeErrand',
  description: 'Lets someone else take the errand of the comrade whom he has just seen fall.',
  chartOnly: true,
  run(guard) {
    const incident = incidentOf(guard);
    const fallen = guard.stimulus?.guard;
    if (incident)
      incident.errands = incident.errands.filter((each) => each.done || each.guard !== fallen);
  },
});
