import type { Cause } from '../model/events.ts';
import type { Guard } from './guard.ts';

/** These say only that time passed or a tree ended, and not what it was all about. */
const MERE_PROGRESS = ['after', 'finished', 'failed'];

export function isMereProgress({ stimulus }: Cause): boolean {
  return MERE_PROGRESS.includes(stimulus);
}

/** A cause that also names the sound, sighting or thing that he is dealing with. */
export function withReason({ state }: Guard, cause: Cause): Cause {
  const { reason, lastTransition } = state;
  if (!reason || !isMereProgress(cause)) return cause;
  return {
    ...reason,
    stimulus: cause.stimulus,
    because: reason.because ? `${cause.because}; before that, ${reason.because}` : cause.because,
    figures: { ...reason.figures, ...cause.figures },
    follows: lastTransition,
  };
}
