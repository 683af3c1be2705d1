import {
  FindStraightPathOptions,
  findNodePath,
  findStraightPath,
  type NodeRef,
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

/** The best way yet into a cell: its length, and that plus the distance still to go. */
interface Entry {
  walked: number;
  promise: number;
  isLeft: boolean;
}

/** Metres that a new way into a cell must save. */
const WORTHWHILE = 0.05;

/** A way between two spots that are joined, as the cells to cross. */
export function search(mesh: Mesh, start: Spot, end: Spot): { cells: Cell[]; work: number } {
  const [from, to] = [toNavcat(start.at), toNavcat(end.at)];
  const met = new Map<NodeRef, Entry>([[start.cell.ref, { walked: 0, promise: 0, isLeft: true }]]);
  const filter: QueryFilter = {
    // No cell is entered again once it has been left, so the way back can never form a loop.
    passFilter: (ref) => !met.get(ref)?.isLeft && isPassable(mesh.cell(ref)),
    getCost(here, there, _navMesh, _before, ref, next) {
      if (next === undefined) return gap(here, there);
      // navcat would enter each cell at the middle of a portal, which misjudges wide cells badly.
      // So its point of entry is moved to the best one yet, and any worse way in is refused.
      const current = met.get(ref) as Entry;
      current.isLeft = true;
      const cell = mesh.cell(next);
      const [x, y] = bestCrossing(mesh.portal(mesh.cell(ref), cell), fromNavcat(here), end.at);
      const entry: Vec3 = [x, there[1], -y];
      const cost = gap(here, entry);
      const promise = current.walked + cost + gap(entry, to);
      if (promise >= (met.get(next)?.promise ?? Infinity) - WORTHWHILE) return Infinity;

      met.set(next, { walked: current.walked + cost, promise, isLeft: false });
      mesh.neighboursOf(cell);
      there[0] = entry[0];
      there[2] = entry[2];
      return cost;
    },
  };

  mesh.neighboursOf(start.cell);
  const { path } = findNodePath(mesh.navMesh, start.cell.ref, end.cell.ref, from, to, filter);
  return { cells: path.map((ref) => mesh.cell(ref)), work: met.size };
}

/** The corners of the shortest line through some cells, without its ends. */
export function tautCorners(mesh: Mesh, cells: readonly Cell[], from: Point, to: Point): Point[] {
  const refs = cells.map(({ ref }) => ref);
  // Each deck is an area, so there is a corner wherever the slope changes.
  const options = FindStraightPathOptions.AREA_CROSSINGS;
  const { path } = findStraightPath(
    mesh.navMesh,
    toNavcat(from),
    toNavcat(to),
    refs,
    null,
    options,
  );
  return path.slice(1, -1).map((corner) => fromNavcat(corner.position));
}

/** A longer line, through the middle of each portal, which cannot leave the cells. */
export function slackCorners(mesh: Mesh, cells: readonly Cell[]): Point[] {
  return cells.flatMap((cell, index) => {
    const next = cells[index + 1];
    const at = next && pointAlong(mesh.portal(cell, next), 0.5);
    return at ? [[at[0], at[1], cell.deck.heightNear(at)] as const] : [];
  });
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

function gap(a: Vec3, b: Vec3): number {
  return magnitude(magnitude(b[0] - a[0], b[2] - a[2]), b[1] - a[1]);
}
