import { isWithin } from '../../geometry/point.ts';
import type { Cause } from '../../model/events.ts';
import type { Device, Post } from '../../model/level.ts';
import type { Guard } from '../guard.ts';
import type { Errand } from '../state.ts';
import { raiseAlarm } from './alarms.ts';
import { incidentOf, joinIncident } from './incidents.ts';
import { callReinforcements } from './reinforcements.ts';
import { passWord, wordFrom } from './word.ts';

export function openErrandOf(guard: Guard): Errand | undefined {
  return incidentOf(guard)?.errands.find((errand) => errand.guard === guard.id && !errand.done);
}

export interface Alert {
  zone: string;
  because: string;
  follows?: number;
  /** What he sensed, if he raises it by himself and not by a signal. */
  reason?: Cause;
  /** A post that a runner has reached, which answers whatever its zone. */
  post?: Post;
}

/** Raises the alarm as widely as the pack says, and calls reinforcements once for the incident. */
export function alertZone(guard: Guard, { zone, because, follows, post, reason }: Alert): void {
  const { mission, space } = guard;
  const { scope: extent, lasts } = mission.pack.alarm;
  const incident = incidentOf(guard) ?? joinIncident(guard);
  const scope = extent === 'zone' ? zone : undefined;
  const word = wordFrom(guard, reason?.stimulus ?? 'signal', because);
  const cause = { ...reason, ...word, follows: follows ?? word.follows };
  const alarm = raiseAlarm(mission, scope, cause) ?? cause.follows;

  // An alarm that never ends is one long incident, so there only the posts' cooldown limits calls.
  if (lasts !== undefined) {
    if (incident.called.includes(scope ?? '')) return;
    incident.called.push(scope ?? '');
  }
  const posts = mission.level.posts.filter(
    (each) => scope === undefined || each === post || space.zoneAt(each.at) === scope,
  );
  const summons = { ...word, stimulus: 'summoned', because: 'his post was called', follows: alarm };
  callReinforcements(mission, posts, summons);
}

export function soundDevice(guard: Guard, device: Device): void {
  const { mission, space, state, id } = guard;
  const { sound, relay } = mission.pack.devices[device.kind] ?? {};
  const signal = { guard: id, device: device.id, follows: state.lastTransition };
  const follows = mission.emit('signal', signal);
  const because = `${id} used the ${device.kind} ${device.id}`;
  alertZone(guard, { zone: space.zoneAt(device.at), because, follows });

  if (sound) {
    const { incident, interest } = state;
    const about = interest?.at;
    mission.state.sounds.push({ sound, at: device.at, by: id, incident, about, follows });
  }
  if (!relay) return;
  for (const next of mission.level.devices) {
    if (next === device || next.kind !== device.kind) continue;
    if (!isWithin(device.at, next.at, relay.range) || space.sightBlocker(device.at, next.at))
      continue;
    for (const keeper of mission.motion.near(next.at, relay.manned)) {
      if (keeper !== guard && keeper.isAble) passWord(guard, keeper, 'told', because);
    }
  }
}
