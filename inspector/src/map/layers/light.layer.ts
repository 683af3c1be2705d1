import { faded } from '../../ui/theme.ts';
import type { Layer } from './registry.ts';

export default {
  id: 'light',
  title: 'Light',
  order: 25,
  legend: ({ palette }) => [
    { words: 'lit ground', colour: palette.lamp, mark: 'area' },
    { words: 'light', colour: palette.lamp, mark: 'dot' },
    { words: 'put out', colour: palette.edge, mark: 'ring' },
  ],
  draw(pen, { level, frame, palette, isOnFloor }): void {
    pen.clipTo(level.bounds);
    for (const { at, radius, lit, pool } of frame.lights) {
      if (!pen.shows(at, radius * pen.scale)) continue;
      const [x, y] = [pen.x(at), pen.y(at)];
      if (pool) {
        const glow = pen.context.createRadialGradient(x, y, 0, x, y, radius * pen.scale);
        glow.addColorStop(0, faded(palette.lamp, 0.26));
        glow.addColorStop(1, faded(palette.lamp, 0.08));
        pen.trace(pool, true);
        pen.context.fillStyle = glow;
        pen.context.fill();
      }
      const size = isOnFloor(at[2]) ? 3 : 2;
      pen.dot(at, size, lit ? { fill: palette.lamp } : { stroke: palette.edge, width: 1.5 });
    }
  },
} satisfies Layer;
