import type { Guard } from '../guard.ts';
import type { Mission } from '../mission.ts';
import type { Deed } from '../state.ts';
import { audienceOf, reactionTo, sensing, stimulusFrom } from './readings.ts';
import { intruderSubject, placeSubject } from './subjects.ts';

const FALL_EVENTS: Record<string, string> = { dead: 'sawKill', unconscious: 'sawKnockOut' };

/** Tells those who see an intruder what he has just done. */
export function showDeed(mission: Mission, deed: Deed): void {
  const intruder = mission.intruder(deed.intruder);
  if (!intruder) return;
  const subject = intruderSubject(mission, intruder);
  for (const guard of audienceOf(mission, subject, 'sight')) showDeedTo(guard, deed);
}

export function showDeedTo(guard: Guard, { deed, intruder: id, follows }: Deed): void {
  const { mission } = guard;
  const { deeds, sounds, things } = mission.pack;
  const intruder = mission.intruder(id);
  // A name in `reactions` that is also a sound's or a thing's means that, not the deed.
  const usual = deeds[deed]?.sends;
  const event = deed in sounds || deed in things ? usual : reactionTo(guard, deed, usual);
  if (!event || !intruder) return;

  const subject = intruderSubject(mission, intruder);
  const reading = sensing(guard, subject, 'sight');
  if (!reading) return;
  const seen = stimulusFrom(event, reading, subject);
  mission.mail(guard, { ...seen, because: `he saw ${deed}: ${seen.because}`, deed, follows });
}

/** Tells those who see a comrade go down. */
export function showFall(victim: Guard, { deed }: Deed): void {
  const { mission, id, at, health, state } = victim;
  const event = FALL_EVENTS[health];
  if (!event) return;
  const subject = placeSubject(mission, id, at);
  for (const guard of audienceOf(mission, subject, 'sight')) {
    const reading = !mission.attention.isSpent(guard, event) && sensing(guard, subject, 'sight');
    if (!reading) continue;
    mission.attention.spend(guard, event);
    const seen = stimulusFrom(event, reading, subject);
    const about = { kind: 'body', guard: id, thing: id, origin: `body ${id}`, deed };
    const because = `he saw ${id} fall: ${seen.because}`;
    mission.mail(guard, { ...seen, ...about, because, follows: state.lastTransition });
  }
}
