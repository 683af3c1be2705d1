import { claim, releaseClaims } from '../../mission/claims.ts';
import type { Guard } from '../../mission/guard.ts';
import { uncover } from '../../mission/perception/uncover.ts';
import { incidentOf } from '../../mission/response/incidents.ts';
import { bestSpot } from '../../mission/response/spots.ts';
import { thingOf } from '../../mission/things.ts';
import { type Action, defineAction } from '../define.ts';

/** Metres. Each choice weighs every place in the circle, so its cost goes by the square. */
const WIDEST_SEARCH = 150;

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
  mayFail: true,
  description:
    'Targets the place nearby that best hides someone, of those not yet searched. ' +
    'Fails when none is left.',
  params: {
    radius: { type: 'number', description: `Metres, up to ${WIDEST_SEARCH}.` },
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

    const search = { centre, radius: Math.min(radius, WIDEST_SEARCH), shared, searched };
    const spot = bestSpot(guard, search);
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
    const { mission, state } = guard;
    const { kind, id, at, radius = 0 } = state.target ?? {};
    if (kind !== 'spot' || !id || !at) return false;
    if (mission.claims.get(id) === guard) searchedBy(guard, true).push(id);
    releaseSpots(guard);

    uncover(guard, at, radius);
    return true;
  },
});

export const searchHere: Action = defineAction({
  name: 'searchHere',
  description: 'Does what `searchSpot` does, round where he stands, with no claim.',
  params: { radius: { type: 'number', description: 'Metres.' } },
  run: (guard, { radius }) => uncover(guard, guard.at, radius),
});

export const nextPrint: Action = defineAction({
  name: 'nextPrint',
  mayFail: true,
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
