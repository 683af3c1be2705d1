import type { Layer } from './registry.ts';

const CROSSHAIR = new Path2D('M12 1v6M12 17v6M1 12h6M17 12h6M19 12a7 7 0 1 1-14 0 7 7 0 0 1 14 0');

export default {
  id: 'search',
  title: 'Searches',
  order: 60,
  legend: ({ palette }) => [
    { words: 'place that a searcher has claimed', colour: palette.alerted, mark: 'ring' },
  ],
  draw(pen, { frame, guards, palette }): void {
    for (const { at } of frame.spots) pen.dot(at, 5, { stroke: palette.alerted, width: 1.5 });
    const guard = guards.get(frame.focus?.guard ?? '');
    const interest = frame.focus?.mind.interest;
    if (!guard || !interest) return;
    const colour = palette[guard.awareness];
    pen.glyph(interest.at, CROSSHAIR, 26, colour, 1.4);
    pen.label(`interest: ${interest.kind}`, interest.at, {
      colour,
      below: -20,
      size: 10,
      priority: 6,
    });
  },
} satisfies Layer;
