import { BoxIndex } from '../geometry/box-index.ts';
import type { PointLike, Polygon, Rect } from '../geometry/point.ts';
import { boxOf, contains, edgesOf, segmentsOf } from '../geometry/polygon.ts';
import { type Segment, segmentBox } from '../geometry/segment.ts';
import type { Blocks, Door, Level, Wall } from '../model/level.ts';

/** A wall or a door. */
export interface Obstacle {
  readonly points: Polygon;
  readonly solid: boolean;
  readonly bottom: number;
  readonly top: number;
  readonly blocks: Blocks;
  readonly door: Door | undefined;
  open: boolean;
}

export interface Face extends Segment {
  readonly of: Obstacle;
}

/** Whether each door is open, for those that are not as the level left them. */
export type SavedDoors = Record<string, boolean>;

/** The walls and doors of a level, indexed. */
export class Walls {
  private readonly faces: BoxIndex<Face>;
  private readonly solids: BoxIndex<Obstacle>;
  private readonly doors = new Map<string, Obstacle>();

  constructor(level: Level, saved: SavedDoors = {}) {
    const walls = level.walls.map((wall) => toObstacle(wall, wall.solid));
    for (const door of level.doors) this.doors.set(door.id, toObstacle(door, false, door));
    for (const [id, open] of Object.entries(saved)) this.setDoor(id, open);

    this.faces = new BoxIndex([...walls, ...this.doors.values()].flatMap(facesOf), segmentBox);
    this.solids = new BoxIndex(
      walls.filter((wall) => wall.solid),
      (wall) => boxOf(wall.points),
    );
  }

  /** Those of open doors too. */
  facesWithin(box: Rect): Face[] {
    return this.faces.within(box);
  }

  solidsAt(at: PointLike): Obstacle[] {
    return this.solids.around(at).filter((solid) => contains(solid.points, at));
  }

  isOpen(id: string): boolean {
    return this.doors.get(id)?.open ?? false;
  }

  /** Returns whether it changed the ways that people can walk. */
  setDoor(id: string, open: boolean): boolean {
    const door = this.doors.get(id);
    if (!door || door.open === open) return false;
    door.open = open;
    return door.blocks.walking;
  }

  save(): SavedDoors {
    const moved = [...this.doors].filter(([, { door, open }]) => door?.open !== open);
    return Object.fromEntries(moved.map(([id, { open }]) => [id, open]));
  }
}

export function toObstacle(
  { points, base, height, blocks }: Wall | Door,
  solid: boolean,
  door?: Door,
): Obstacle {
  const bottom = height === undefined ? -Infinity : base;
  const top = base + (height ?? Infinity);
  return { points, solid, bottom, top, blocks, door, open: door?.open ?? false };
}

function facesOf(of: Obstacle): Face[] {
  return (of.solid ? edgesOf(of.points) : segmentsOf(of.points))
    .filter(({ ax, ay, bx, by }) => ax !== bx || ay !== by)
    .map(({ ax, ay, bx, by }) => ({ ax, ay, bx, by, of }));
}
