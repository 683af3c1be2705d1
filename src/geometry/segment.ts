import type { FlatPoint, PointLike, Rect } from './point.ts';

/** A straight piece of a wall or an outline, seen from above. */
export interface Segment {
  readonly ax: number;
  readonly ay: number;
  readonly bx: number;
  readonly by: number;
}

/** Ends count, so that nothing slips through the joint of two segments. */
const JOINT = 1e-9;

export function segment(a: PointLike, b: PointLike): Segment {
  return { ax: a[0], ay: a[1], bx: b[0], by: b[1] };
}

export function segmentBox({ ax, ay, bx, by }: Segment, margin = 0): Rect {
  return [
    Math.min(ax, bx) - margin,
    Math.min(ay, by) - margin,
    Math.max(ax, bx) + margin,
    Math.max(ay, by) + margin,
  ];
}

export function pointAlong({ ax, ay, bx, by }: Segment, share: number): FlatPoint {
  return [ax + (bx - ax) * share, ay + (by - ay) * share];
}

/** The share of `line` at which it meets `other`, or -1. Parallel segments never meet. */
export function crossing(line: Segment, other: Segment): number {
  const dx = line.bx - line.ax;
  const dy = line.by - line.ay;
  const ex = other.bx - other.ax;
  const ey = other.by - other.ay;
  const slant = dx * ey - dy * ex;
  if (Math.abs(slant) < 1e-12) return -1;

  const ox = other.ax - line.ax;
  const oy = other.ay - line.ay;
  const alongOther = (ox * dy - oy * dx) / slant;
  if (alongOther < -JOINT || alongOther > 1 + JOINT) return -1;
  const share = (ox * ey - oy * ex) / slant;
  return share >= 0 && share <= 1 ? share : -1;
}

/** The share of a segment at which it comes nearest to a point. */
export function nearestShare({ ax, ay, bx, by }: Segment, x: number, y: number): number {
  const dx = bx - ax;
  const dy = by - ay;
  const share = ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy);
  return share > 0 ? Math.min(share, 1) : 0;
}

export function distanceToSegment(line: Segment, x: number, y: number): number {
  const share = nearestShare(line, x, y);
  return magnitude(
    line.ax + (line.bx - line.ax) * share - x,
    line.ay + (line.by - line.ay) * share - y,
  );
}

/** `Math.hypot` without its care for overflow, which makes that many times slower. */
export function magnitude(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
