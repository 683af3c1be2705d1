import {
  FindStraightPathOptions,
  findNodePath,
  findStraightPath,
  type QueryFilter,
  type Vec3,
} from 'navcat';
import type { FlatPoint, Point } from '../../geometry/point.ts';
import { magnitude, pointAlong, type Segment } from '../../geometry/segment.ts';
import { type Cell, fromNavcat, isPassable, type Mesh, toNavcat } from './mesh.ts';

/** A point on the mesh. */
export interface Spot {
  cell: Cell;
  at: Point;
}

/** The corners of a way between two spots that are joined, both ends included. */
export function search(mesh: Mesh, start: Spot, end: Spot): { corners: Point[]; work: number } {
  const met = new Set<Cell>([start.cell]);
  const filter: QueryFilter = {
    passFilter: (ref) => isPassable(mesh.cell(ref)),
    getCost(from, to, _navMesh, _before, ref, next) {
      const cell = next === undefined ? undefined : mesh.cell(next);
      if (cell && !met.has(cell)) {
        met.add(cell);
        mesh.exitsOf(cell);
        // navcat would enter at the middle of the portal, which misjudges wide cells badly.
        const exit = mesh.exitsOf(mesh.cell(ref)).find((each) => each.to === cell);
        if (exit) moveTo(to, bestCrossing(exit.portal, fromNavcat(from), end.at));
      }
      return magnitude(magnitude(to[0] - from[0], to[2] - from[2]), to[1] - from[1]);
    },
  };

  mesh.exitsOf(start.cell);
  const [from, to] = [toNavcat(start.at), toNavcat(end.at)];
  const cells = findNodePath(mesh.navMesh, start.cell.ref, end.cell.ref, from, to, filter).path;
  // Each deck is an area, so there is a corner wherever the slope changes.
  const options = FindStraightPathOptions.AREA_CROSSINGS;
  const { path } = findStraightPath(mesh.navMesh, from, to, cells, null, options);
  const between = path.slice(1, -1).map((corner) => fromNavcat(corner.position));
  return { corners: [start.at, ...between, end.at], work: met.size };
}

/** The point of a portal that makes the way through it shortest. */
function bestCrossing(portal: Segment, from: Point, to: Point): FlatPoint {
  const dx = portal.bx - portal.ax;
  const dy = portal.by - portal.ay;
  const along = (at: Point): number =>
    ((at[0] - portal.ax) * dx + (at[1] - portal.ay) * dy) / (dx * dx + dy * dy);
  const off = (at: Point): number => Math.abs((at[0] - portal.ax) * dy - (at[1] - portal.ay) * dx);
  const weight = off(from) / (off(from) + off(to) || 1);
  const share = along(from) + (along(to) - along(from)) * weight;
  return pointAlong(portal, Math.max(0, Math.min(1, share)));
}

function moveTo(position: Vec3, at: FlatPoint): void {
  position[0] = at[0];
  position[2] = -at[1];
}
