import { tool } from '../../play/tools.ts';
import { session } from '../../state.ts';
import { rounded } from '../../ui/format.ts';
import { faded } from '../../ui/theme.ts';
import { pointer } from '../scene.ts';
import type { Layer } from './registry.ts';

/** Before a sound is made: how far it would carry, and who would hear it. */
export default {
  id: 'preview',
  order: 85,
  draw(pen, { guards, palette: { accent } }): void {
    const sound = tool.value?.previews;
    const at = sound && pointer.value;
    const preview = at && session.value?.world?.previewSound(sound, at);
    if (!preview) return;
    const { radius, hearers } = preview;
    pen.circle(at, radius, { fill: faded(accent, 0.07), stroke: accent, dash: [4, 4] });
    for (const { guard, event } of hearers) {
      const to = guards.get(guard)?.at;
      if (to) pen.lines([[at, to]], { stroke: faded(accent, event ? 0.9 : 0.3) });
    }
    const words = `${rounded(radius)} m, heard by ${hearers.length}`;
    pen.label(words, at, { colour: accent, weight: 650, below: -16, priority: 20 });
  },
} satisfies Layer;
