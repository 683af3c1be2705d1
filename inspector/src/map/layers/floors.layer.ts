import { ahead, bearing, distance, type Point } from '../../../../src/geometry/point.ts';
import type { Stair } from '../../../../src/model/level.ts';
import { faded } from '../../ui/theme.ts';
import { nameArea } from '../marks.ts';
import type { Layer } from './registry.ts';

function treadsOf({ from, to, width }: Stair, spacing: number): Point[][] {
  const [way, length] = [bearing(from, to), distance(from, to)];
  const count = Math.min(100, Math.max(1, Math.round(length / spacing)));
  return Array.from({ length: count + 1 }, (_, index) => {
    const middle = ahead(from, way, (length * index) / count);
    return [ahead(middle, way + 90, width / 2), ahead(middle, way - 90, width / 2)];
  });
}

export default {
  id: 'floors',
  title: 'Floors and stairs',
  order: 15,
  legend: ({ level, palette }) =>
    level.floors.length === 0
      ? []
      : [
          { words: 'this floor', colour: palette.wall, mark: 'area' },
          { words: 'another', colour: palette.wall, mark: 'dashes' },
        ],
  draw(pen, { level, palette, isOnFloor }): void {
    for (const { id, points, height } of level.floors) {
      const isHere = isOnFloor(height);
      const fill = faded(palette.wall, isHere ? 0.28 : 0.08);
      pen.polygons([points], {
        fill,
        stroke: faded(palette.wall, 0.7),
        dash: isHere ? [] : [4, 3],
      });
      nameArea(pen, `${id} · ${height} m`, points, palette.muted, isHere ? 1 : -1);
    }
    const treads = level.stairs.flatMap((stair) => treadsOf(stair, Math.max(0.3, 3 / pen.scale)));
    pen.lines(treads, { stroke: faded(palette.wall, 0.8) });
  },
} satisfies Layer;
