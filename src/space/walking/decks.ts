import { bordersOf } from '../../geometry/borders.ts';
import {
  type Point,
  type PointLike,
  type Polygon,
  type Rect,
  TOLERANCE,
} from '../../geometry/point.ts';
import { contains, edgesOf } from '../../geometry/polygon.ts';
import { crossing, distanceToSegment, pointAlong, type Segment } from '../../geometry/segment.ts';
import { HEADROOM, STEP_HEIGHT } from '../body.ts';
import { type Flight, heightOnFlight } from '../flight.ts';
import { type Floors, passes } from '../floors.ts';
import type { Face, Obstacle } from '../walls.ts';

/** A surface that can be treated as flat: a storey or a flight of stairs. */
export interface Deck {
  readonly id: number;
  /** Given for a flight, which has it to itself. A storey may be anywhere in the level. */
  readonly outline?: Polygon;
  /** The places where stairs leave or cut through it. */
  wellsWithin(box: Rect): Polygon[];
  /** Given for a storey: some of it is at this height. */
  spans?(height: number): boolean;
  /** The height of the deck at a point, or `undefined` if it is not there. */
  heightAt(at: PointLike): number | undefined;
  /** Its height where it is, and a fair one where it is not. */
  heightNear(at: PointLike): number;
  /** Whether a wall, or one face of it, stands in the way at this height. */
  meets(obstacle: Obstacle, face?: Face): boolean;
  /** The edges that nobody can walk over. */
  ledges(): Segment[];
}

/** Finds the decks of a level by place. */
export class Decks {
  private readonly floors: Floors;
  private readonly storeys: Deck[];
  private readonly flights: Map<Flight, Deck>;

  constructor(floors: Floors) {
    const heights = [0, ...floors.slabs.items.map((slab) => slab.height)].sort((a, b) => a - b);
    const spans: [low: number, high: number][] = [];
    for (const height of heights) {
      const last = spans.at(-1);
      if (last && height <= last[0] + STEP_HEIGHT + TOLERANCE) last[1] = height;
      else spans.push([height, height]);
    }
    this.floors = floors;
    this.storeys = spans.map(([low, high], index) => storeyDeck(floors, low, high, index));
    this.flights = new Map(
      floors.flights.items.map((flight, index) => [
        flight,
        flightDeck(flight, spans.length + index),
      ]),
    );
  }

  /** The one that someone stands on, if his feet are within a step of any. */
  at(at: Point): Deck | undefined {
    const { floors, storeys } = this;
    const z = floors.heightUnder(at);
    if (Math.abs(at[2] - z) > STEP_HEIGHT + TOLERANCE) return undefined;
    if (floors.isFlat) return storeys[0];
    const flight = floors.flightsAt(at).find((each) => heightOnFlight(each, at) === z);
    if (flight) return this.flights.get(flight);
    return storeys.find((deck) => deck.spans?.(z) && deck.heightAt(at) === z);
  }

  /** Those that may reach into a box. */
  within(box: Rect): Deck[] {
    const flights = this.floors.flights.within(box);
    return [...this.storeys, ...flights.flatMap((flight) => this.flights.get(flight) ?? [])];
  }
}

/** All the floors within a step of one another. */
function storeyDeck(floors: Floors, low: number, high: number, id: number): Deck {
  const cutsThrough = (flight: Flight): boolean => passes(flight, low) || passes(flight, high);
  const spans = (z: number): boolean => z >= low && z <= high;

  function heightAt(at: PointLike): number | undefined {
    if (floors.isFlat) return 0;
    if (floors.flightsAt(at).some(cutsThrough)) return undefined;
    const heights = floors.heightsAt(at).filter((z) => z >= low && z < low + HEADROOM);
    const top = Math.max(...heights);
    return spans(top) ? top : undefined;
  }

  function ledges(): Segment[] {
    const slabs = floors.slabs.items.filter(({ height }) => Math.abs(height - low) < HEADROOM);
    const flights = floors.flights.items.filter(cutsThrough);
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
    id,
    wellsWithin: (box) =>
      floors.flights
        .within(box)
        .filter(cutsThrough)
        .map(({ points }) => points),
    spans,
    heightAt,
    heightNear: (at) => heightAt(at) ?? low,
    meets: ({ bottom, top }) => top > low + STEP_HEIGHT && bottom < low + HEADROOM,
    ledges,
  };
}

function flightDeck(flight: Flight, id: number): Deck {
  function meets({ bottom, top, door }: Obstacle, face?: Face): boolean {
    // A stair is cut into whatever it climbs, so only a wall that rises past its head can bar it.
    if (!door && top <= flight.high + STEP_HEIGHT) return false;
    const share = face ? crossing(flight.axis, face) : -1;
    if (share < 0) return bottom < flight.low + HEADROOM;
    const z = flight.low + (flight.high - flight.low) * share;
    return top > z + STEP_HEIGHT && bottom < z + HEADROOM;
  }

  return {
    id,
    outline: flight.points,
    wellsWithin: () => [],
    heightAt: (at) => (contains(flight.points, at) ? heightOnFlight(flight, at) : undefined),
    heightNear: (at) => heightOnFlight(flight, at),
    meets,
    ledges: () => edgesOf(flight.points).filter((_, side) => side % 2 === 0),
  };
}
