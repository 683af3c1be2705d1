import {
  distance,
  type FlatPoint,
  type PointLike,
  type Polygon,
  type Rect,
  TOLERANCE,
} from './point.ts';
import { magnitude, nearestShare, pointAlong, type Segment, segment } from './segment.ts';

/** The segments of an open line. */
export function segmentsOf(points: readonly PointLike[]): Segment[] {
  return points.slice(1).map((point, index) => segment(points[index] ?? point, point));
}

/** The side of a polygon that starts at a corner. */
export function edgeOf(polygon: Polygon, corner: number): Segment {
  return segment(polygon[corner] as FlatPoint, polygon[(corner + 1) % polygon.length] as FlatPoint);
}

export function edgesOf(polygon: Polygon): Segment[] {
  return polygon.map((_, corner) => edgeOf(polygon, corner));
}

export function boxOf(points: readonly PointLike[], margin = 0): Rect {
  let [x0, y0, x1, y1] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of points) {
    x0 = Math.min(x0, point[0]);
    y0 = Math.min(y0, point[1]);
    x1 = Math.max(x1, point[0]);
    y1 = Math.max(y1, point[1]);
  }
  return [x0 - margin, y0 - margin, x1 + margin, y1 + margin];
}

export function boxesMeet(a: Rect, b: Rect): boolean {
  return a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];
}

/** Anticlockwise. */
export function cornersOf([x0, y0, x1, y1]: Rect): Polygon {
  return [
    [x0, y0],
    [x1, y0],
    [x1, y1],
    [x0, y1],
  ];
}

/** Positive when the corners run anticlockwise. */
export function signedArea(polygon: Polygon): number {
  return edgesOf(polygon).reduce((sum, { ax, ay, bx, by }) => sum + (ax * by - bx * ay) / 2, 0);
}

/** The mean of the corners, which lies inside a convex polygon. */
export function centreOf(polygon: Polygon): FlatPoint {
  let [x, y] = [0, 0];
  for (const corner of polygon) {
    x += corner[0];
    y += corner[1];
  }
  return [x / polygon.length, y / polygon.length];
}

/** A point on an edge is inside. */
export function contains(polygon: Polygon, at: PointLike): boolean {
  let inside = false;
  let previous = polygon[polygon.length - 1] ?? at;
  for (const corner of polygon) {
    const ax = previous[0] - at[0];
    const ay = previous[1] - at[1];
    const bx = corner[0] - at[0];
    const by = corner[1] - at[1];
    const side = ax * by - ay * bx;
    const isBetween = ax * bx + ay * by <= TOLERANCE ** 2;
    if (isBetween && Math.abs(side) <= TOLERANCE * magnitude(bx - ax, by - ay)) return true;
    if (ay > 0 !== by > 0 && side > 0 === by > ay) inside = !inside;
    previous = corner;
  }
  return inside;
}

/** The point on any of some segments that is nearest to `at`. */
export function nearestOn(segments: readonly Segment[], at: PointLike): FlatPoint | undefined {
  let nearest: FlatPoint | undefined;
  let least = Infinity;
  for (const line of segments) {
    const point = pointAlong(line, nearestShare(line, at[0], at[1]));
    const gap = magnitude(point[0] - at[0], point[1] - at[1]);
    if (gap >= least) continue;
    nearest = point;
    least = gap;
  }
  return nearest;
}

/** The horizontal length of a path from a point. */
export function lengthOf(from: PointLike, path: readonly PointLike[]): number {
  return path.reduce((sum, corner, index) => sum + distance(path[index - 1] ?? from, corner), 0);
}
