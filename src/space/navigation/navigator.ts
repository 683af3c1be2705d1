import { distance, type Point } from '../../geometry/point.ts';
import { boxOf, contains, edgesOf, nearestOn } from '../../geometry/polygon.ts';
import { CLEARANCE, HEADROOM } from '../body.ts';
import type { Navigator, Route } from '../types.ts';
import type { Footing } from '../walking/footing.ts';
import { Islands } from './islands.ts';
import { isPassable, Mesh } from './mesh.ts';
import { type Spot, search, slackCorners, tautCorners } from './search.ts';

/** How far off the mesh someone may start, against a wall or in a niche. */
const MESH_REACH = 4 * CLEARANCE;
/** In choosing the nearest place to a goal, a metre up or down counts as this many along. */
const CLIMB_WEIGHT = 3;

/** Finds ways round walls with navcat. This is the only way in to it, so a bundle can leave it out. */
export function createNavigator(footing: Footing): Navigator {
  return new MeshNavigator(footing);
}

class MeshNavigator implements Navigator {
  private readonly footing: Footing;
  private readonly mesh: Mesh;
  private islands: Islands;

  constructor(footing: Footing) {
    this.footing = footing;
    this.mesh = new Mesh(footing);
    this.islands = new Islands(this.mesh);
  }

  canReach(from: Point, goal: Point, within: number): boolean {
    const start = this.startOf(from);
    return start !== undefined && this.arrival(start, goal, within) !== undefined;
  }

  doorsChanged(): void {
    this.islands = new Islands(this.mesh);
  }

  route(from: Point, goal: Point, within: number): Route {
    const start = this.startOf(from);
    if (!start) return { points: [], arrives: false, work: 1 };
    const arrival = this.arrival(start, goal, within);
    const end = arrival ?? this.nearestJoined(start, goal);
    const { cells, work } = search(this.mesh, start, end);

    const through = (corners: Point[]): Point[] => [
      rounded(start.at),
      ...corners.map(rounded),
      end.at,
    ];
    let points = through(tautCorners(this.mesh, cells, start.at, end.at));
    // navcat's funnel can cut through a wall where the way doubles back round a single corner.
    if (!this.footing.isOpen(start.at, points)) points = through(slackCorners(this.mesh, cells));
    if (arrival && !this.footing.reaches(end.at, goal, within)) {
      points.push(this.lastStep(end, goal, within) ?? end.at);
    }
    return { points: this.straightened(from, points), arrives: arrival !== undefined, work };
  }

  private startOf(from: Point): Spot | undefined {
    const { footing } = this;
    const isLevel = ({ at }: Spot): boolean => Math.abs(at[2] - from[2]) < HEADROOM;
    const stepsTo = (spot: Spot): boolean => isLevel(spot) && footing.isClear(from, spot.at, 0);
    const spot = this.spotAt(from) ?? this.spotsNear(from, MESH_REACH).find(stepsTo);
    if (spot || footing.canStand(from)) return spot;
    // He was put inside a block, or outside the level, and leaves by the shortest way.
    return this.nearest(from, (each) => each.cell.deck === footing.deckAt(from));
  }

  /** A spot that he can walk to, from which the goal is in reach or one straight step away. */
  private arrival(start: Spot, goal: Point, within: number): Spot | undefined {
    const target = this.footing.grounded(goal);
    const serves = (spot: Spot): boolean =>
      (this.footing.reaches(spot.at, goal, within) || !!this.lastStep(spot, goal, within)) &&
      this.islands.areJoined(start.cell, spot.cell);
    const exact = this.spotAt(target);
    if (exact && this.islands.areJoined(start.cell, exact.cell)) return exact;

    // Of a goal on a wall, either side will do, so his own is tried first.
    const leaning = (spot: Spot): number => gapTo(target, spot) + distance(spot.at, start.at) / 100;
    return this.spotsNear(target, within + MESH_REACH)
      .sort((a, b) => leaning(a) - leaning(b))
      .find(serves);
  }

  /** The mesh keeps clear of walls, but he may go nearer to get to a goal. */
  private lastStep({ at }: Spot, goal: Point, within: number): Point | undefined {
    return this.footing.directStop(at, goal, within, 0);
  }

  private nearestJoined(start: Spot, goal: Point): Spot {
    const isJoined = (spot: Spot): boolean => this.islands.areJoined(start.cell, spot.cell);
    return this.nearest(this.footing.grounded(goal), isJoined) ?? start;
  }

  private nearest(at: Point, accepts: (spot: Spot) => boolean): Spot | undefined {
    const [x0, y0, x1, y1] = this.footing.layout.floors.bounds;
    const furthest = distance(at, [x0, y0]) + distance([x0, y0], [x1, y1]);
    for (let reach = MESH_REACH; reach < 2 * furthest; reach *= 2) {
      const spot = this.spotsNear(at, reach).find(accepts);
      if (spot) return spot;
    }
    return undefined;
  }

  private spotAt(at: Point): Spot | undefined {
    const deck = this.footing.deckAt(at);
    const cell = deck && this.mesh.cellAt(at, deck);
    return cell && isPassable(cell) ? { cell, at: [at[0], at[1], deck.heightNear(at)] } : undefined;
  }

  /** The nearest point of each cell that is within a horizontal reach, nearest first. */
  private spotsNear(at: Point, reach: number): Spot[] {
    const spots: Spot[] = [];
    for (const cell of this.mesh.cellsWithin(boxOf([at], reach))) {
      if (!isPassable(cell)) continue;
      const point = contains(cell.points, at) ? at : nearestOn(edgesOf(cell.points), at);
      if (!point || distance(point, at) > reach) continue;
      spots.push({ cell, at: [point[0], point[1], cell.deck.heightNear(point)] });
    }
    return spots.sort((a, b) => gapTo(at, a) - gapTo(at, b));
  }

  /** Drops the corners that only the shapes of cells called for. */
  private straightened(from: Point, corners: readonly Point[]): Point[] {
    const kept: Point[] = [];
    corners.forEach((corner, index) => {
      const last = kept.at(-1) ?? from;
      const next = corners[index + 1];
      const isNeedless =
        next && (distance(last, corner) < 0.001 || this.footing.isDirect(last, next, CLEARANCE));
      if (!isNeedless) kept.push(corner);
    });
    return kept;
  }
}

function gapTo(at: Point, spot: Spot): number {
  return distance(at, spot.at) + CLIMB_WEIGHT * Math.abs(at[2] - spot.at[2]);
}

/** To the millimetre, which keeps saves short. */
function rounded(at: Point): Point {
  const round = (value: number): number => Math.round(value * 1000) / 1000 + 0;
  return [round(at[0]), round(at[1]), round(at[2])];
}
