import { distance, type Point, TOLERANCE } from '../geometry/point.ts';
import { UsageError } from '../model/errors.ts';
import { Expect } from '../model/expect.ts';
import { TICKS_PER_SECOND } from '../model/time.ts';
import type { ScriptEntry } from '../model/written/scenario/script.ts';
import type { World } from '../world/api.ts';
import { formatPoint } from './format.ts';

const MOVE = new Expect('{ time: 2, intruder: hero, moveTo: [9, 0] }');

/** What is left of a scripted intruder's walk. With no points left, he stops at the next tick. */
export interface Walk {
  intruder: string;
  points: Point[];
  /** Left out, he goes at the speed of whatever gait he has. */
  speed?: number;
}

export type Move = Pick<ScriptEntry, 'moveTo' | 'via' | 'straight' | 'speed'>;

/** The scripted intruders who are on the move. */
export interface Walks {
  start(intruder: string, move: Move): void;
  /** Forgets his walk, and leaves his speed as the world has it. */
  drop(intruder: string): void;
  has(intruder: string): boolean;
  /** Moves each of them by one tick's worth. */
  advance(): void;
  save(): Walk[];
}

export function createWalks(world: World, saved: readonly Walk[] = []): Walks {
  const walks = new Map(structuredClone(saved).map((walk) => [walk.intruder, walk]));
  return {
    start(intruder: string, move: Move): void {
      const points = plan(world, intruder, move);
      walks.set(intruder, { intruder, points, speed: move.speed });
    },
    drop: (intruder: string): void => void walks.delete(intruder),
    has: (intruder: string): boolean => walks.has(intruder),
    advance(): void {
      for (const walk of walks.values()) {
        const intruder = world.intruders().find(({ id }) => id === walk.intruder);
        // The world keeps his last speed, so he needs one more update, on the spot, to fall silent.
        if (!intruder || walk.points.length === 0) walks.delete(walk.intruder);
        if (!intruder) continue;
        const speed = walk.speed ?? world.pack.gaits[intruder.gait].speed;
        intruder.update({ at: stride(intruder.at, walk.points, speed / TICKS_PER_SECOND) });
      }
    },
    save: (): Walk[] => structuredClone([...walks.values()]),
  };
}

function plan(world: World, intruder: string, move: Move): Point[] {
  const written = [...(move.via ?? []), ...(move.moveTo ? [move.moveTo] : [])];
  const stops = written.map((stop) => MOVE.point(stop, 'moveTo'));
  const start = world.intruder(intruder).at;
  if (move.straight) return stops;
  return stops.flatMap((to, index) => {
    const from = stops[index - 1] ?? start;
    const leg = findLeg(world, from, to);
    if (leg) return leg;
    throw new UsageError(
      `${intruder} has no way to walk from ${formatPoint(from)} to ${formatPoint(to)}. ` +
        'To go through air or walls, add `straight: true`.',
    );
  });
}

function findLeg(world: World, from: Point, to: Point): Point[] | undefined {
  if (world.level.floors.length > 0 || (from[2] === 0 && to[2] === 0)) {
    return world.findPath(from, to);
  }
  // A level with no floors does not say what he is standing on, so take his heights on trust.
  const path = world.findPath([from[0], from[1]], [to[0], to[1]]);
  let walked = 0;
  const marks = path?.map((point, index) => {
    walked += distance(path[index - 1] ?? from, point);
    return { point, walked };
  });
  return marks?.map(({ point, walked: sofar }) => {
    const share = walked > 0 ? sofar / walked : 1;
    return [point[0], point[1], from[2] + (to[2] - from[2]) * share];
  });
}

/** Goes `length` metres along `points`, and takes off those that it passes. */
function stride(from: Point, points: Point[], length: number): Point {
  let [x, y, z] = from;
  let left = length;
  for (let next = points[0]; next; next = points[0]) {
    const gap = Math.hypot(next[0] - x, next[1] - y, next[2] - z);
    if (gap > left + TOLERANCE) {
      const share = Math.max(0, left) / gap;
      return [x + (next[0] - x) * share, y + (next[1] - y) * share, z + (next[2] - z) * share];
    }
    [x, y, z] = next;
    left -= gap;
    points.shift();
  }
  return [x, y, z];
}
