import { BoxIndex } from '../geometry/box-index.ts';
import {
  type Point,
  type PointLike,
  type Polygon,
  type Rect,
  TOLERANCE,
} from '../geometry/point.ts';
import { boxOf, contains } from '../geometry/polygon.ts';
import type { Level } from '../model/level.ts';
import { HEADROOM, STEP_HEIGHT } from './body.ts';
import { type Flight, heightOnFlight, toFlight } from './flight.ts';

/** A floor, or with no id the landing of a stair, which hides nothing. */
export interface Slab {
  id?: string;
  points: Polygon;
  height: number;
}

/** Everything that can be stood on: the ground, floors and stairs. */
export class Floors {
  readonly slabs: BoxIndex<Slab>;
  readonly flights: BoxIndex<Flight>;
  /** There is only the ground. */
  readonly isFlat: boolean;
  readonly bounds: Rect;

  constructor(level: Level) {
    const flights = level.stairs.map(toFlight);
    const slabs = [...level.floors, ...flights.flatMap((flight) => flight.landings)];
    this.slabs = new BoxIndex<Slab>(slabs, (slab) => boxOf(slab.points));
    this.flights = new BoxIndex(flights, (flight) => boxOf(flight.points));
    this.isFlat = slabs.length === 0;
    this.bounds = level.bounds;
  }

  slabsAt(at: PointLike): Slab[] {
    return this.slabs.around(at).filter((slab) => contains(slab.points, at));
  }

  flightsAt(at: PointLike): Flight[] {
    return this.flights.around(at).filter((flight) => contains(flight.points, at));
  }

  /** The heights of the level surfaces over and under a point. */
  heightsAt(at: PointLike): number[] {
    const heights = this.slabsAt(at).map((slab) => slab.height);
    // A floor too shallow to be a cellar is a pit, open to the sky.
    const isPit = heights.some((height) => height < 0 && height > -HEADROOM);
    return isPit ? heights : [0, ...heights];
  }

  /** The height of the surface that a point is on or over, or of the lowest if it is under all. */
  heightUnder(at: Point): number {
    if (this.isFlat) return 0;
    const flights = this.flightsAt(at);
    const heights = [
      ...this.heightsAt(at).filter((height) => !flights.some((flight) => passes(flight, height))),
      ...flights.map((flight) => heightOnFlight(flight, at)),
    ];
    const under = heights.filter((height) => height <= at[2] + STEP_HEIGHT + TOLERANCE);
    return under.length > 0 ? Math.max(...under) : Math.min(...heights);
  }

  isInBounds(at: PointLike): boolean {
    const { bounds } = this;
    return at[0] >= bounds[0] && at[1] >= bounds[1] && at[0] <= bounds[2] && at[1] <= bounds[3];
  }
}

/** A stair takes the place of every floor from its foot to its head. */
export function passes({ low, high }: Flight, height: number): boolean {
  return height >= low - STEP_HEIGHT && height <= high + STEP_HEIGHT;
}
