import { distance, isWithin, type Point } from '../../geometry/point.ts';
import { isClaimedByAnother } from '../claims.ts';
import type { Guard } from '../guard.ts';
import { OPEN_SPACING, type Spot } from './spot-map.ts';

export interface Search {
  centre: Point;
  radius: number;
  /** He leaves others' claims to them, and keeps away from them. */
  shared: boolean;
  /** The keys of spots that are done with. */
  searched: readonly string[];
}

/** What the longest walk costs, so that a good hiding place beats the next bit of pavement. */
const LONG_WALK = 0.3;
/** What each comrade's claim nearby costs. */
const COMPANY = 0.1;
const WITHIN_REACH = 1;

function canSearch({ space, at, archetype }: Guard, spot: Spot): boolean {
  const hasRoom = spot.quality > 0 || space.isWalkable(spot.at, archetype.movement);
  return hasRoom && space.canReach(at, spot.at, WITHIN_REACH, archetype.movement);
}

/** Best first, by all that is known without casting a ray. */
function candidates(guard: Guard, search: Search): Spot[] {
  const { centre, radius, shared } = search;
  const { at, mission } = guard;
  const searched = new Set(search.searched);
  const taken: Spot[] = [];
  const free: Spot[] = [];
  for (const spot of mission.spots.around(centre, radius)) {
    if (shared && isClaimedByAnother(guard, spot.key)) taken.push(spot);
    else if (!searched.has(spot.key)) free.push(spot);
  }
  const ranked = free.map((spot) => {
    const walk = (distance(at, spot.at) + distance(centre, spot.at)) / (2 * radius || 1);
    let worth = spot.quality - LONG_WALK * walk;
    for (const other of taken)
      if (isWithin(other.at, spot.at, OPEN_SPACING * 1.5)) worth -= COMPANY;
    return { spot, worth };
  });
  return ranked.sort((a, b) => b.worth - a.worth).map(({ spot }) => spot);
}

/** The nearest good hiding place, else somewhere round a corner, else open ground in plain view. */
export function bestSpot(guard: Guard, search: Search): Spot | undefined {
  const ranked = candidates(guard, search);
  const hides = ({ quality, at }: Spot): boolean =>
    quality > 0 || guard.space.sightBlocker(search.centre, at) !== undefined;
  return (
    ranked.find((spot) => hides(spot) && canSearch(guard, spot)) ??
    ranked.find((spot) => canSearch(guard, spot))
  );
}
