import type { FlatPoint } from './point.ts';
import { crossing, magnitude, pointAlong, type Segment } from './segment.ts';

/** The near or the far side of a circle, as seen from the origin. */
export interface Arc {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly side: -1 | 1;
}

/** An edge that a ray from the origin meets at most once. */
export type Curve = Segment | Arc;

/** An arc is drawn as chords that stray from it by no more than this many metres. */
const SAG = 0.005;

export function isArc(curve: Curve): curve is Arc {
  return 'radius' in curve;
}

/** How far out a ray with a direction of unit length meets a curve. It misses if that is not over 0. */
export function hit(curve: Curve, dx: number, dy: number): number {
  if (isArc(curve)) {
    const isMissed = Math.abs(curve.x * dy - curve.y * dx) > curve.radius;
    return isMissed ? -1 : reachOf(curve, dx, dy);
  }
  const isMissed = curve.ax * dy > curve.ay * dx === curve.bx * dy > curve.by * dx;
  return isMissed ? -1 : reachOf(curve, dx, dy);
}

/** The same for a ray that is known to meet it, if only at an end or a tangent. */
export function reachOf(curve: Curve, dx: number, dy: number): number {
  if (isArc(curve)) {
    const aside = curve.x * dy - curve.y * dx;
    const half = Math.sqrt(Math.max(0, curve.radius ** 2 - aside ** 2));
    return curve.x * dx + curve.y * dy + curve.side * half;
  }
  const ex = curve.bx - curve.ax;
  const ey = curve.by - curve.ay;
  return (curve.ax * ey - curve.ay * ex) / (dx * ey - dy * ex);
}

/** The points of a curve between two angles, in radians, anticlockwise about the origin. */
export function trace(curve: Curve, from: number, to: number): FlatPoint[] {
  const [first, last] = [pointOn(curve, from), pointOn(curve, to)];
  if (!isArc(curve) || curve.radius <= SAG) return [first, last];

  const { x, y, radius, side } = curve;
  const start = Math.atan2(first[1] - y, first[0] - x);
  const middle = pointOn(curve, (from + to) / 2);
  // Taken in two halves, so that a whole circle is not mistaken for none of it.
  const sweep = side * (turnFrom(first, middle, curve) + turnFrom(middle, last, curve));
  const steps = Math.ceil(Math.abs(sweep) / (2 * Math.acos(1 - SAG / radius)));
  const points = [first];
  for (let step = 1; step < steps; step++) {
    const angle = start + (sweep * step) / steps;
    points.push([x + Math.cos(angle) * radius, y + Math.sin(angle) * radius]);
  }
  points.push(last);
  return points;
}

/** The points at which a curve comes into sight from the origin, or goes out of it. */
export function extremesOf(curve: Curve): FlatPoint[] {
  if (!isArc(curve)) return [pointAlong(curve, 0), pointAlong(curve, 1)];
  // Tangents touch a circle where it meets the one that spans from the origin to its centre.
  const { x, y } = curve;
  return circlesMeet(curve, { x: x / 2, y: y / 2, radius: magnitude(x, y) / 2, side: 1 });
}

/** Where two curves cross. An arc counts as its whole circle. */
export function meetings(a: Curve, b: Curve): FlatPoint[] {
  if (isArc(a)) return isArc(b) ? circlesMeet(a, b) : circleMeets(a, b);
  if (isArc(b)) return circleMeets(b, a);
  const share = crossing(a, b);
  return share < 0 ? [] : [pointAlong(a, share)];
}

function pointOn(curve: Curve, angle: number): FlatPoint {
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  const reach = Math.max(0, reachOf(curve, dx, dy));
  return [dx * reach, dy * reach];
}

/** The angle about an arc's centre from one point to another, in the way that the arc runs. */
function turnFrom(a: FlatPoint, b: FlatPoint, { x, y, side }: Arc): number {
  const turn = side * (Math.atan2(b[1] - y, b[0] - x) - Math.atan2(a[1] - y, a[0] - x));
  return turn < -1e-6 ? turn + 2 * Math.PI : turn;
}

function circleMeets({ x, y, radius }: Arc, line: Segment): FlatPoint[] {
  const ex = line.bx - line.ax;
  const ey = line.by - line.ay;
  const length = magnitude(ex, ey);
  const aside = ((x - line.ax) * ey - (y - line.ay) * ex) / length;
  if (!(Math.abs(aside) <= radius)) return [];
  const along = ((x - line.ax) * ex + (y - line.ay) * ey) / length;
  const half = Math.sqrt(radius ** 2 - aside ** 2);
  return [along - half, along + half]
    .filter((reach) => reach >= 0 && reach <= length)
    .map((reach) => pointAlong(line, reach / length));
}

function circlesMeet(a: Arc, b: Arc): FlatPoint[] {
  const gap = magnitude(b.x - a.x, b.y - a.y);
  const along = (gap ** 2 + a.radius ** 2 - b.radius ** 2) / (2 * gap);
  if (!(Math.abs(along) <= a.radius)) return [];
  const half = Math.sqrt(a.radius ** 2 - along ** 2);
  const [dx, dy] = [(b.x - a.x) / gap, (b.y - a.y) / gap];
  return [-half, half].map((aside) => [
    a.x + dx * along - dy * aside,
    a.y + dy * along + dx * aside,
  ]);
}
