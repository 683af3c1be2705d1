import type { Stimulus } from '../../model/stimulus.ts';
import type { Subject } from '../../senses/sense.ts';
import type { Guard } from '../guard.ts';
import { EMPTY_POST } from '../health.ts';
import { tally } from '../ledger.ts';
import type { Mission } from '../mission.ts';
import type { Thing } from '../state.ts';
import { isBody, removeThings } from '../things.ts';
import { audienceOf, isTurnedAway, reactionTo, sensing, stimulusFrom } from './readings.ts';
import { thingSubject } from './subjects.ts';

function eventFor(guard: Guard, { kind }: Thing): string | undefined {
  if (kind === EMPTY_POST) return 'missing';
  return reactionTo(guard, kind, guard.mission.pack.things[kind]?.sends);
}

function isNewTo(guard: Guard, thing: Thing): boolean {
  return thing.guard !== guard.id && !thing.noticedBy.includes(guard.serial);
}

/** Each guard deals with each thing once, so one body cannot start an endless round of alarms. */
export function noticeThing(guard: Guard, thing: Thing, how: Omit<Stimulus, 'stimulus'>): void {
  const { mission, serial } = guard;
  const event = eventFor(guard, thing);
  if (!event || !isNewTo(guard, thing)) return;
  const { id, kind, at, trail, follows } = thing;
  const origin = `${isBody(thing) ? 'body' : kind} ${thing.guard ?? id}`;
  const about = { thing: id, guard: thing.guard, kind, at, origin, follows };
  mission.mail(guard, { ...how, ...about, stimulus: event });

  const owner = isBody(thing) ? mission.guard(thing.guard) : undefined;
  if (owner && thing.noticedBy.length === 0) tally(mission, 'bodyFound', owner.archetype.id);
  const sameTrail =
    trail === undefined ? [thing] : mission.state.things.filter((each) => each.trail === trail);
  for (const each of sameTrail) if (isNewTo(guard, each)) each.noticedBy.push(serial);

  // A man is missed once, and not at all by someone who has seen what became of him.
  if (kind === EMPTY_POST || owner) {
    removeThings(
      mission,
      (gap) =>
        gap.kind === EMPTY_POST &&
        gap.guard === thing.guard &&
        (!owner || gap.watcher === guard.id),
    );
  }
}

export function noticeThings(mission: Mission): void {
  const { pack, state, attention } = mission;
  const { things } = state;
  // Newest first, so that a guard takes up a trail at the freshest print that he can see.
  for (let index = things.length - 1; index >= 0; index--) {
    const thing = things[index] as Thing;
    const sense = thing.kind === EMPTY_POST ? 'absence' : pack.things[thing.kind]?.sensedBy;
    if (!sense || thing.hidden || (state.things !== things && !state.things.includes(thing)))
      continue;

    let subject: Subject | undefined;
    for (const guard of whoMightNotice(mission, thing, sense)) {
      const fitted = guard.profile.senseNamed(sense);
      if (!fitted || isTurnedAway(guard, fitted, thing.at)) continue;
      if (!isNewTo(guard, thing) || !eventFor(guard, thing)) continue;
      // What he has no eyes for now is still there at the next tick.
      if (attention.isSpent(guard, thing.kind)) continue;
      subject ??= thingSubject(mission, thing);
      const reading = sensing(guard, subject, sense);
      if (!reading) continue;
      attention.spend(guard, thing.kind);
      noticeThing(guard, thing, stimulusFrom('', reading, subject));
    }
  }
}

/** Light costs rays, so it is left out until someone is near enough for it to matter. */
function whoMightNotice(mission: Mission, { kind, at, watcher }: Thing, sense: string): Guard[] {
  if (watcher !== undefined) return [mission.guard(watcher) ?? []].flat();
  const facts = mission.space.groundFactsAt(at);
  return audienceOf(mission, { kind: 'thing', name: kind, at, facts }, sense);
}
