import { bordersOf } from '../../geometry/borders.ts';
import { type PointLike, type Polygon, TOLERANCE } from '../../geometry/point.ts';
import { contains, edgesOf } from '../../geometry/polygon.ts';
import { crossing, distanceToSegment, pointAlong, type Segment } from '../../geometry/segment.ts';
import { HEADROOM, STEP_HEIGHT } from '../body.ts';
import { type Flight, heightOnFlight } from '../flight.ts';
import { type Floors, passes } from '../floors.ts';
import type { Face, Obstacle } from '../walls.ts';

/** A surface that can be treated as flat: a storey or a flight of stairs. */
export interface Deck {
  /** Given for a flight, which has it to itself. A storey may be anywhere in the level. */
  readonly outline?: Polygon;
  /** The places where stairs leave or cut through it. */
  readonly wells: readonly Polygon[];
  /** Some of it is at this height. */
  spans(height: number): boolean;
  /** The height of the deck at a point, or `undefined` if it is not there. */
  heightAt(at: PointLike): number | undefined;
  /** Its height where it is, and a fair one where it is not. */
  heightNear(at: PointLike): number;
  /** Whether a wall, or one face of it, stands in the way at this height. */
  meets(obstacle: Obstacle, face?: Face): boolean;
  /** The edges that nobody can walk over. */
  ledges(): Segment[];
}

export function decksOf(floors: Floors): Deck[] {
  const heights = [0, ...floors.slabs.items.map((slab) => slab.height)].sort((a, b) => a - b);
  const storeys: [low: number, high: number][] = [];
  for (const height of heights) {
    const last = storeys.at(-1);
    if (last && height <= last[0] + STEP_HEIGHT + TOLERANCE) last[1] = height;
    else storeys.push([height, height]);
  }
  return [
    ...storeys.map(([low, high]) => storeyDeck(floors, low, high)),
    ...floors.flights.items.map(flightDeck),
  ];
}

/** All the floors within a step of one another. */
function storeyDeck(floors: Floors, low: number, high: number): Deck {
  const flights = floors.flights.items.filter(
    (flight) => passes(flight, low) || passes(flight, high),
  );
  const spans = (z: number): boolean => z >= low && z <= high;

  function heightAt(at: PointLike): number | undefined {
    if (floors.isFlat) return 0;
    if (floors.flightsAt(at).some((flight) => flights.includes(flight))) return undefined;
    const heights = floors.heightsAt(at).filter((z) => z >= low && z < low + HEADROOM);
    const top = Math.max(...heights);
    return spans(top) ? top : undefined;
  }

  function ledges(): Segment[] {
    const slabs = floors.slabs.items.filter(({ height }) => Math.abs(height - low) < HEADROOM);
    const edges = [...slabs, ...flights].flatMap(({ points }) => edgesOf(points));
    const mouths = flights.flatMap((flight) =>
      edgesOf(flight.points).filter(
        (_, side) => (side === 1 && spans(flight.high)) || (side === 3 && spans(flight.low)),
      ),
    );
    return bordersOf(edges, (at) => heightAt(at) !== undefined).filter((edge) => {
      const [x, y] = pointAlong(edge, 0.5);
      return mouths.every((mouth) => distanceToSegment(mouth, x, y) > TOLERANCE);
    });
  }

  return {
    wells: flights.map((flight) => flight.points),
    spans,
    heightAt,
    heightNear: (at) => heightAt(at) ?? low,
    meets: ({ bottom, top }) => top > low + STEP_HEIGHT && bottom < low + HEADROOM,
    ledges,
  };
}

function flightDeck(flight: Flight): Deck {
  function meets({ bottom, top, door }: Obstacle, face?: Face): boolean {
    // A stair is cut into whatever it climbs, so only a wall that rises past its head can bar it.
    if (!door && top <= flight.high + STEP_HEIGHT) return false;
    const share = face ? crossing(flight.axis, face) : -1;
    if (share < 0) return bottom < flight.low + HEADROOM;
    const z = flight.low + (flight.high - flight.low) * share;
    return top > z + STEP_HEIGHT && bottom < z + HEADROOM;
  }

  return {
    outline: flight.points,
    wells: [],
    spans: (z) => z >= flight.low - TOLERANCE && z <= flight.high + TOLERANCE,
    heightAt: (at) => (contains(flight.points, at) ? heightOnFlight(flight, at) : undefined),
    heightNear: (at) => heightOnFlight(flight, at),
    meets,
    ledges: () => edgesOf(flight.points).filter((_, side) => side % 2 === 0),
  };
}
