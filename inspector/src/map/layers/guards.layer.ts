import { AWARENESSES } from '../../../../src/model/basics.ts';
import type { GuardView } from '../../../../src/model/views.ts';
import { AWARENESS_GLYPHS } from '../../ui/Icon.tsx';
import { figureRadius, NAMING_SCALE } from '../marks.ts';
import type { Pen } from '../pen.ts';
import type { Layer, Scene } from './registry.ts';

/** With more than this in view, the calm ones are plain arrowheads. */
const MOST_IN_FULL = 120;

const GLYPHS = new Map(AWARENESSES.map((name) => [name, new Path2D(AWARENESS_GLYPHS[name])]));

function traceArrowhead(pen: Pen, { at, facing }: GuardView, length: number, spread: number): void {
  const { context } = pen;
  const [x, y, angle] = [pen.x(at), pen.y(at), pen.angle(facing)];
  context.moveTo(x + Math.cos(angle) * length, y + Math.sin(angle) * length);
  for (const side of [angle + spread, angle - spread]) {
    context.lineTo(x + Math.cos(side) * length * 0.6, y + Math.sin(side) * length * 0.6);
  }
}

function drawInFull(pen: Pen, guard: GuardView, scene: Scene): void {
  const { palette } = scene;
  const { id, at, awareness, meter } = guard;
  const { context } = pen;
  const isChosen = id === scene.chosenGuard;
  const isRoused = awareness !== 'unaware' && awareness !== 'none';
  const radius = Math.max(figureRadius(pen), isChosen || isRoused ? 7.5 : 0);
  const colour = palette[awareness];
  context.globalAlpha = scene.isOnFloor(at[2]) ? 1 : 0.45;
  if (isChosen) pen.dot(at, radius + 6, { stroke: palette.text, width: 1.25 });
  if (awareness !== 'none') {
    context.beginPath();
    traceArrowhead(pen, guard, radius * 1.65, 0.85);
    pen.paint({ fill: colour });
  }
  pen.dot(at, radius, { fill: colour });
  pen.glyph(at, GLYPHS.get(awareness) as Path2D, radius * 2, palette.panel, 2.8);
  if (meter > 0) {
    context.beginPath();
    context.arc(pen.x(at), pen.y(at), radius + 3, -Math.PI / 2, Math.PI * (2 * meter - 0.5));
    pen.paint({ stroke: colour, width: 2.5 });
  }
  context.globalAlpha = 1;
  pen.reserve(at, radius * 2);
  if (!isChosen && !isRoused && pen.scale < NAMING_SCALE / 2) return;
  pen.label(guard.health === 'well' ? id : `${id} (${guard.health})`, at, {
    colour: isChosen || isRoused ? palette.text : palette.muted,
    weight: isChosen ? 650 : 500,
    below: radius + (isChosen ? 14 : 10),
    priority: isChosen ? 10 : 5,
  });
}

export default {
  id: 'guards',
  order: 90,
  draw(pen, scene): void {
    const inView = scene.frame.guards.filter(({ at }) => pen.shows(at));
    const detailed = new Set(scene.frame.details.map(({ guard }) => guard));
    const isInFull = ({ id, awareness }: GuardView): boolean =>
      inView.length <= MOST_IN_FULL ||
      id === scene.chosenGuard ||
      (awareness !== 'unaware' && detailed.has(id));
    const length = figureRadius(pen) * 1.5;
    for (const guard of inView) {
      if (isInFull(guard)) continue;
      pen.context.beginPath();
      traceArrowhead(pen, guard, length, 2.2);
      pen.paint({ fill: scene.palette[guard.awareness] });
    }
    for (const guard of inView) if (isInFull(guard)) drawInFull(pen, guard, scene);
  },
} satisfies Layer;
