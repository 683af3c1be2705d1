import type { Rect } from '../../geometry/point.ts';
import { boxOf } from '../../geometry/polygon.ts';
import { magnitude } from '../../geometry/segment.ts';
import type { Guard } from '../../mission/guard.ts';
import { remember } from '../../space/remember.ts';
import type { Pose } from './pose.ts';
import type { Spell, Stance } from './quiet-run.ts';

export interface Leg extends Spell {
  /** An index into his round's `poses`. */
  pose: number;
}

/** One guard's movements, with the poses that come round again listed once. */
export interface Round {
  guard: Guard;
  poses: Pose[];
  legs: Leg[];
  /** The ground trodden in each `LEGS_PER_BOX` legs, so that those far off can be passed over. */
  boxes: Rect[];
  /** All the ground that he treads. */
  box: Rect;
  /** The widest radius of the light that he carries, or 0. */
  glow: number;
  /** The tick after which he never moves. */
  settles: number;
}

export const LEGS_PER_BOX = 16;

/** Degrees of facing that count as one, for each metre of grain. */
const DEGREES_PER_METRE = 8;

/** Poses within `grain` metres of one another count as the one that he held longest. */
export function roundOf(stances: readonly Stance[], until: number, grain: number): Round[] {
  const poses: Pose[] = [];
  const held: number[] = [];
  const legs: Leg[] = [];
  const indexes = new Map<string, number>();
  const ids = new Map<object, number>();
  const idOf = (shared: object): number => remember(ids, shared, () => ids.size);

  for (const { from, to, pose } of stances) {
    if (from > until) break;
    const [x, y, z] = pose.at.map((value) => Math.round(value / grain));
    const facing = Math.round(pose.facing / (grain * DEGREES_PER_METRE));
    const state = `${idOf(pose.facts)} ${idOf(pose.space)} ${idOf(pose.situation)}`;
    const index = remember(indexes, `${x} ${y} ${z} ${facing} ${state}`, () => poses.length);
    if (to - from > (held[index] ?? 0)) [poses[index], held[index]] = [pose, to - from];

    const last = legs.at(-1);
    if (last?.pose === index && last.to === from) last.to = to;
    else legs.push({ from, to, pose: index });
  }

  const [first, last] = [poses[0], legs.at(-1)];
  if (!first || !last) return [];
  const settles = last.to < until ? last.to : last.from;
  const boxes: Rect[] = [];
  for (let index = 0; index < legs.length; index += LEGS_PER_BOX) {
    const some = legs.slice(index, index + LEGS_PER_BOX);
    boxes.push(boxOf(some.map(({ pose }) => (poses[pose] as Pose).at)));
  }
  const glow = poses.reduce((most, { light }) => Math.max(most, light?.radius ?? 0), 0);
  return [
    {
      guard: first.guard,
      poses,
      legs,
      boxes,
      glow,
      box: boxOf(poses.map(({ at }) => at)),
      settles,
    },
  ];
}

export function gapToBox([x0, y0, x1, y1]: Rect, x: number, y: number): number {
  return magnitude(Math.max(0, x0 - x, x - x1), Math.max(0, y0 - y, y - y1));
}

export function widened([x0, y0, x1, y1]: Rect, margin: number): Rect {
  return [x0 - margin, y0 - margin, x1 + margin, y1 + margin];
}
