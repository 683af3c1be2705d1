import { listensFor } from '../../mind/chart/situation.ts';
import type { Stimulus } from '../../model/stimulus.ts';
import type { Guard } from '../guard.ts';

export function canAnswer(guard: Guard, event: string): boolean {
  return guard.isAble && listensFor(guard.mind.chart.situation, event);
}

/** What a guard can pass on: his incident, and the place that he knows of. */
export function wordFrom(guard: Guard, event: string, because: string): Stimulus {
  const { interest, incident, lastTransition } = guard.state;
  return {
    stimulus: event,
    because,
    kind: 'word',
    guard: guard.id,
    at: interest?.at ?? guard.at,
    incident,
    origin: interest?.intruder ?? guard.id,
    follows: lastTransition,
  };
}

/** Tells a comrade something without a sound. */
export function passWord(from: Guard, to: Guard, event: string, because: string): void {
  const word = wordFrom(from, event, because);
  const message = { guard: from.id, to: to.id, event, follows: word.follows };
  from.mission.mail(to, { ...word, follows: from.mission.emit('message', message) });
}
