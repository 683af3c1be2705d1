import { type Point, RADIANS_PER_DEGREE } from '../../geometry/point.ts';
import type { Situation } from '../../mind/chart/situation.ts';
import type { Guard } from '../../mission/guard.ts';
import { carriedLightId } from '../../mission/lights.ts';
import type { Facts } from '../../model/facts.ts';
import type { Tuning } from '../../model/tuning.ts';
import type { LightView } from '../../model/views.ts';
import type { Observer } from '../../senses/sense.ts';
import type { Space } from '../../space/types.ts';

/** A guard as he stood at one moment. His senses take it in place of the man himself. */
export class Pose implements Observer {
  /** Good only for what never changes: his profile, post and partner. */
  readonly guard: Guard;
  readonly id: string;
  readonly at: Point;
  readonly facing: number;
  readonly post: Point;
  readonly facts: Facts;
  readonly space: Space;
  readonly tuning: Tuning;
  readonly situation: Situation;
  readonly isAble: boolean;
  /** The one that he carries. */
  readonly light: LightView | undefined;
  /** His place, and his facing as a unit vector, for quick tests of what he cannot sense. */
  readonly x: number;
  readonly y: number;
  readonly aheadX: number;
  readonly aheadY: number;

  constructor(guard: Guard, space: Space = guard.space) {
    this.guard = guard;
    this.id = guard.id;
    this.at = [...guard.at];
    this.facing = guard.facing;
    this.post = guard.post;
    this.facts = guard.facts;
    this.space = space;
    this.tuning = guard.tuning;
    this.situation = guard.mind.chart.situation;
    this.isAble = guard.isAble;
    this.light = guard.space.light(carriedLightId(guard));
    [this.x, this.y] = guard.at;
    this.aheadX = Math.cos(guard.facing * RADIANS_PER_DEGREE);
    this.aheadY = Math.sin(guard.facing * RADIANS_PER_DEGREE);
  }

  hasUnmasked(): boolean {
    return false;
  }

  /** Whether he still stands just so. */
  isCurrent(space: Space): boolean {
    const { guard, at } = this;
    const now = guard.at;
    return (
      now[0] === at[0] &&
      now[1] === at[1] &&
      now[2] === at[2] &&
      guard.facing === this.facing &&
      guard.facts === this.facts &&
      guard.mind.chart.situation === this.situation &&
      space === this.space
    );
  }
}
