import { isWithin } from '../../geometry/point.ts';
import { claim, releaseClaims } from '../../mission/claims.ts';
import type { Guard } from '../../mission/guard.ts';
import { noticeThing } from '../../mission/perception/evidence.ts';
import { intruderSubject } from '../../mission/perception/subjects.ts';
import { incidentOf } from '../../mission/response/incidents.ts';
import { bestSpot } from '../../mission/response/spots.ts';
import { thingOf } from '../../mission/things.ts';
import { isFooled } from '../../senses/sense.ts';
import type { SightSettings } from '../../senses/sight.ts';
import { type Action, defineAction } from '../define.ts';

function releaseSpots(guard: Guard): void {
  releaseClaims(guard, ({ key }) => key.startsWith('spot '));
}

/** The list that his searching is recorded on: his incident's, or else his own. */
function searchedBy(guard: Guard, shared: boolean): string[] {
  const incident = shared ? incidentOf(guard) : undefined;
  if (incident) return incident.searched;
  guard.state.searched ??= [];
  return guard.state.searched;
}

export const claimSpot: Action = defineAction({
  name: 'claimSpot',
  description:
    'Targets the place nearby that best hides someone, of those not yet searched. ' +
    'Fails when none is left.',
  params: {
    radius: { type: 'number', description: 'Metres.' },
    around: { type: 'place', default: 'interest', description: 'The middle of the search.' },
    shared: {
      type: 'boolean',
      default: true,
      description: 'He leaves alone what others have taken.',
    },
  },

  run(guard, { radius, around, shared }) {
    const centre = guard.markOf(around)?.at ?? guard.at;
    const { state } = guard;
    const searched = searchedBy(guard, shared);
    // One that he set out for and could not reach is not tried again.
    const missed = state.claims.find(({ key }) => key.startsWith('spot '))?.key;
    if (missed && !searched.includes(missed)) searched.push(missed);
    releaseSpots(guard);

    const spot = bestSpot(guard, { centre, radius, shared, searched });
    if (!spot) return guard.fails('no place nearby was left to search');
    if (shared) claim(guard, spot.key);
    else searched.push(spot.key);
    guard.setTarget({ kind: 'spot', id: spot.key, at: spot.at, radius: spot.radius });
    return true;
  },
});

export const searchSpot: Action = defineAction({
  name: 'searchSpot',
  description:
    'Searches the place that he claimed. He notices what is hidden there, ' +
    'and gets `uncovered` for an intruder.',
  run(guard) {
    const { mission, space, state, profile } = guard;
    const { kind, id, at, radius = 0 } = state.target ?? {};
    if (kind !== 'spot' || !id || !at) return false;
    if (mission.claims.get(id) === guard) searchedBy(guard, true).push(id);
    releaseSpots(guard);

    const isHere = (each: { at: typeof at; hidden?: boolean }): boolean =>
      isWithin(each.at, at, radius) &&
      Math.abs(each.at[2] - at[2]) < 1 &&
      (each.hidden || !space.sightBlocker(guard.at, each.at));
    for (const thing of mission.state.things.filter((each) => each.hidden && isHere(each))) {
      thing.hidden = undefined;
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
    return true;
  },
});

export const nextPrint: Action = defineAction({
  name: 'nextPrint',
  description: 'Moves his interest on to the next print of its trail. Fails at the end.',
  run(guard) {
    const { mission, state, serial } = guard;
    const { interest } = state;
    const trail = interest?.trail ?? thingOf(mission, interest?.id)?.trail;
    if (!interest || trail === undefined) return false;

    const prints = mission.state.things.filter((thing) => thing.trail === trail);
    // If his own print has faded, the oldest that is left comes next.
    const next = prints[prints.findIndex(({ id }) => id === interest.id) + 1];
    if (!next) return guard.fails('the trail ended');
    if (!next.noticedBy.includes(serial)) next.noticedBy.push(serial);
    guard.setInterest({ ...interest, id: next.id, at: next.at, trail });
    return true;
  },
});
