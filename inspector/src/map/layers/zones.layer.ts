import { faded } from '../../ui/theme.ts';
import { nameArea } from '../marks.ts';
import type { Layer } from './registry.ts';

export default {
  id: 'zones',
  title: 'Zones',
  order: 10,
  legend: ({ palette }) => [
    { words: 'zone', colour: palette.edge, mark: 'dashes' },
    { words: 'on alert', colour: palette.alerted, mark: 'dashes' },
  ],
  draw(pen, { level, frame, palette }): void {
    for (const { id, points } of level.zones) {
      const isAlert = frame.alerts.some(({ zone }) => zone === id);
      pen.polygons([points], {
        fill: isAlert ? faded(palette.alerted, 0.045) : undefined,
        stroke: isAlert ? palette.alerted : faded(palette.edge, 0.7),
        dash: [8, 5],
      });
      if (level.zones.length === 1) continue;
      nameArea(pen, id.toUpperCase(), points, isAlert ? palette.alerted : palette.muted, 3);
    }
  },
} satisfies Layer;
