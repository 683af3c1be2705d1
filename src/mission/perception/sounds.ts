import { distance, TOLERANCE } from '../../geometry/point.ts';
import { toTicks } from '../../model/time.ts';
import type { Reading } from '../../senses/profile.ts';
import type { Subject } from '../../senses/sense.ts';
import type { Guard } from '../guard.ts';
import { gaitOf } from '../intruders/intruder.ts';
import type { Mission } from '../mission.ts';
import type { Sound } from '../state.ts';
import { audienceOf, reactionTo, sensing, stimulusFrom } from './readings.ts';
import { placeSubject, soundSubject } from './subjects.ts';
import { trackOf } from './tracks.ts';

export interface Hearer {
  guard: Guard;
  reading: Reading;
  /** Left out if he pays no heed. */
  event?: string;
}

/** Who would hear a sound, and what each would make of it. It changes nothing. */
export function hearersOf(sound: Sound, subject: Subject, audience: Guard[]): Hearer[] {
  const hearers: Hearer[] = [];
  for (const guard of audience) {
    const reading = guard.id === sound.by ? undefined : sensing(guard, subject);
    if (!reading) continue;
    const event = reactionTo(guard, sound.sound, usualEvent(guard, sound, subject));
    hearers.push({ guard, reading, event });
  }
  return hearers;
}

function usualEvent(
  guard: Guard,
  { sound, at }: Sound,
  { radius = 0 }: Subject,
): string | undefined {
  const { mission } = guard;
  const { sends, close, sendsIfSeen } = mission.pack.sounds[sound] ?? {};
  if (close && distance(guard.at, at) <= radius * close.within + TOLERANCE) return close.sends;
  if (sendsIfSeen && sensing(guard, placeSubject(mission, sound, at), 'sight')) return sendsIfSeen;
  return sends;
}

export function hearSounds(mission: Mission): void {
  for (const sound of mission.state.sounds.splice(0)) {
    const { at, by, about, incident } = sound;
    const subject = soundSubject(mission, sound);
    const radius = subject.radius ?? 0;
    const made = { sound: sound.sound, at, radius, by, follows: sound.follows };
    const follows = mission.emit('sound', made);
    const walker = sound.footstep ? mission.intruder(by) : undefined;

    // Footsteps feed each walker's own meters, so none of them is lost in the din.
    const audience = audienceOf(mission, subject).filter(
      (guard) => walker || !mission.attention.isSpent(guard, sound.sound),
    );
    for (const { guard, reading, event } of hearersOf(sound, subject, audience)) {
      mission.attention.spend(guard, sound.sound);
      if (!event) continue;
      const heard = stimulusFrom(event, reading, subject);
      // Spreading it into a new object takes several times as long as all the rest.
      Object.assign(heard, {
        sound: sound.sound,
        at: about ?? at,
        kind: about ? 'word' : 'sound',
        guard: mission.guard(by)?.id,
        origin: heard.origin ?? `sound ${follows}`,
        incident,
        follows,
      });
      mission.mail(guard, heard);
      if (!walker) continue;
      const stride = toTicks(mission.pack.gaits[gaitOf(mission, walker)].every);
      trackOf(guard, walker.id).footstepsUntil = mission.tick + stride;
    }
  }
}
