import {
  distance,
  type PointLike,
  RADIANS_PER_DEGREE,
  type Rect,
} from '../../../src/geometry/point.ts';
import type { Size } from '../ui/size.ts';
import { canvasFont, faded, type Palette } from '../ui/theme.ts';
import type { Camera } from './camera.ts';

const TURN = Math.PI * 2;
/** Pixels. */
const CHORD = 7;

/** Widths and dashes are in pixels. */
export interface Ink {
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: number[];
}

export interface Lettering {
  colour?: string;
  size?: number;
  weight?: number;
  /** Pixels down the screen from the point. */
  below?: number;
  /** Where two labels would overlap, the one with the higher priority is kept. */
  priority?: number;
}

/** Draws on the map. Points and radii are the level's, in metres, and sizes are in pixels. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  /** Pixels to the metre. */
  readonly scale: number;
  readonly size: Size;
  private readonly camera: Camera;
  private readonly ySign: number;
  private readonly labels: ({ text: string; at: PointLike } & Lettering)[] = [];

  constructor(context: CanvasRenderingContext2D, size: Size, camera: Camera, ySign: number) {
    this.context = context;
    this.size = size;
    this.camera = camera;
    this.scale = camera.scale;
    this.ySign = ySign;
  }

  x(at: PointLike): number {
    return this.size.width / 2 + (at[0] - this.camera.x) * this.scale;
  }

  y(at: PointLike): number {
    return this.size.height / 2 + (at[1] - this.camera.y) * this.scale * this.ySign;
  }

  /** A facing, as an angle on the canvas. */
  angle(facing: number): number {
    return facing * RADIANS_PER_DEGREE * this.ySign;
  }

  shows(at: PointLike, margin = 30): boolean {
    const [x, y] = [this.x(at), this.y(at)];
    const { width, height } = this.size;
    return x > -margin && y > -margin && x < width + margin && y < height + margin;
  }

  /** Keeps what is drawn from now on, by this layer, inside a rectangle. */
  clipTo([x0, y0, x1, y1]: Rect): void {
    const [left, right] = [this.x([x0, y0]), this.x([x1, y1])].map(Math.round) as [number, number];
    const [top, bottom] = [this.y([x0, y0]), this.y([x1, y1])].map(Math.round) as [number, number];
    this.context.beginPath();
    this.context.rect(left, top, right - left, bottom - top);
    this.context.clip();
  }

  /** Fills and strokes the context's current path. */
  paint({ fill, stroke, width = 1, dash = [] }: Ink): void {
    const { context } = this;
    if (fill) {
      context.fillStyle = fill;
      context.fill();
    }
    if (!stroke) return;
    context.strokeStyle = stroke;
    context.lineWidth = width;
    context.setLineDash(dash);
    context.stroke();
  }

  /** Makes the shapes the context's current path. */
  trace(shapes: readonly (readonly PointLike[])[], closed: boolean): void {
    const { context } = this;
    context.beginPath();
    for (const points of shapes) {
      const [first] = points;
      if (!first) continue;
      context.moveTo(this.x(first), this.y(first));
      for (let index = 1; index < points.length; index++) {
        const point = points[index] as PointLike;
        context.lineTo(this.x(point), this.y(point));
      }
      // `closePath` takes longer the longer the path is.
      if (closed) context.lineTo(this.x(first), this.y(first));
    }
  }

  /** Leaves out the points of a finely drawn curve that would move it by less than a pixel. */
  coarsen(points: readonly PointLike[]): PointLike[] {
    const chord = CHORD / this.scale;
    let last = points[0] as PointLike;
    return points.filter((point, index) => {
      const next = points[index + 1];
      if (index > 0 && next && distance(last, point) + distance(point, next) < chord) return false;
      last = point;
      return true;
    });
  }

  polygons(shapes: readonly (readonly PointLike[])[], ink: Ink): void {
    this.trace(shapes, true);
    this.paint(ink);
  }

  lines(shapes: readonly (readonly PointLike[])[], ink: Ink): void {
    this.trace(shapes, false);
    this.paint(ink);
  }

  circle(at: PointLike, metres: number, ink: Ink): void {
    this.dot(at, metres * this.scale, ink);
  }

  dot(at: PointLike, radius: number, ink: Ink): void {
    if (!this.shows(at, radius + 2)) return;
    this.context.beginPath();
    this.context.arc(this.x(at), this.y(at), Math.max(0, radius), 0, TURN);
    this.paint(ink);
  }

  /** Strokes a drawing made on a 24-unit square, such as an icon, `size` pixels across. */
  glyph(at: PointLike, path: Path2D, size: number, colour: string, width = 2.4): void {
    const { context } = this;
    context.save();
    context.translate(this.x(at) - size / 2, this.y(at) - size / 2);
    context.scale(size / 24, size / 24);
    Object.assign(context, { strokeStyle: colour, lineWidth: width, lineCap: 'round' });
    context.setLineDash([]);
    context.stroke(path);
    context.restore();
  }

  /** Labels go on top of every layer. */
  label(text: string, at: PointLike, lettering: Lettering = {}): void {
    if (this.shows(at, 0)) this.labels.push({ text, at, ...lettering });
  }

  /** Keeps labels off a square, `size` pixels across. */
  reserve(at: PointLike, size: number): void {
    this.label('', at, { size, priority: Number.MAX_VALUE });
  }

  writeLabels(palette: Palette): void {
    const { context } = this;
    const taken: Rect[] = [];
    context.setLineDash([]);
    Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineWidth: 3 });
    context.strokeStyle = faded(palette.ground, 0.85);
    this.labels.sort((a, b) => (b.priority ?? 0) - (a.priority ?? 0));
    for (const { text, at, colour, size = 10.5, weight, below = 0 } of this.labels.slice(0, 400)) {
      if (text) context.font = canvasFont(size, weight);
      const half = text ? context.measureText(text).width / 2 + 2 : size / 2;
      const x = text ? Math.min(this.size.width - half, Math.max(half, this.x(at))) : this.x(at);
      const y = this.y(at) + below;
      const box: Rect = [x - half, y - size / 2, x + half, y + size / 2];
      const clashes = (other: Rect): boolean =>
        box[0] < other[2] && other[0] < box[2] && box[1] < other[3] && other[1] < box[3];
      if (text && taken.some(clashes)) continue;
      taken.push(box);
      context.fillStyle = colour ?? palette.muted;
      context.strokeText(text, x, y);
      context.fillText(text, x, y);
    }
  }
}
