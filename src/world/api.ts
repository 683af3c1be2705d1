import type { AnyActorRef } from 'xstate';
import type { Point, PointLike } from '../geometry/point.ts';
import type { Mission } from '../mission/mission.ts';
import type { Archetype } from '../model/archetype.ts';
import type { Gait } from '../model/basics.ts';
import type { EventOf, EventType, WorldEvent } from '../model/events.ts';
import type { Facts } from '../model/facts.ts';
import type { DeedDetails, Input, IntruderChange, NewGuard, NewIntruder } from '../model/inputs.ts';
import type { Level } from '../model/level.ts';
import type { Pack } from '../model/pack.ts';
import type {
  Explanation,
  GuardView,
  IntruderView,
  LedgerView,
  LightView,
  MindView,
  ThingView,
  Trace,
} from '../model/views.ts';
import type { Space } from '../space/types.ts';
import type { HookCall } from './hooks.ts';
import type { Save } from './save.ts';
import type { Conversions } from './units/units.ts';

/** An intruder as the game holds him. Its fields always read the present. */
export interface Intruder extends Readonly<IntruderView> {
  /** Call it every frame. He keeps his last speed until the next call that has `at`. */
  update(change: IntruderChange): void;
  does(deed: string, details?: DeedDetails): void;
}

/** Someone who might be there, for questions that change nothing. */
export interface Prospect {
  at: PointLike;
  gait?: Gait;
}

export interface SoundPreview {
  /** For ordinary hearing, after modifiers. */
  radius: number;
  /** Everyone who would hear it. `event` is left out for those who would pay no heed. */
  hearers: { guard: string; event?: string }[];
}

export type Unsubscribe = () => void;

/** A running level. A call that throws has changed nothing. */
export interface World {
  readonly pack: Pack;
  readonly level: Level;
  /** Game time at the last tick. The first tick is at 1/60. */
  readonly time: number;
  readonly tick: number;
  /** Converts between the level and the units that the game declared. */
  readonly units: Conversions;
  /** The same world in metres and degrees, for tools. */
  readonly metric: World;

  /** Runs the ticks that are due after `dt` more seconds, and returns their events. */
  step(dt: number): WorldEvent[];
  on<Type extends EventType>(type: Type, listener: (event: EventOf<Type>) => void): Unsubscribe;

  addIntruder(intruder: NewIntruder): Intruder;
  removeIntruder(id: string): void;
  addGuard(guard: NewGuard): GuardView;
  removeGuard(id: string): void;
  sound(sound: string, at: PointLike, options?: { by?: string }): void;
  /** A deed with no intruder behind it, such as an accident or a panic. */
  deed(deed: string, details: DeedDetails): void;
  setFacts(facts: Facts, options?: { in?: string }): void;
  /** An area alert, with no sound and no reinforcements. */
  alert(zone: string): void;
  setDoor(id: string, open: boolean): void;
  setLight(id: string, lit: boolean): void;
  /** Starts a new phase of the mission, in which broken covers can be regained. */
  nextPhase(): void;
  /** Gives a guard's chart an event at the next tick. */
  send(guard: string, event: string, details?: { at?: PointLike; intruder?: string }): void;
  /** Puts a guard somewhere. A game that moves the guards calls it every frame. */
  placeGuard(id: string, at: PointLike, facing?: number): void;
  /** Ends an order that the game was carrying out. A stale id is ignored. */
  answer(order: number, outcome: 'arrived' | 'failed'): void;
  /** Any of the calls above, as data. */
  apply(input: Input): void;

  guard(id: string): GuardView;
  /** Everyone in the level now, the dead included. */
  guards(): GuardView[];
  /** Where to draw him: between the last two ticks, by the time left over from `step`. */
  pose(id: string): { at: Point; facing: number };
  intruder(id: string): Intruder;
  intruders(): Intruder[];
  things(): ThingView[];
  lights(): LightView[];
  isOpen(door: string): boolean;
  /** The zones under an alarm or an area alert, with the seconds left if it ends. */
  alerts(): { zone: string; left?: number }[];
  factsAt(at: PointLike): Facts;
  /** Metres to the nearest ground where a fact has a value, such as a forbidden room. */
  distanceToFact(at: PointLike, fact: string, value?: Facts[string]): number;
  ledger(): LedgerView;
  /** A walk around walls, without its start. It is `undefined` if there is none. */
  findPath(from: PointLike, to: PointLike): Point[] | undefined;
  previewSound(sound: string, at: PointLike): SoundPreview;
  /** Why each of a guard's senses does or does not pick up an intruder, real or supposed. */
  explain(guard: string, intruder: string | Prospect): Explanation[];

  save(): Save;
  /** Swaps in edited data and keeps what progress it can. */
  reload(data: { pack: Pack; level: Level }): void;

  /** For inspectors, tests and analysis. */
  readonly debug: WorldDebug;
}

export interface WorldDebug {
  readonly space: Space;
  /** The engine's own objects. They may change in any release. */
  readonly mission: Mission;
  /** Which systems the game has taken over. */
  readonly hooks: { movement?: 'game'; ray: boolean; path: boolean };
  mind(guard: string): MindView;
  /** With his own traits and numbers. */
  archetypeOf(guard: string): Archetype;
  actorOf(guard: string): AnyActorRef;
  /** Places that searchers have claimed. */
  searchSpots(): { at: Point; claimedBy?: string }[];
  onTrace(listener: (trace: Trace) => void): Unsubscribe;
  /** Called with each input once it is accepted, and with the `dt` of each step before it runs. */
  onInput(listener: (input: Input | { type: 'step'; dt: number }) => void): Unsubscribe;
  /** Called with each answer that the game's hooks give during a tick. */
  onHook(listener: (call: HookCall) => void): Unsubscribe;
  /** Called after each tick, with its events. */
  onTick(listener: (events: readonly WorldEvent[]) => void): Unsubscribe;
}
