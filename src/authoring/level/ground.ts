import { BoxIndex } from '../../geometry/box-index.ts';
import { type PointLike, TOLERANCE } from '../../geometry/point.ts';
import { boxOf, contains, edgesOf } from '../../geometry/polygon.ts';
import { distanceToSegment } from '../../geometry/segment.ts';
import type { Level, Wall } from '../../model/level.ts';
import type { WrittenLevel } from '../../model/written/level.ts';
import { standingPlaces } from '../../model/written/level-rules.ts';
import { HEADROOM, STEP_HEIGHT } from '../../space/body.ts';
import type { Faults } from '../text/faults.ts';
import { locate } from '../text/reporter.ts';

/** A point on a wall's face is beside it, not in it. */
function buries(wall: Wall, [x, y, z = 0]: PointLike): boolean {
  const { points, base, height } = wall;
  if (height !== undefined && (z + STEP_HEIGHT >= base + height || z + HEADROOM <= base)) {
    return false;
  }
  return (
    contains(points, [x, y]) &&
    edgesOf(points).every((edge) => distanceToSegment(edge, x, y) > TOLERANCE)
  );
}

/** Reports each guard and route point that lies inside a solid wall. */
export function checkGround(written: WrittenLevel, level: Level, faults: Faults): void {
  const blocks = level.walls.filter((wall) => wall.solid && wall.blocks.walking);
  const index = new BoxIndex(blocks, (wall) => boxOf(wall.points));
  for (const { spot, point, what } of standingPlaces(written)) {
    if (faults.isFull) return;
    const wall = index.around(point).find((near) => buries(near, point));
    if (wall) {
      faults.error(
        locate(spot),
        `${what} is inside a wall.`,
        `The wall spans [${boxOf(wall.points).join(', ')}].`,
      );
    }
  }
}
