import { distance, type Point, type PointLike, TOLERANCE } from '../../geometry/point.ts';
import { boxOf } from '../../geometry/polygon.ts';
import { distanceToSegment } from '../../geometry/segment.ts';
import { GAITS, type Gait } from '../../model/basics.ts';
import { UsageError } from '../../model/errors.ts';
import type { Expect } from '../../model/expect.ts';
import { formatPoint, formatValue } from '../../scenario/format.ts';
import type { Space } from '../../space/types.ts';
import { LONGEST_WATCH } from '../setting.ts';
import type { QuietRun } from '../watch/quiet-run.ts';
import type { RouteRequest } from './types.ts';

/** A request for a route, checked and with its defaults filled in. */
export interface Quest {
  from: Point;
  to: Point;
  /** Slowest first. */
  gaits: Gait[];
  rest: Gait;
  before?: number;
  effort: number;
}

export const ROUTE_FIELDS = ['from', 'to', 'gaits', 'before', 'effort'];

export function questOf(request: RouteRequest, { world }: QuietRun, expect: Expect): Quest {
  const { pack, level, debug } = world;
  const { from = level.start, to = level.goal, before, effort = 1 } = request;
  const { gaits = ['crouch', 'walk'] } = request;
  if (!from || !to) {
    const [end, field] = from ? ['to', 'goal'] : ['from', 'start'];
    throw new UsageError(`The level has no \`${field}\`, so give \`${end}\`.`);
  }
  expect.that(Array.isArray(gaits) && gaits.length > 0, 'gaits', 'a list of gaits', gaits);
  for (const gait of gaits) expect.oneOf(gait, 'gait', GAITS);
  if (before !== undefined) expect.number(before, 'before', 0, LONGEST_WATCH);

  const sorted = [...new Set(gaits)].sort((a, b) => pack.gaits[a].speed - pack.gaits[b].speed);
  return {
    from: footingAt(expect.point(from, 'from'), 'start', debug.space),
    to: footingAt(expect.point(to, 'to'), 'goal', debug.space),
    gaits: sorted,
    rest: sorted[0] as Gait,
    before,
    effort: expect.number(effort, 'effort', 0.001, 1000),
  };
}

function footingAt(point: Point, name: string, space: Space): Point {
  const { footing } = space.routes();
  const at = footing.grounded(point);
  const refuse = (problem: string): never => {
    throw new UsageError(`The ${name}, ${formatPoint(point)}, ${problem}.`);
  };
  if (!footing.layout.floors.isInBounds(at)) {
    refuse(`is outside the level's bounds, ${formatValue(space.level.bounds)}`);
  }
  if (point[2] !== 0 && !footing.deckAt(point)) refuse('is not on any floor');
  if (!footing.canStand(at) || isOnAWall(at, space)) refuse('is inside a wall');
  return at;
}

function isOnAWall(at: Point, space: Space): boolean {
  const { footing } = space.routes();
  const deck = footing.deckAt(at);
  const faces = deck ? footing.facesWithin(deck, boxOf([at], TOLERANCE)) : [];
  return faces.some((face) => !face.of.open && distanceToSegment(face, at[0], at[1]) <= TOLERANCE);
}

export function lengthOf(path: readonly PointLike[]): number {
  return path.reduce((sum, at, index) => sum + distance(path[index - 1] ?? at, at), 0);
}
