import { boxesMeet, boxOf } from '../../../../src/geometry/polygon.ts';
import type { Wall } from '../../../../src/model/level.ts';
import { faded } from '../../ui/theme.ts';
import { viewRect } from '../camera.ts';
import type { Pen } from '../pen.ts';
import { stillPicture } from '../still.ts';
import type { Layer, Scene } from './registry.ts';

/** How far above the floor the level is cut through to draw it. */
const CUT_HEIGHT = 0.5;

function isCut({ base, height }: Pick<Wall, 'base' | 'height'>, floor: number): boolean {
  return height === undefined || (base <= floor + CUT_HEIGHT && base + height > floor);
}

function drawWalls(
  pen: Pen,
  walls: Wall[],
  colour: string,
  opacity: number,
  dash?: number[],
): void {
  const width = Math.min(5, Math.max(1.5, pen.scale * 0.25));
  const stroke = faded(colour, opacity);
  const blocks = walls.filter(({ solid }) => solid).map(({ points }) => points);
  const lines = walls.filter(({ solid }) => !solid).map(({ points }) => points);
  // One at a time, for two that overlap and wind opposite ways would leave a hole.
  const fill = faded(colour, opacity * (dash ? 0.15 : 0.6));
  for (const block of blocks) pen.polygons([block], { fill, stroke: dash && stroke, dash });
  pen.lines(lines, { stroke, width, dash });
}

function drawAll(pen: Pen, { level, frame, palette }: Scene): void {
  const inView = level.walls.filter(({ points }) => boxesMeet(boxOf(points, 1), viewRect.value));
  const here = inView.filter((wall) => isCut(wall, frame.height));
  const elsewhere = inView.filter((wall) => !isCut(wall, frame.height));
  drawWalls(pen, elsewhere, palette.wall, 0.25);
  drawWalls(
    pen,
    here.filter(({ blocks }) => !blocks.sight),
    palette.wall,
    0.6,
    [3, 3],
  );
  drawWalls(
    pen,
    here.filter(({ blocks }) => blocks.sight),
    palette.wall,
    1,
  );
  for (const door of level.doors) {
    const isOpen = frame.openDoors.includes(door.id);
    pen.lines([door.points], {
      stroke: faded(palette.lamp, isCut(door, frame.height) ? 1 : 0.3),
      width: isOpen ? 1.5 : Math.min(6, Math.max(3, pen.scale * 0.3)),
      dash: isOpen ? [2, 3] : [],
    });
  }
}

const drawStill = stillPicture();

export default {
  id: 'walls',
  title: 'Walls and doors',
  order: 40,
  legend: ({ palette }) => [
    { words: 'wall', colour: palette.wall, mark: 'line' },
    { words: 'see-through', colour: palette.wall, mark: 'dashes' },
    { words: 'door', colour: palette.lamp, mark: 'line' },
    { words: 'open', colour: palette.lamp, mark: 'dashes' },
  ],
  draw(pen, scene): void {
    const { level, frame, palette } = scene;
    const given = [level, palette, frame.height, frame.openDoors.join()];
    drawStill(pen, given, (still) => drawAll(still, scene));
  },
} satisfies Layer;
