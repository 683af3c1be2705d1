import type { IconNode } from 'lucide';
import type { FlatPoint, PointLike, Polygon, Rect } from '../../../src/geometry/point.ts';
import { boxOf } from '../../../src/geometry/polygon.ts';
import type { Palette } from '../ui/theme.ts';
import type { Pen } from './pen.ts';

/** Below this many pixels to the metre, lesser things go unnamed. */
export const NAMING_SCALE = 9;

const paths = new WeakMap<IconNode, Path2D>();

function pathOf(icon: IconNode): Path2D {
  const path = paths.get(icon) ?? new Path2D();
  if (paths.has(icon)) return path;
  for (const [tag, { d, cx, cy, r }] of icon) {
    if (tag === 'path') path.addPath(new Path2D(String(d)));
    if (tag !== 'circle') continue;
    path.moveTo(Number(cx) + Number(r), Number(cy));
    path.arc(Number(cx), Number(cy), Number(r), 0, Math.PI * 2);
  }
  paths.set(icon, path);
  return path;
}

/** An icon on a small plate. The icon must be made of paths and circles. */
export function drawBadge(
  pen: Pen,
  at: PointLike,
  icon: IconNode,
  colour: string,
  palette: Palette,
): void {
  if (!pen.shows(at)) return;
  const size = Math.min(20, Math.max(11, pen.scale * 2.2));
  pen.context.beginPath();
  pen.context.roundRect(pen.x(at) - size / 2, pen.y(at) - size / 2, size, size, 4);
  pen.paint({ fill: palette.panel, stroke: palette.edge, width: 0.75 });
  pen.glyph(at, pathOf(icon), size * 0.7, colour);
  pen.reserve(at, size);
}

/** The radius in pixels of someone's disc. */
export function figureRadius(pen: Pen): number {
  return Math.min(11, Math.max(2.5, Math.min(6.5, pen.scale * 1.6), pen.scale * 0.4));
}

/** Names an area along its top edge, if it is large enough on the screen to hold the name. */
export function nameArea(
  pen: Pen,
  name: string,
  points: Polygon,
  colour: string,
  priority: number,
): void {
  const [x0, y0, x1, y1]: Rect = boxOf(points);
  if ((x1 - x0) * pen.scale < name.length * 6 || (y1 - y0) * pen.scale < 20) return;
  const ends: FlatPoint[] = [y0, y1].map((y) => [(x0 + x1) / 2, y]);
  const [top] = ends.sort((a, b) => pen.y(a) - pen.y(b));
  if (top) pen.label(name, top, { colour, size: 10, below: 10, priority });
}

/** The round number of metres that comes to at least so many pixels. */
export function roundLength(scale: number, pixels: number): number {
  const power = 10 ** Math.floor(Math.log10(pixels / scale));
  return (
    [1, 2, 5, 10].map((times) => times * power).find((each) => each * scale >= pixels) ?? power
  );
}
