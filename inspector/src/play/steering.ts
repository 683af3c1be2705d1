import { signal } from '@preact/signals';
import {
  ahead,
  bearing,
  distance,
  type FlatPoint,
  type Point,
} from '../../../src/geometry/point.ts';
import type { Gait } from '../../../src/model/basics.ts';
import { toSeconds } from '../../../src/model/time.ts';
import type { Space } from '../../../src/space/types.ts';
import type { Run } from '../session/run.ts';
import { intruder } from '../state.ts';

/** Degrees that he turns aside, to slide along what is in his way. */
const SWERVES = [0, 30, -30, 45, -45, 70, -70];
/** Metres that one step may rise or drop. */
const STEP_HEIGHT = 0.45;

/** The way that the keys point, in the level's axes, and whether they ask for a run. */
export const heading = signal<{ way: FlatPoint; hurry: boolean } | undefined>(undefined);
/** What is left of a walk that was ordered with the pointer. */
export const course = signal<Point[]>([]);

/** The gait to go back to when the run ends. */
let gaitBeforeHurry: Gait | undefined;

function stepAlong(space: Space, from: Point, facing: number, stride: number): Point | undefined {
  for (const swerve of SWERVES) {
    const [x, y, z] = ahead(from, facing + swerve, stride);
    const next: Point = [x, y, space.groundHeight([x, y, z + STEP_HEIGHT])];
    if (Math.abs(next[2] - z) <= STEP_HEIGHT && space.isWalkable(next)) return next;
  }
  return undefined;
}

function followCourse(from: Point, stride: number): Point | undefined {
  const [corner, ...rest] = course.peek();
  if (!corner) return undefined;
  const share = stride / distance(from, corner);
  const along = (axis: 0 | 1 | 2): number => from[axis] + (corner[axis] - from[axis]) * share;
  if (share < 1) return [along(0), along(1), along(2)];
  course.value = rest;
  return corner;
}

function wasJustMoved(run: Run, id: string): boolean {
  const isMovedAt = (tick: number): boolean =>
    run.commands
      .at(tick)
      .some(
        (given) => given.type === 'update-intruder' && given.intruder === id && given.change.at,
      );
  return isMovedAt(run.tick - 1) && !isMovedAt(run.tick);
}

function gaitFor(current: Gait, hurry: boolean): Gait {
  const gait = hurry ? 'run' : (gaitBeforeHurry ?? current);
  gaitBeforeHurry = hurry ? (gaitBeforeHurry ?? current) : undefined;
  return gait;
}

/** Moves the chosen intruder for the coming tick, as the keys or the pointer ask. */
export function steer(run: Run): void {
  const { world } = run;
  for (const { id, at, moving, gait: current } of world.intruders()) {
    const move = (change: { at?: Point; gait?: Gait }): void =>
      run.apply({ type: 'update-intruder', intruder: id, change });
    let next: Point | undefined;
    if (id === intruder.peek()?.id) {
      const keys = heading.peek();
      const gait = gaitFor(current, keys?.hurry ?? false);
      if (gait !== current) move({ gait });
      const stride = world.pack.gaits[world.intruder(id).gait].speed * toSeconds(1);
      next = keys
        ? stepAlong(world.debug.space, at, bearing([0, 0], keys.way), stride)
        : followCourse(at, stride);
    }
    if (next) move({ at: next });
    // He keeps his last speed until he is told that he has stopped.
    else if (moving && wasJustMoved(run, id)) move({ at });
  }
}
