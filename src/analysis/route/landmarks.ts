import { distance, type FlatPoint, type Point, type Rect } from '../../geometry/point.ts';
import { boxOf, edgesOf } from '../../geometry/polygon.ts';
import { distanceToSegment, magnitude, type Segment } from '../../geometry/segment.ts';
import { round } from '../../scenario/format.ts';
import { CLEARANCE } from '../../space/body.ts';
import { heightOnFlight } from '../../space/flight.ts';
import type { Footing } from '../../space/walking/footing.ts';

/** Metres from a wall's end at which he rounds it. */
const ELBOW_ROOM = CLEARANCE + 0.02;

export function between(from: Point, to: Point, share: number): Point {
  const along = (axis: 0 | 1 | 2): number => from[axis] + (to[axis] - from[axis]) * share;
  return [along(0), along(1), along(2)];
}

/** Points along a line, its ends included, at most `spacing` apart. */
export function along(from: Point, to: Point, spacing: number): Point[] {
  const steps = Math.max(1, Math.ceil(distance(from, to) / spacing));
  return Array.from({ length: steps + 1 }, (_, step) => between(from, to, step / steps));
}

export function tidied([x, y, z]: Point): Point {
  return [round(x, 3) + 0, round(y, 3) + 0, round(z, 3) + 0];
}

/** The points on each floor and stair over a spot. */
export function surfacesAt(footing: Footing, [x, y]: FlatPoint): Point[] {
  const { floors } = footing.layout;
  if (floors.isFlat) return [[x, y, 0]];
  const stairs = floors.flightsAt([x, y]).map((flight) => heightOnFlight(flight, [x, y]));
  const heights = [...floors.heightsAt([x, y]), ...stairs].map((z) =>
    floors.heightUnder([x, y, z]),
  );
  return [...new Set(heights)].map((z) => [x, y, z]);
}

/** He can stand there, as far from walls and drops as any path keeps. */
export function isRoomy(footing: Footing, at: Point): boolean {
  const deck = footing.deckAt(at);
  if (!deck || !footing.canStand(at, deck)) return false;
  const box = boxOf([at], CLEARANCE);
  const isClear = (line: Segment): boolean =>
    distanceToSegment(line, at[0], at[1]) >= CLEARANCE - 0.005;
  return (
    footing.facesWithin(deck, box).every((face) => face.of.open || isClear(face)) &&
    footing.ledgesWithin(deck, box).every(isClear)
  );
}

/** Spots beside the ends of walls and floors in a box. They lead through gaps that a grid misses. */
export function cornersWithin(footing: Footing, box: Rect): FlatPoint[] {
  const { walls, floors } = footing.layout;
  const reach = boxOf(
    [
      [box[0], box[1]],
      [box[2], box[3]],
    ],
    2 * ELBOW_ROOM,
  );
  const edges = floors.slabs.within(reach).flatMap(({ points }) => edgesOf(points));
  const corners = [...walls.facesWithin(reach), ...edges].flatMap(({ ax, ay, bx, by }) => {
    const scale = ELBOW_ROOM / (magnitude(bx - ax, by - ay) || 1);
    const [dx, dy] = [(bx - ax) * scale, (by - ay) * scale];
    return [1, -1].flatMap((side): FlatPoint[] => [
      [round(ax - dx - dy * side), round(ay - dy + dx * side)],
      [round(bx + dx - dy * side), round(by + dy + dx * side)],
    ]);
  });
  return corners.filter(([x, y]) => x >= box[0] && y >= box[1] && x < box[2] && y < box[3]);
}

/** Points up the middle of each stair, from one landing to the other. */
export function stairwaysOf(footing: Footing, spacing: number): Point[][] {
  return footing.layout.floors.flights.items.map(({ axis, low, high }) => {
    const foot: Point = [axis.ax, axis.ay, low];
    const head: Point = [axis.bx, axis.by, high];
    const beyond = ELBOW_ROOM / distance(foot, head);
    const [x0, y0] = between(foot, head, -beyond);
    const [x1, y1] = between(foot, head, 1 + beyond);
    return [[x0, y0, low], ...along(foot, head, spacing), [x1, y1, high]];
  });
}
