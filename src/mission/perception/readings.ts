import type { Point } from '../../geometry/point.ts';
import { TOLERANCE } from '../../geometry/point.ts';
import { IGNORE } from '../../model/archetype.ts';
import type { Stimulus } from '../../model/stimulus.ts';
import { explanationOf, type FittedSense, type Reading } from '../../senses/profile.ts';
import type { Subject } from '../../senses/sense.ts';
import { angleTo } from '../../senses/sense.ts';
import type { Guard } from '../guard.ts';
import type { Mission } from '../mission.ts';

/** The guards who might sense something. Sensing goes outward from the few things that matter. */
export function audienceOf(mission: Mission, subject: Subject, sense?: string): Guard[] {
  const reach = mission.profiles.reachTo(subject, sense);
  return reach > 0 ? mission.motion.near(subject.at, reach + 2 * TOLERANCE) : [];
}

export function isTurnedAway(guard: Guard, { arc }: FittedSense, at: Point): boolean {
  return arc < 360 && angleTo(guard, at) > arc / 2 + TOLERANCE;
}

/** One sense's verdict, if it is worth asking. A sense that throws has sensed nothing. */
export function read(guard: Guard, fitted: FittedSense, subject: Subject): Reading | undefined {
  if (isTurnedAway(guard, fitted, subject.at)) return undefined;
  guard.mission.busy = guard;
  try {
    return guard.profile.read(fitted, guard, subject);
  } catch (error) {
    const { source } = guard.archetype;
    guard.mission.report(error, { guard: guard.id, node: fitted.sense.name, source });
    return undefined;
  } finally {
    guard.mission.busy = undefined;
  }
}

/** The first of his senses that picks the subject up. A name limits it to that sense. */
export function sensing(guard: Guard, subject: Subject, name?: string): Reading | undefined {
  if (!guard.isAble) return undefined;
  for (const fitted of guard.profile.senses) {
    const { sense } = fitted;
    if (name ? sense.name !== name : !sense.perceives.includes(subject.kind)) continue;
    const reading = read(guard, fitted, subject);
    if (reading?.verdict.sensed) return reading;
  }
  return undefined;
}

/** The event that he gets from a sound, a thing or a deed, or `undefined` if he pays no heed. */
export function reactionTo(guard: Guard, name: string, usual?: string): string | undefined {
  const event = guard.archetype.reactions[name] ?? usual;
  return event === IGNORE ? undefined : event;
}

export function stimulusFrom(event: string, reading: Reading, subject: Subject): Stimulus {
  const { sense, because, figures } = explanationOf(reading);
  const { at, intruder, kind } = subject;
  return { stimulus: event, because, sense, intruder, at, figures, kind, origin: intruder };
}
