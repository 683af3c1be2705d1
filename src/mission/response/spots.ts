import { distance, isWithin, type Point } from '../../geometry/point.ts';
import { matches } from '../../model/facts.ts';
import { hashWord } from '../../model/hash.ts';
import type { Area } from '../../model/level.ts';
import { isClaimedByAnother } from '../claims.ts';
import type { Guard } from '../guard.ts';
import type { Mission } from '../mission.ts';

/** A place worth searching. Its key is the same for every guard, so that they can share them out. */
export interface Spot {
  key: string;
  at: Point;
  /** What lies within this is found. */
  radius: number;
  /** How well it hides someone. */
  quality: number;
}

/** Metres between the points of open ground that searchers visit, and those of hiding ground. */
const OPEN_SPACING = 5;
const HIDING_SPACING = 2.5;
const HIDING_GROUND_QUALITY = 0.7;
/** What it is worth that a spot cannot be seen from where the search began. */
const ROUND_A_CORNER = 0.4;
/** Nearness counts for this much at most, so a good hiding place beats the next bit of pavement. */
const NEARNESS = 0.3;
const WITHIN_REACH = 1;

function cellsAlong(from: number, to: number, spacing: number): number[] {
  const first = Math.floor(from / spacing);
  return Array.from({ length: Math.floor(to / spacing) - first + 1 }, (_, step) => first + step);
}

/** A loose grid, jittered so that searchers do not walk in lines. */
function openSpots({ space }: Mission, centre: Point, radius: number): Spot[] {
  const spots: Spot[] = [];
  for (const column of cellsAlong(centre[0] - radius, centre[0] + radius, OPEN_SPACING)) {
    for (const row of cellsAlong(centre[1] - radius, centre[1] + radius, OPEN_SPACING)) {
      const jitter = hashWord(column, row);
      const x = (column + 0.25 + (jitter & 255) / 510) * OPEN_SPACING;
      const y = (row + 0.25 + ((jitter >> 8) & 255) / 510) * OPEN_SPACING;
      if (!isWithin([x, y], centre, radius)) continue;
      const z = space.groundHeight([x, y, centre[2]]);
      spots.push({
        key: `spot ${column},${row},${Math.round(z)}`,
        at: [x, y, z],
        radius: 1.5,
        quality: 0,
      });
    }
  }
  return spots;
}

/** Enough points to comb a region, such as a thicket, that the pack says hides people. */
function spotsIn({ space, pack }: Mission, region: Area, centre: Point, radius: number): Spot[] {
  const slices = (axis: 0 | 1): number[] => {
    const values = region.points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const count = Math.ceil((high - low) / HIDING_SPACING);
    const middles = Array.from(
      { length: count },
      (_, at) => low + ((at + 0.5) * (high - low)) / count,
    );
    return middles.filter((middle) => Math.abs(middle - centre[axis]) <= radius);
  };
  const rows = slices(1);
  return slices(0)
    .flatMap((x) => rows.map((y): Point => [x, y, space.groundHeight([x, y, centre[2]])]))
    .filter((at) => space.areasAt(at).some(({ id }) => id === region.id))
    .filter((at) => matches(pack.hidesIn, space.groundFactsAt(at)))
    .map((at) => ({
      key: `spot ${region.id} ${at[0].toFixed(1)},${at[1].toFixed(1)}`,
      at,
      radius: HIDING_SPACING,
      quality: HIDING_GROUND_QUALITY,
    }));
}

export function spotsAround(mission: Mission, centre: Point, radius: number): Spot[] {
  const { level, pack } = mission;
  const hiding = pack.hidesIn
    ? level.regions.filter(({ facts }) => matches(pack.hidesIn, facts))
    : [];
  const hidingSpots = [
    ...level.hidingPlaces.map(({ id, ...place }) => ({ ...place, key: `spot ${id}` })),
    ...hiding.flatMap((region) => spotsIn(mission, region, centre, radius)),
  ];
  return [
    ...hidingSpots.filter(({ at }) => isWithin(at, centre, radius)),
    ...openSpots(mission, centre, radius),
  ];
}

/** The best of the spots that he can get to. When sharing, others' claims are left to them. */
export function bestSpot(
  guard: Guard,
  spots: Spot[],
  search: { centre: Point; radius: number; shared: boolean },
): Spot | undefined {
  const { space, at, archetype } = guard;
  const { centre, radius, shared } = search;
  const taken = shared ? spots.filter(({ key }) => isClaimedByAnother(guard, key)) : [];
  const worthOf = (spot: Spot): number => {
    const unseen = spot.quality === 0 && space.sightBlocker(centre, spot.at) ? ROUND_A_CORNER : 0;
    const walk = (distance(at, spot.at) + distance(centre, spot.at)) / (2 * radius);
    const crowding = taken.filter((other) =>
      isWithin(other.at, spot.at, OPEN_SPACING * 1.5),
    ).length;
    return spot.quality + unseen - NEARNESS * walk - 0.1 * crowding;
  };
  return spots
    .filter((spot) => !taken.includes(spot))
    .map((spot) => ({ spot, worth: worthOf(spot) }))
    .sort((a, b) => b.worth - a.worth)
    .find(
      ({ spot }) =>
        (spot.quality > 0 || space.isWalkable(spot.at, archetype.movement)) &&
        space.canReach(at, spot.at, WITHIN_REACH, archetype.movement),
    )?.spot;
}
