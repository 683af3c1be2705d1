import {
  addTile,
  createNavMesh,
  getNodeByRef,
  type NavMeshLink,
  type NavMeshTile,
  type NodeRef,
  polysToTileDetailMesh,
  type Vec3,
} from 'navcat';
import type { Point, Rect } from '../../geometry/point.ts';
import { boxesMeet, boxOf, contains, edgeOf, edgesOf } from '../../geometry/polygon.ts';
import { magnitude, pointAlong, type Segment, segment } from '../../geometry/segment.ts';
import { STEP_HEIGHT } from '../body.ts';
import type { Deck } from '../walking/decks.ts';
import type { Footing } from '../walking/footing.ts';
import { type Patch, patchesOf } from './patches.ts';

/** A polygon of the mesh. */
export interface Cell extends Patch {
  readonly deck: Deck;
  readonly ref: NodeRef;
  /** In the order of its links. */
  neighbours: Cell[] | undefined;
}

const TILE_SIZE = 16;
/** Tiles grow on a very large level, to bound the cost of a search that finds no way. */
const MOST_TILES_ACROSS = 128;
/** Edges this near to one another are the same edge. */
const SEAM = 1e-5;
const NARROWEST_PORTAL = 1e-3;
/** navcat gives the part of an edge that a link covers in 255ths. */
const WHOLE_EDGE = 255;

/**
 * A navcat mesh that is built tile by tile as searches come to it, so its cost follows the ground
 * that is walked and not the size of the level. A cell and its links are the same whenever they
 * are made, which keeps paths the same after a restore.
 */
export class Mesh {
  readonly navMesh = createNavMesh();
  private readonly footing: Footing;
  private readonly bounds: Rect;
  private readonly size: number;
  private readonly tiles = new Map<number, Cell[]>();
  private readonly cells: Cell[] = [];

  constructor(footing: Footing) {
    this.footing = footing;
    this.bounds = footing.layout.floors.bounds;
    const [x0, y0, x1, y1] = this.bounds;
    this.size = Math.max(TILE_SIZE, Math.max(x1 - x0, y1 - y0) / MOST_TILES_ACROSS);
  }

  cell(ref: NodeRef): Cell {
    return this.cells[getNodeByRef(this.navMesh, ref).index] as Cell;
  }

  cellAt(at: Point, deck: Deck): Cell | undefined {
    const box: Rect = [at[0], at[1], at[0], at[1]];
    return this.tile(this.tileOf(at[0], 0), this.tileOf(at[1], 1)).find(
      (cell) => cell.deck === deck && boxesMeet(cell.box, box) && contains(cell.points, at),
    );
  }

  cellsWithin(box: Rect): Cell[] {
    const found: Cell[] = [];
    for (let row = this.tileOf(box[1], 1); row <= this.tileOf(box[3], 1); row++) {
      for (let column = this.tileOf(box[0], 0); column <= this.tileOf(box[2], 0); column++) {
        for (const cell of this.tile(column, row)) if (boxesMeet(cell.box, box)) found.push(cell);
      }
    }
    return found;
  }

  /** navcat can search on from a cell once this has been asked of it. */
  neighboursOf(cell: Cell): Cell[] {
    cell.neighbours ??= this.link(cell);
    return cell.neighbours;
  }

  /** The part of a cell's edge that it shares with a neighbour. */
  portal(cell: Cell, to: Cell): Segment {
    const { navMesh } = this;
    const index = getNodeByRef(navMesh, cell.ref).links[this.neighboursOf(cell).indexOf(to)];
    const { edge, bmin, bmax } = navMesh.links[index as number] as NavMeshLink;
    const side = edgeOf(cell.points, edge);
    return segment(pointAlong(side, bmin / WHOLE_EDGE), pointAlong(side, bmax / WHOLE_EDGE));
  }

  /** The nearest column or row. */
  private tileOf(position: number, axis: 0 | 1): number {
    const inside = Math.min(position, this.bounds[axis === 0 ? 2 : 3] - SEAM);
    return Math.floor(Math.max(inside - this.bounds[axis], 0) / this.size);
  }

  private tile(column: number, row: number): Cell[] {
    const key = row * (MOST_TILES_ACROSS + 1) + column;
    const cells = this.tiles.get(key) ?? this.build(column, row);
    this.tiles.set(key, cells);
    return cells;
  }

