import { type FlatPoint, RADIANS_PER_DEGREE, type Rect } from '../../geometry/point.ts';
import type { Shape } from './drawing.ts';

const SIDES_OF_AN_ELLIPSE = 16;

export function moved(shape: Shape, move: (point: FlatPoint) => FlatPoint): Shape {
  return { kind: shape.kind, points: shape.points.map(move) };
}

/** Turned clockwise, as seen with y down, about `[0, 0]`, which then goes to `at`. */
export function placed(shape: Shape, at: FlatPoint, degrees = 0): Shape {
  const cos = Math.cos(degrees * RADIANS_PER_DEGREE);
  const sin = Math.sin(degrees * RADIANS_PER_DEGREE);
  // Rounding keeps a quarter turn square.
  const round = (value: number): number => Math.round(value * 1e6) / 1e6;
  return moved(shape, ([x, y]) => [
    round(at[0] + x * cos - y * sin),
    round(at[1] + x * sin + y * cos),
  ]);
}

/** With no width or no height it is a line, and with neither a point. */
export function box([x0, y0, x1, y1]: Rect): Shape {
  const first: FlatPoint = [x0, y0];
  if (x0 === x1 && y0 === y1) return { kind: 'point', points: [first] };
  if (x0 === x1 || y0 === y1) return { kind: 'line', points: [first, [x1, y1]] };
  return { kind: 'area', points: [first, [x1, y0], [x1, y1], [x0, y1]] };
}

/** A box whose corners are quarters of an ellipse, which covers ellipses and capsules. */
export function rounded(width: number, height: number, [radiusX, radiusY]: FlatPoint): Shape {
  if (width === 0 || height === 0) return box([0, 0, width, height]);
  const steps = SIDES_OF_AN_ELLIPSE / 4;
  const points: FlatPoint[] = [];
  for (let quarter = 0; quarter < 4; quarter++) {
    const centreX = quarter === 0 || quarter === 3 ? width - radiusX : radiusX;
    const centreY = quarter < 2 ? height - radiusY : radiusY;
    // A straight side follows only where the next corner has another centre.
    const hasSide = quarter % 2 === 0 ? width > 2 * radiusX : height > 2 * radiusY;
    for (let step = 0; step < (hasSide ? steps + 1 : steps); step++) {
      const angle = (quarter + step / steps) * (Math.PI / 2);
      points.push([centreX + Math.cos(angle) * radiusX, centreY + Math.sin(angle) * radiusY]);
    }
  }
  return { kind: 'area', points };
}

export function extentOf(points: Iterable<FlatPoint>): Rect {
  let [x0, y0, x1, y1] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    x0 = Math.min(x0, x);
    y0 = Math.min(y0, y);
    x1 = Math.max(x1, x);
    y1 = Math.max(y1, y);
  }
  return [x0, y0, x1, y1];
}

export function centreOf(shape: Shape): FlatPoint {
  const [x0, y0, x1, y1] = extentOf(shape.points);
  return [(x0 + x1) / 2, (y0 + y1) / 2];
}

/** The shape as a rect, if it is exactly one. */
export function asRect({ kind, points }: Shape): Rect | undefined {
  if (kind !== 'area' || points.length !== 4) return undefined;
  const isSquare = points.every(([x, y], index) => {
    const [nextX, nextY] = points[(index + 1) % 4] ?? [x, y];
    const [farX, farY] = points[(index + 2) % 4] ?? [x, y];
    return (x === nextX) !== (y === nextY) && x !== farX && y !== farY;
  });
  return isSquare ? extentOf(points) : undefined;
}

/** The same ground in fewer rects: first along rows, then down columns. */
export function mergeRects(rects: readonly Rect[]): Rect[] {
  const turn = ([x0, y0, x1, y1]: Rect): Rect => [y0, x0, y1, x1];
  const merged = joinAlongX(joinAlongX(rects).map(turn)).map(turn);
  return merged.sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}

function joinAlongX(rects: readonly Rect[]): Rect[] {
  const joined: Rect[] = [];
  for (const rect of rects.toSorted((a, b) => a[1] - b[1] || a[3] - b[3] || a[0] - b[0])) {
    const last = joined.at(-1);
    if (last && last[1] === rect[1] && last[3] === rect[3] && rect[0] <= last[2]) {
      joined[joined.length - 1] = [last[0], last[1], Math.max(last[2], rect[2]), last[3]];
    } else joined.push(rect);
  }
  return joined;
}

/** The parts of `whole` that none of `rects` covers. */
export function gapsBetween(rects: readonly Rect[], whole: Rect): Rect[] {
  const edges = [whole[1], whole[3], ...rects.flatMap((rect) => [rect[1], rect[3]])];
  const rows = [...new Set(edges)].sort((a, b) => a - b);
  const fromLeft = rects.toSorted((a, b) => a[0] - b[0]);
  const gaps: Rect[] = [];
  rows.slice(1).forEach((bottom, index) => {
    const top = rows[index] ?? bottom;
    let left = whole[0];
    for (const rect of fromLeft) {
      if (rect[1] > top || rect[3] < bottom) continue;
      if (rect[0] > left) gaps.push([left, top, rect[0], bottom]);
      left = Math.max(left, rect[2]);
    }
    if (left < whole[2]) gaps.push([left, top, whole[2], bottom]);
  });
  return mergeRects(gaps);
}
