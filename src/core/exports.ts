// What `pengawal` and `pengawal/core` have in common.

export type { Point, PointLike } from '../geometry/point.ts';
export { bearing, distance } from '../geometry/point.ts';
export type { Guard } from '../mission/guard.ts';
export type { Archetype } from '../model/archetype.ts';
export type { Awareness, Gait, Health } from '../model/basics.ts';
export { SaveError, UsageError } from '../model/errors.ts';
export type { Cause, EventOf, EventType, WorldEvent } from '../model/events.ts';
export type { Facts } from '../model/facts.ts';
export type { DeedDetails, Input, IntruderChange, NewGuard, NewIntruder } from '../model/inputs.ts';
export type { Level } from '../model/level.ts';
export type { Pack } from '../model/pack.ts';
export { TICKS_PER_SECOND } from '../model/time.ts';
export type {
  Explanation,
  GuardView,
  LedgerView,
  LightView,
  MindView,
  ThingView,
  Trace,
} from '../model/views.ts';
export type { Declaration } from '../model/vocabulary.ts';
export type { WrittenLevel } from '../model/written/level.ts';
export {
  defineSense,
  type Observer,
  type Sense,
  type Subject,
  type Verdict,
} from '../senses/sense.ts';
export {
  type Action,
  type Condition,
  defineAction,
  defineCondition,
} from '../vocabulary/define.ts';
export type { Intruder, Prospect, SoundPreview, World } from '../world/api.ts';
export { buildLevel } from '../world/build-level.ts';
export type { Hooks } from '../world/hooks.ts';
export type { CreateOptions, RestoreOptions } from '../world/options.ts';
export {
  type ConeBand,
  type ConeOutline,
  type OutlineOptions,
  outlineCone,
} from '../world/outline/cone.ts';
export type { Save } from '../world/save.ts';
export type { Conversion, Conversions, Units } from '../world/units/units.ts';
