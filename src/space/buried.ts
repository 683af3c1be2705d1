import { BoxIndex } from '../geometry/box-index.ts';
import { type PointLike, TOLERANCE } from '../geometry/point.ts';
import { boxOf, contains, edgesOf } from '../geometry/polygon.ts';
import { distanceToSegment } from '../geometry/segment.ts';
import type { Level } from '../model/level.ts';
import type { Reporter } from '../model/written/fact-rules.ts';
import type { WrittenLevel } from '../model/written/level.ts';
import { standingPlaces } from '../model/written/level-rules.ts';
import { HEADROOM, STEP_HEIGHT } from './body.ts';
import type { Space } from './types.ts';
import { type Obstacle, toObstacle } from './walls.ts';

/** A point on a wall's face is beside it, not in it. */
function buries({ points, bottom, top, blocks }: Obstacle, [x, y, z = 0]: PointLike): boolean {
  if (!blocks.walking || z + STEP_HEIGHT >= top || z + HEADROOM <= bottom) return false;
  return (
    contains(points, [x, y]) &&
    edgesOf(points).every((edge) => distanceToSegment(edge, x, y) > TOLERANCE)
  );
}

export function isBuried({ scenery }: Space, at: PointLike): boolean {
  return scenery.walls.solidsAt(at).some((solid) => buries(solid, at));
}

/** Reports each guard and route point that lies inside a solid wall. */
export function checkGround(written: WrittenLevel, level: Level, report: Reporter): void {
  const solids = level.walls.filter(({ solid }) => solid).map((wall) => toObstacle(wall, true));
  const index = new BoxIndex(solids, ({ points }) => boxOf(points));
  for (const { spot, point, what } of standingPlaces(written)) {
    const wall = index.around(point).find((near) => buries(near, point));
    if (!wall) continue;
    const hint = `The wall spans [${boxOf(wall.points).join(', ')}].`;
    report.fault(spot, `${what} is inside a wall.`, hint);
  }
}
