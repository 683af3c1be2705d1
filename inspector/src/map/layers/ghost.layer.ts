import type { UnseenRoute } from '../../../../src/analysis/index.ts';
import { between } from '../../../../src/analysis/route/landmarks.ts';
import type { Point } from '../../../../src/geometry/point.ts';
import { findings } from '../../analysis/state.ts';
import { faded } from '../../ui/theme.ts';
import type { Pen } from '../pen.ts';
import type { Layer, Scene } from './registry.ts';

function ghostAt({ from, stretches }: UnseenRoute, time: number): { at: Point; doing: string } {
  const last = stretches.findLast(({ leaves }) => leaves <= time);
  if (!last) return { at: from, doing: 'waits' };
  const share = (time - last.leaves) / (last.arrives - last.leaves);
  if (share < 1) return { at: between(last.from, last.to, share), doing: last.gait };
  return { at: last.to, doing: last === stretches.at(-1) ? 'arrived' : 'waits' };
}

function flag(pen: Pen, words: string, at: Point, colour: string): void {
  pen.dot(at, 8, { stroke: colour, width: 2 });
  pen.label(words, at, { colour, weight: 650, below: -17, priority: 8 });
}

function drawRoute(pen: Pen, route: UnseenRoute, { frame, palette, isOnFloor }: Scene): void {
  const { accent, panel } = palette;
  for (const { from, to, gait } of route.stretches) {
    const stroke = faded(accent, isOnFloor(from[2]) || isOnFloor(to[2]) ? 1 : 0.35);
    pen.lines([[from, to]], { stroke, width: 2.5, dash: gait === 'crouch' ? [2, 5] : [] });
  }
  if (route.tightest) flag(pen, 'tightest moment', route.tightest.at, palette.curious);
  const { at, doing } = ghostAt(route, frame.time);
  pen.dot(at, 7, { fill: faded(accent, 0.6), stroke: panel, width: 2 });
  pen.label(`ghost · ${doing}`, at, { colour: accent, weight: 650, below: 17, priority: 10 });
}

/** The unseen route, walked in time with the world by someone whom the guards cannot sense. */
export default {
  id: 'ghost',
  title: 'Unseen route',
  order: 80,
  legend: ({ palette: { accent: colour } }) =>
    findings.value?.route?.found
      ? [
          { words: 'upright', colour, mark: 'line' },
          { words: 'crouching', colour, mark: 'dashes' },
        ]
      : [],
  draw(pen, scene): void {
    const route = findings.value?.route;
    if (route?.found) drawRoute(pen, route, scene);
    for (const { at, guards } of route?.found === false ? route.blockages : []) {
      flag(pen, `shut by ${guards.join(', ')}`, at, scene.palette.combat);
    }
  },
} satisfies Layer;
