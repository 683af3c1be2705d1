import type { FlatPoint, Polygon } from './point.ts';
import { edgesOf, signedArea } from './polygon.ts';
import { magnitude } from './segment.ts';

/** The points for which `x * nx + y * ny` is at most `offset`. */
interface HalfPlane {
  nx: number;
  ny: number;
  offset: number;
}

/** A convex shape, as the half-planes that bound it. */
export type Convex = readonly HalfPlane[];

/** A corner this near to a cut lies on it. */
const SNAP = 1e-7;

export function isConvex(polygon: Polygon): boolean {
  return grown(polygon, 0).every((plane) => polygon.every((at) => beyond(plane, at) <= SNAP));
}

/** A convex polygon, or a line of two points, with a margin all round. Sharp corners are cut. */
export function grown(polygon: Polygon, margin: number): Convex {
  const anticlockwise = signedArea(polygon) < 0 ? polygon.toReversed() : polygon;
  const sides = edgesOf(anticlockwise).flatMap(({ ax, ay, bx, by }) => {
    const length = magnitude(bx - ax, by - ay);
    return length > SNAP ? [{ x: ax, y: ay, dx: (bx - ax) / length, dy: (by - ay) / length }] : [];
  });
  const facing = (x: number, y: number, nx: number, ny: number): HalfPlane => {
    const length = magnitude(nx, ny);
    return { nx: nx / length, ny: ny / length, offset: (x * nx + y * ny) / length + margin };
  };
  const caps = sides.flatMap(({ x, y, dx, dy }, index) => {
    const before = sides.at(index - 1);
    const isSharp = before && before.dx * dx + before.dy * dy < -SNAP;
    return isSharp ? [facing(x, y, before.dx - dx, before.dy - dy)] : [];
  });
  return [...caps, ...sides.map(({ x, y, dx, dy }) => facing(x, y, dy, -dx))];
}

/** Cuts a convex polygon into what a shape covers and convex pieces of what it does not. */
export function carve(polygon: Polygon, shape: Convex): { inside?: Polygon; outside: Polygon[] } {
  const outside: Polygon[] = [];
  let inside = polygon;
  for (const plane of shape) {
    if (inside.every((at) => beyond(plane, at) >= -SNAP)) return { outside: [polygon] };
    if (inside.every((at) => beyond(plane, at) <= SNAP)) continue;
    const [near, far] = split(inside, plane);
    inside = near;
    outside.push(far);
  }
  return { inside, outside };
}

function split(polygon: Polygon, plane: HalfPlane): [near: Polygon, far: Polygon] {
  const near: FlatPoint[] = [];
  const far: FlatPoint[] = [];
  polygon.forEach((a, index) => {
    const b = polygon[(index + 1) % polygon.length] ?? a;
    const from = beyond(plane, a);
    const to = beyond(plane, b);
    if (from <= SNAP) near.push(a);
    if (from >= -SNAP) far.push(a);
    if (Math.min(from, to) >= -SNAP || Math.max(from, to) <= SNAP) return;

    const share = from / (from - to);
    const cut: FlatPoint = [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
    near.push(cut);
    far.push(cut);
  });
  return [near, far];
}

function beyond({ nx, ny, offset }: HalfPlane, at: FlatPoint): number {
  return at[0] * nx + at[1] * ny - offset;
}
