import { faded } from '../../ui/theme.ts';
import type { Layer } from './registry.ts';

/** Seconds. Hearing is immediate, so the outer ring is there at once and a ripple runs out to it. */
const LASTS = { step: 0.5, other: 1.6 };

export default {
  id: 'sounds',
  title: 'Sounds',
  order: 65,
  legend: ({ palette }) => [
    { words: 'how far it carries', colour: palette.accent, mark: 'ring' },
    { words: "a guard's", colour: palette.word, mark: 'ring' },
  ],
  draw(pen, { pack, level, guards, palette, recent }): void {
    pen.clipTo(level.bounds);
    const footsteps = Object.values(pack.gaits).map(({ sound }) => sound);
    for (const { event, age } of recent(LASTS.other).slice(-40)) {
      if (event.type !== 'sound' || event.radius === 0) continue;
      const isStep = footsteps.includes(event.sound);
      const left = 1 - age / (isStep ? LASTS.step : LASTS.other);
      if (left <= 0) continue;
      const colour = guards.has(event.by ?? '') ? palette.word : palette.accent;
      pen.circle(event.at, event.radius, { stroke: faded(colour, 0.6 * left), width: 1.25 });
      pen.circle(event.at, event.radius * (1 - left ** 3), {
        stroke: faded(colour, 0.4 * left ** 3),
        width: 3,
      });
      if (!isStep)
        pen.label(event.sound, event.at, { colour, below: -18, weight: 650, priority: 7 });
    }
  },
} satisfies Layer;
