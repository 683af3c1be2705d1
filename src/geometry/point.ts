/** Metres, with z up. */
export type Point = readonly [x: number, y: number, z: number];
export type FlatPoint = readonly [x: number, y: number];
/** A point as users write it: z is 0 when left out. */
export type PointLike = Point | FlatPoint;
export type Polygon = readonly FlatPoint[];
export type Rect = readonly [x0: number, y0: number, x1: number, y1: number];

/** Limits are inclusive, and this keeps them so in spite of rounding. */
export const TOLERANCE = 1e-6;

export const RADIANS_PER_DEGREE = Math.PI / 180;

export function toPoint(point: PointLike): Point {
  // Adding 0 turns -0 into 0, as a trip through JSON would.
  return [point[0] + 0, point[1] + 0, (point[2] ?? 0) + 0];
}

/** Horizontal distance. */
export function distance(a: PointLike, b: PointLike): number {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  return Math.sqrt(dx * dx + dy * dy);
}

export function isWithin(a: PointLike, b: PointLike, reach: number): boolean {
  return distance(a, b) <= reach + TOLERANCE;
}

/** The facing that looks from one point to another. */
export function bearing(from: PointLike, to: PointLike): number {
  return Math.atan2(to[1] - from[1], to[0] - from[0]) / RADIANS_PER_DEGREE;
}

/** The shorter turn from one facing to another, from -180 to 180. */
export function turnBetween(from: number, to: number): number {
  const turn = to - from;
  return turn - 360 * Math.round(turn / 360);
}

/** The point `length` metres from `from` along a facing, at the same height. */
export function ahead(from: Point, facing: number, length: number): Point {
  const angle = facing * RADIANS_PER_DEGREE;
  return [from[0] + Math.cos(angle) * length, from[1] + Math.sin(angle) * length, from[2]];
}

/** Nearest first. Ties keep their order. */
export function byDistance<T extends { readonly at: Point }>(items: Iterable<T>, to: Point): T[] {
  return [...items].sort((a, b) => distance(a.at, to) - distance(b.at, to));
}
