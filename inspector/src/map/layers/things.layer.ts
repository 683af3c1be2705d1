import { Diamond, Skull } from 'lucide';
import { faded } from '../../ui/theme.ts';
import { drawBadge, NAMING_SCALE } from '../marks.ts';
import type { Layer } from './registry.ts';

export default {
  id: 'things',
  title: 'Bodies, prints and lures',
  order: 55,
  legend: ({ palette }) => [
    { words: 'body', colour: palette.text, mark: Skull },
    { words: 'print', colour: palette.accent, mark: 'dot' },
    { words: 'other', colour: palette.accent, mark: Diamond },
  ],
  draw(pen, { pack, frame, guards, palette }): void {
    for (const { id, kind, at, hidden, freshness = 1 } of frame.things) {
      if (pack.things[kind]?.trail) {
        const fill = faded(palette.accent, 0.15 + 0.7 * freshness);
        pen.dot(at, Math.max(1.5, pen.scale * 0.12), { fill });
      } else if (!guards.has(id) && kind !== 'doused-light') {
        const isBody = kind === 'body' || kind === 'accident-body';
        pen.context.globalAlpha = hidden ? 0.4 : 1;
        drawBadge(
          pen,
          at,
          isBody ? Skull : Diamond,
          isBody ? palette.text : palette.accent,
          palette,
        );
        pen.context.globalAlpha = 1;
        if (pen.scale >= NAMING_SCALE) pen.label(isBody ? id : kind, at, { below: 17, size: 10 });
      }
    }
  },
} satisfies Layer;
