import { isClaimedByAnother } from '../mission/claims.ts';
import type { Guard } from '../mission/guard.ts';
import type { Thing } from '../mission/state.ts';

export const WHICH_THINGS = {
  kind: { type: 'thing', description: 'The kind of thing.' },
  state: {
    type: 'text',
    optional: true,
    choices: ['dead', 'unconscious'],
    description: 'Of a body.',
  },
} as const;

/** Things that he has noticed, that are still in the open, and that nobody else is seeing to. */
export function unclaimedThings(guard: Guard, kind: string, state?: string): Thing[] {
  return guard.mission.state.things.filter(
    (thing) =>
      thing.kind === kind &&
      !thing.hidden &&
      (state === undefined || thing.state === state) &&
      thing.noticedBy.includes(guard.serial) &&
      !isClaimedByAnother(guard, `thing ${thing.id}`),
  );
}
