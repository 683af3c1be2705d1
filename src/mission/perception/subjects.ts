import type { Point } from '../../geometry/point.ts';
import type { Gait } from '../../model/basics.ts';
import { toSeconds } from '../../model/time.ts';
import { carryOf } from '../../senses/hearing.ts';
import type { Subject } from '../../senses/sense.ts';
import { validCover } from '../intruders/cover.ts';
import { gaitOf } from '../intruders/intruder.ts';
import type { Mission } from '../mission.ts';
import type { IntruderState, Sound, Thing } from '../state.ts';

/** Someone who might stand at a place, with no cover. */
export function supposedSubject({ space }: Mission, at: Point, gait: Gait): Subject {
  const facts = space.withFact(space.factsAt(at), 'gait', gait);
  return { kind: 'intruder', name: 'the intruder', at, facts };
}

export function intruderSubject(mission: Mission, intruder: IntruderState): Subject {
  const { id, at, hidden, notoriety } = intruder;
  const subject = supposedSubject(mission, at, gaitOf(mission, intruder));
  const zone = notoriety.length > 0 ? mission.space.zoneAt(at) : undefined;
  subject.name = id;
  subject.intruder = id;
  subject.hidden = hidden;
  subject.cover = validCover(mission, intruder);
  subject.notoriety = notoriety.find((each) => each.zone === zone)?.level;
  return subject;
}

export function soundSubject(mission: Mission, { sound, at, by, remote }: Sound): Subject {
  const facts = mission.space.factsAt(at);
  const maker = remote ? undefined : mission.intruder(by);
  const excused = maker && mission.pack.cover.excuses.includes(sound);
  return {
    kind: 'sound',
    name: by && !remote ? `the ${sound} of ${by}` : `the ${sound}`,
    at,
    facts,
    intruder: maker?.id,
    cover: excused ? validCover(mission, maker) : undefined,
    ...carryOf(mission.pack, sound, facts),
  };
}

/** A bare place, for asking who can see what happens there. */
export function placeSubject({ space }: Mission, name: string, at: Point): Subject {
  return { kind: 'thing', name, at, facts: space.factsAt(at) };
}

export function thingSubject(mission: Mission, thing: Thing): Subject {
  const { kind, guard, at, hidden, since, watcher } = thing;
  const name = guard ? `the ${kind} of ${guard}` : `the ${kind}`;
  const subject = placeSubject(mission, watcher && guard ? guard : name, at);
  subject.hidden = hidden;
  subject.age = toSeconds(mission.tick - since);
  subject.ofPartner = watcher !== undefined && mission.guard(watcher)?.partnerId === guard;

  // A load is carried as low or as high as its bearer.
  const bearer = mission.state.intruders.find(({ hauling }) => hauling?.body === thing.id);
  if (bearer)
    subject.facts = mission.space.withFact(subject.facts, 'gait', gaitOf(mission, bearer));
  return subject;
}
