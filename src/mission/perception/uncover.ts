import { isWithin, type Point } from '../../geometry/point.ts';
import { isFooled } from '../../senses/sense.ts';
import type { SightSettings } from '../../senses/sight.ts';
import type { Guard } from '../guard.ts';
import { setHidden } from '../things.ts';
import { noticeThing } from './evidence.ts';
import { intruderSubject } from './subjects.ts';

/** Brings to light whatever and whoever is hidden at a place that he has reached. */
export function uncover(guard: Guard, at: Point, radius: number): void {
  const { mission, space, profile } = guard;
  const isHere = (each: { at: Point; hidden?: boolean }): boolean =>
    isWithin(each.at, at, radius) &&
    Math.abs(each.at[2] - at[2]) < 1 &&
    (each.hidden || !space.sightBlocker(guard.at, each.at));
  for (const thing of mission.state.things.filter((each) => each.hidden && isHere(each))) {
    setHidden(mission, thing, false);
    noticeThing(guard, thing, { because: `he searched where the ${thing.kind} was hidden` });
  }
  const { fooledWhile } = (profile.senseNamed('sight')?.args ?? {}) as Partial<SightSettings>;
  for (const intruder of mission.state.intruders.filter(isHere)) {
    if (!intruder.hidden && isFooled(guard, intruderSubject(mission, intruder), fooledWhile))
      continue;
    intruder.hidden = false;
    const because = `he searched where ${intruder.id} was`;
    const found = {
      kind: 'intruder',
      intruder: intruder.id,
      origin: intruder.id,
      at: intruder.at,
    };
    mission.mail(guard, { stimulus: 'uncovered', because, ...found });
  }
}
