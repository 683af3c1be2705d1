import { distance } from '../../../../src/geometry/point.ts';
import type { ConeOutline } from '../../../../src/world/outline/cone.ts';
import { faded } from '../../ui/theme.ts';
import type { Pen } from '../pen.ts';
import type { Layer } from './registry.ts';

/** The meter sweeps out from the guard, and is at the cone's far edge when it is full. */
function drawFill(pen: Pen, { at, bands, fill }: ConeOutline, colour: string): void {
  const polygons = bands.flatMap((band) => band.polygons);
  const reach = polygons.flat().reduce((most, point) => Math.max(most, distance(at, point)), 0);
  const [x, y] = [pen.x(at), pen.y(at)];
  const sweep = pen.context.createRadialGradient(x, y, 0, x, y, reach * pen.scale);
  sweep.addColorStop(fill, faded(colour, 0.24));
  sweep.addColorStop(fill, faded(colour, 0));
  pen.trace(polygons, true);
  pen.context.fillStyle = sweep;
  pen.context.fill();
}

export default {
  id: 'cones',
  title: 'Cones',
  order: 35,
  legend: ({ palette }) => [
    { words: 'bands, fainter with distance', colour: palette.unaware, mark: 'area' },
    { words: 'meter filling', colour: palette.curious, mark: 'area' },
  ],
  draw(pen, { level, frame, guards, palette, chosenGuard }): void {
    pen.clipTo(level.bounds);
    for (const { guard: id, cone } of frame.details) {
      const awareness = guards.get(id)?.awareness;
      if (!cone || !awareness) continue;
      const strength = id === chosenGuard ? 0.24 : 0.14;
      for (const [index, { polygons }] of cone.bands.entries()) {
        const opacity = strength * (index > 0 && index === cone.bands.length - 1 ? 0.45 : 1);
        pen.polygons(
          polygons.map((points) => pen.coarsen(points)),
          { fill: faded(palette[awareness], opacity) },
        );
      }
      if (cone.fill === 0 || awareness === 'combat') continue;
      drawFill(pen, cone, palette[awareness === 'unaware' ? 'curious' : awareness]);
    }
  },
} satisfies Layer;
