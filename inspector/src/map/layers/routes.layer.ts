import { faded } from '../../ui/theme.ts';
import { NAMING_SCALE } from '../marks.ts';
import type { Layer } from './registry.ts';

export default {
  id: 'routes',
  title: 'Routes and paths',
  order: 45,
  legend: ({ palette }) => [
    { words: 'route', colour: palette.edge, mark: 'dashes' },
    { words: 'path being walked', colour: palette.unaware, mark: 'line' },
  ],
  draw(pen, { frame, guards, palette, chosenGuard }): void {
    for (const { guard: id, route, path } of frame.details) {
      const guard = guards.get(id);
      if (!guard || guard.awareness === 'none') continue;
      const isChosen = id === chosenGuard;
      const stroke = isChosen ? palette.accent : faded(palette.muted, 0.55);
      if (isChosen || pen.scale >= NAMING_SCALE / 2)
        pen.polygons([route], { stroke, dash: [2, 4] });
      if (isChosen) for (const waypoint of route) pen.dot(waypoint, 2.5, { fill: stroke });

      const end = path.at(-1);
      if (!end) continue;
      const stands = isChosen || guard.awareness !== 'unaware';
      const colour = faded(palette[guard.awareness], stands ? 0.9 : 0.35);
      pen.lines([[guard.at, ...path]], { stroke: colour, width: stands ? 1.5 : 1 });
      if (stands) pen.dot(end, 2.5, { fill: colour });
    }
  },
} satisfies Layer;
