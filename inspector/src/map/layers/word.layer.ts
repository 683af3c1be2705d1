import type { Point } from '../../../../src/geometry/point.ts';
import type { WorldEvent } from '../../../../src/model/events.ts';
import { faded } from '../../ui/theme.ts';
import type { Layer, Scene } from './registry.ts';

const LASTS = 3;
const SECONDS_IN_FLIGHT = 0.5;

interface Link {
  from?: Point;
  to?: Point;
  words?: string;
}

/** Who passed word to whom, if that is what an event tells of. */
function linkOf(
  event: WorldEvent,
  earlier: Map<number, WorldEvent>,
  { guards, level }: Scene,
): Link {
  const placeOf = (id: string | undefined): Point | undefined =>
    guards.get(id ?? '')?.at ?? level.devices.find((device) => device.id === id)?.at;
  if (event.type === 'message') {
    return { from: placeOf(event.guard), to: placeOf(event.to), words: event.event };
  }
  if (event.type === 'signal') {
    return { from: placeOf(event.guard), to: placeOf(event.device), words: 'signal' };
  }
  if (event.type !== 'transition') return {};
  const source = earlier.get(event.cause.follows ?? 0);
  const to = placeOf(event.guard);
  if (source?.type === 'sound' && guards.has(source.by ?? '')) return { from: source.at, to };
  return source?.type === 'signal' ? { from: placeOf(source.device), to } : {};
}

export default {
  id: 'word',
  title: 'Word as it spreads',
  order: 70,
  legend: ({ palette }) => [
    { words: 'shout, signal or runner', colour: palette.word, mark: 'dashes' },
  ],
  draw(pen, scene): void {
    const { word } = scene.palette;
    const recent = scene.recent(LASTS + 0.1).slice(-300);
    const earlier = new Map(recent.map(({ event }) => [event.id, event]));
    for (const { event, age } of recent) {
      const { from, to, words } = linkOf(event, earlier, scene);
      if (!from || !to || age > LASTS) continue;
      const colour = faded(word, 1 - age / LASTS);
      const flown = Math.min(1, age / SECONDS_IN_FLIGHT);
      pen.lines([[from, to]], { stroke: colour, width: 1.5, dash: [5, 4] });
      pen.dot([from[0] + (to[0] - from[0]) * flown, from[1] + (to[1] - from[1]) * flown], 3, {
        fill: colour,
      });
      if (words) pen.label(words, to, { colour: word, below: -18, weight: 650, priority: 7 });
    }
    for (const { guard, target } of scene.frame.details) {
      const runner = scene.guards.get(guard);
      const isPost =
        target?.kind === 'post' && scene.level.posts.some(({ id }) => id === target.id);
      if (!isPost || runner?.gait !== 'run') continue;
      pen.lines([[runner.at, target.at]], { stroke: word, dash: [5, 4] });
      pen.label('runner', runner.at, { colour: word, below: -18, weight: 650, priority: 7 });
    }
  },
} satisfies Layer;