  private build(column: number, row: number): Cell[] {
    const { size, bounds, footing } = this;
    const box: Rect = [
      bounds[0] + column * size,
      bounds[1] + row * size,
      Math.min(bounds[0] + (column + 1) * size, bounds[2]),
      Math.min(bounds[1] + (row + 1) * size, bounds[3]),
    ];
    const tile = emptyTile(column, row);
    const patches = footing.layout.decks.within(box).flatMap((deck) =>
      patchesOf(footing, deck, box).map((patch) => {
        const vertices = patch.points.map(
          (at) => tile.vertices.push(...toNavcat([at[0], at[1], deck.heightNear(at)])) / 3 - 1,
        );
        // With no `neis`, navcat leaves the links to us. Its own cannot join part of an edge.
        tile.polys.push({ vertices, neis: vertices.map(() => 0), flags: 1, area: deck.id });
        return { patch, deck };
      }),
    );
    tile.vertices = tile.vertices.slice();
    addTile(this.navMesh, Object.assign(tile, polysToTileDetailMesh(tile.polys)));

    return patches.map(({ patch: { points, box, doors }, deck }, index) => {
      const node = tile.polyNodes[index] ?? 0;
      const ref = this.navMesh.nodes[node]?.ref ?? 0;
      const cell = { points, box, doors, deck, ref, neighbours: undefined };
      this.cells[node] = cell;
      return cell;
    });
  }

  private link(cell: Cell): Cell[] {
    const { links } = this.navMesh;
    const node = getNodeByRef(this.navMesh, cell.ref);
    const first = links.length;
    const neighbours: Cell[] = [];
    for (const to of this.cellsWithin(boxOf(cell.points, 2 * SEAM))) {
      const seam = to === cell ? undefined : seamBetween(cell, to);
      if (!seam) continue;
      neighbours.push(to);
      links.push({
        allocated: true,
        index: links.length,
        fromNodeIndex: node.index,
        fromNodeRef: cell.ref,
        toNodeIndex: getNodeByRef(this.navMesh, to.ref).index,
        toNodeRef: to.ref,
        edge: seam.side,
        side: 0,
        bmin: seam.start * WHOLE_EDGE,
        bmax: seam.end * WHOLE_EDGE,
      });
    }
    node.links = neighbours.map((_, index) => first + index);
    // A copy has no room left over for growing, which would be most of a short list.
    return neighbours.slice();
  }
}

export function isPassable({ doors }: Cell): boolean {
  return doors.length === 0 || doors.every((door) => door.open);
}

/** navcat has y up. */
export function toNavcat(at: Point): Vec3 {
  return [at[0], at[2], -at[1]];
}

export function fromNavcat(at: Vec3): Point {
  return [at[0], -at[2], at[1]];
}

interface Seam {
  /** The index of the edge, and the shares of it between which the two cells meet. */
  side: number;
  start: number;
  end: number;
}

function seamBetween(cell: Cell, other: Cell): Seam | undefined {
  const theirs = edgesOf(other.points);
  for (const [side, edge] of edgesOf(cell.points).entries()) {
    const dx = edge.bx - edge.ax;
    const dy = edge.by - edge.ay;
    const length = magnitude(dx, dy);
    const along = (x: number, y: number): number =>
      ((x - edge.ax) * dx + (y - edge.ay) * dy) / length ** 2;
    const isOff = (x: number, y: number): boolean =>
      Math.abs((x - edge.ax) * dy - (y - edge.ay) * dx) > SEAM * length;

    for (const { ax, ay, bx, by } of theirs) {
      if (isOff(ax, ay) || isOff(bx, by)) continue;
      // A neighbour's edge runs the other way.
      const start = Math.max(0, along(bx, by));
      const end = Math.min(1, along(ax, ay));
      if (!((end - start) * length >= NARROWEST_PORTAL)) continue;
      const middle = pointAlong(edge, (start + end) / 2);
      const rise = cell.deck.heightNear(middle) - other.deck.heightNear(middle);
      if (Math.abs(rise) > STEP_HEIGHT) continue;
      return { side, start, end };
    }
  }
  return undefined;
}

/** Searches read only its polygons. The rest serves navcat's own ways of finding and joining them. */
function emptyTile(tileX: number, tileY: number): NavMeshTile {
  return {
    id: -1,
    sequence: -1,
    tileX,
    tileY,
    tileLayer: 0,
    bounds: [0, 0, 0, 0, 0, 0],
    vertices: [],
    polys: [],
    polyNodes: [],
    detailMeshes: [],
    detailVertices: [],
    detailTriangles: [],
    bvTree: { nodes: [], quantFactor: 1 },
    cellSize: 1,
    cellHeight: 1,
    walkableHeight: 0,
    walkableRadius: 0,
    walkableClimb: 0,
  };
}
