import { type FlatPoint, type Point, TOLERANCE } from '../geometry/point.ts';
import { contains } from '../geometry/polygon.ts';
import { crossing, pointAlong, type Segment, segment, segmentBox } from '../geometry/segment.ts';
import { HEADROOM } from './body.ts';
import { type Floors, passes } from './floors.ts';
import type { RayHook } from './types.ts';
import type { Face, Obstacle, Walls } from './walls.ts';

/** What a ray only touches at one of its ends is not in its way, like the wall under a lamp. */
const END = 1e-7;

/** Straight lines through a level. Their ends are in the air, and not at anyone's feet. */
export class Rays {
  private readonly walls: Walls;
  private readonly floors: Floors;
  readonly hook: RayHook | undefined;

  constructor(walls: Walls, floors: Floors, hook?: RayHook) {
    this.walls = walls;
    this.floors = floors;
    this.hook = hook;
  }

  sightBlocker(from: Point, to: Point): string | undefined {
    if (this.hook) {
      const length = Math.hypot(to[0] - from[0], to[1] - from[1], to[2] - from[2]);
      const isBlocked = length > 0 && this.hook(from, to) < length - TOLERANCE;
      return isBlocked ? 'something in the game' : undefined;
    }
    const line = segment(from, to);
    for (const face of this.walls.facesWithin(segmentBox(line, TOLERANCE))) {
      if (!face.of.blocks.sight || strikes(line, from[2], to[2], face) < 0) continue;
      return face.of.door ? `the door ${face.of.door.id}` : 'a wall';
    }
    return this.floors.isFlat ? undefined : this.floorsCrossed(from, to)[0]?.name;
  }

  /** Walls that touch or overlap count as one, and so do the two sides of a block. */
  soundBarriers(from: Point, to: Point): number {
    const line = segment(from, to);
    const spans: [start: number, end: number][] = [];
    const blocks = new Map<Obstacle, [start: number, end: number]>();
    for (const face of this.walls.facesWithin(segmentBox(line, TOLERANCE))) {
      const share = face.of.blocks.sound ? strikes(line, from[2], to[2], face) : -1;
      if (share < 0) continue;
      const [start, end] = blocks.get(face.of) ?? [share, share];
      if (face.of.solid) blocks.set(face.of, [Math.min(start, share), Math.max(end, share)]);
      else spans.push([share, share]);
    }
    for (const { share } of this.floorsCrossed(from, to)) spans.push([share, share]);

    let count = 0;
    let reached = -1;
    for (const [start, end] of [...spans, ...blocks.values()].sort((a, b) => a[0] - b[0])) {
      if (start > reached + END) count += 1;
      reached = Math.max(reached, end);
    }
    return count;
  }

  private floorsCrossed(from: Point, to: Point): { name: string; share: number }[] {
    if (this.floors.isFlat) return [];
    const line = segment(from, to);
    const crossed: { name: string; share: number }[] = [];
    const test = (name: string, height: number, covers: (at: FlatPoint) => boolean): void => {
      const share = (height - from[2]) / (to[2] - from[2]);
      if (!(share > END && share < 1 - END)) return;
      const at = pointAlong(line, share);
      if (covers(at) && !this.isStairwell(at, height)) crossed.push({ name, share });
    };

    for (const { id, height, points } of this.floors.slabs.within(segmentBox(line))) {
      if (id !== undefined) test(`the floor ${id}`, height, (at) => contains(points, at));
    }
    // Someone below the ground with no cellar there is in a dip that the level does not describe.
    const lower = from[2] < to[2] ? from : to;
    test('the ground', 0, () => this.floors.heightUnder(lower) <= -HEADROOM);
    return crossed;
  }

  private isStairwell(at: FlatPoint, height: number): boolean {
    return this.floors
      .flightsAt(at)
      .some((flight) => passes(flight, height) && height > flight.low + TOLERANCE);
  }
}

/** The share of a ray, which climbs from one height to another, at which a face stops it, or -1. */
export function strikes(line: Segment, fromZ: number, toZ: number, face: Face): number {
  if (face.of.open) return -1;
  const share = crossing(line, face);
  if (share < END || share > 1 - END) return -1;
  const z = fromZ + (toZ - fromZ) * share;
  return z >= face.of.bottom && z <= face.of.top ? share : -1;
}

export function raised(at: Point, height: number): Point {
  return [at[0], at[1], at[2] + height];
}
