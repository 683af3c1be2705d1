import { course } from '../../play/steering.ts';
import { figureRadius } from '../marks.ts';
import type { Layer } from './registry.ts';

export default {
  id: 'intruders',
  order: 95,
  draw(pen, { frame, palette, chosenIntruder, isOnFloor }): void {
    const { context } = pen;
    const size = Math.max(6.5, figureRadius(pen)) * 1.25;
    for (const { id, at, gait, hidden, cover, covered } of frame.intruders) {
      if (id === chosenIntruder) {
        pen.lines([[at, ...course.value]], { stroke: palette.accent, width: 1.5, dash: [4, 4] });
      }
      const [x, y] = [pen.x(at), pen.y(at)];
      context.globalAlpha = hidden || !isOnFloor(at[2]) ? 0.5 : 1;
      context.beginPath();
      context.moveTo(x, y - size);
      context.lineTo(x + size, y);
      context.lineTo(x, y + size);
      context.lineTo(x - size, y);
      context.closePath();
      pen.paint({ fill: palette.accent, stroke: palette.panel, width: 1.5 });
      context.globalAlpha = 1;
      const notes = [gait !== 'walk' && gait, hidden && 'hidden', covered && cover];
      pen.reserve(at, size * 2);
      pen.label([id, ...notes].filter(Boolean).join(' · '), at, {
        colour: palette.accent,
        weight: 650,
        below: size + 9,
        priority: 9,
      });
    }
  },
} satisfies Layer;
