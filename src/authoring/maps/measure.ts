import { distance, type FlatPoint, type Rect } from '../../geometry/point.ts';
import type { Shape } from './drawing.ts';
import type { Fields } from './entry.ts';
import { asRect } from './geometry.ts';

/** Turns pixels into metres, to a tenth of a millimetre. */
export class Measure {
  readonly #pixelsPerMetre: number;

  constructor(pixelsPerMetre: number) {
    this.#pixelsPerMetre = pixelsPerMetre;
  }

  length(pixels: number): number {
    return Math.round((pixels / this.#pixelsPerMetre) * 1e4) / 1e4 + 0;
  }

  all(pixels: readonly number[]): number[] {
    return pixels.map((value) => this.length(value));
  }

  /** `height` is in metres already, and is left out on the ground. */
  point(at: FlatPoint, height?: unknown): unknown[] {
    return height ? [...this.all(at), height] : this.all(at);
  }

  outline(shape: Shape): Fields {
    const rect = asRect(shape);
    return rect ? { rect: this.all(rect) } : { points: shape.points.map((at) => this.all(at)) };
  }
}

/** The line down the length of a shape. A square has two, and takes the one that joins walls. */
export function spineOf({ kind, points }: Shape, walls: readonly Rect[]): FlatPoint[] | undefined {
  if (kind === 'line') return points.length === 2 ? points : undefined;
  const [a, b, c, d] = points;
  if (!a || !b || !c || !d || points.length > 4) return undefined;

  const middle = (p: FlatPoint, q: FlatPoint): FlatPoint => [(p[0] + q[0]) / 2, (p[1] + q[1]) / 2];
  const across = [middle(a, d), middle(b, c)];
  const down = [middle(a, b), middle(d, c)];
  const touchesWall = ([x, y]: FlatPoint): boolean =>
    walls.some(([x0, y0, x1, y1]) => x >= x0 && x <= x1 && y >= y0 && y <= y1);
  const lengthwise = distance(a, b) - distance(b, c);
  if (Math.abs(lengthwise) > 1e-3) return lengthwise > 0 ? across : down;
  // With no walls to go by, the diagonal bars the way in both directions.
  return [across, down].find((ends) => ends.every(touchesWall)) ?? [a, c];
}
