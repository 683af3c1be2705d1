import type { FlatPoint } from '../../../../src/geometry/point.ts';
import { faded } from '../../ui/theme.ts';
import { viewRect } from '../camera.ts';
import { roundLength } from '../marks.ts';
import type { Layer } from './registry.ts';

export default {
  id: 'ground',
  order: 0,
  draw(pen, { level, palette }): void {
    const view = viewRect.value;
    const [x0, y0] = [Math.max(level.bounds[0], view[0]), Math.max(level.bounds[1], view[1])];
    const [x1, y1] = [Math.min(level.bounds[2], view[2]), Math.min(level.bounds[3], view[3])];
    if (x0 >= x1 || y0 >= y1) return;
    const { context } = pen;
    const [corner, across]: [FlatPoint, FlatPoint] = [
      [x0, y0],
      [x1, y1],
    ];
    const [left, top] = [pen.x(corner), pen.y(corner)];
    const [width, height] = [pen.x(across) - left, pen.y(across) - top];
    context.fillStyle = palette.ground;
    context.fillRect(left, top, width, height);

    const spacing = roundLength(pen.scale, 40);
    context.fillStyle = faded(palette.line, 0.5);
    for (let x = Math.ceil(x0 / spacing) * spacing; x < x1; x += spacing) {
      context.fillRect(Math.round(pen.x([x, 0])), top, 1, height);
    }
    for (let y = Math.ceil(y0 / spacing) * spacing; y < y1; y += spacing) {
      context.fillRect(left, Math.round(pen.y([0, y])), width, 1);
    }
  },
} satisfies Layer;
