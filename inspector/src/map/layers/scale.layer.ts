import { canvasFont } from '../../ui/theme.ts';
import { roundLength } from '../marks.ts';
import type { Layer } from './registry.ts';

export default {
  id: 'scale',
  order: 100,
  draw({ context, scale, size }, { palette }): void {
    const metres = roundLength(scale, 40);
    const [right, bottom] = [size.width - 12, size.height - 10];
    const left = right - metres * scale;
    Object.assign(context, {
      fillStyle: palette.muted,
      textAlign: 'right',
      textBaseline: 'middle',
    });
    context.font = canvasFont(10);
    context.fillText(`${metres} m`, left - 6, bottom - 2);
    context.fillRect(left, bottom, right - left, 1);
    for (const end of [left, right - 1]) context.fillRect(end, bottom - 4, 1, 4);
  },
} satisfies Layer;
