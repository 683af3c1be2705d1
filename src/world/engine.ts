import type { Mission } from '../mission/mission.ts';
import type { WorldEvent } from '../model/events.ts';
import { Expect } from '../model/expect.ts';
import type { Input } from '../model/inputs.ts';
import type { Level } from '../model/level.ts';
import type { Pack } from '../model/pack.ts';
import { TICKS_PER_SECOND } from '../model/time.ts';
import type { Trace } from '../model/views.ts';
import type { Declaration } from '../model/vocabulary.ts';
import type { Navigation } from '../space/types.ts';
import { beginMission, type Makings, resumeMission } from './assemble.ts';
import { Audience } from './audience.ts';
import { type HookCall, type Hooks, watchHooks } from './hooks.ts';
import { applyInput } from './inputs/apply.ts';
import { Listeners } from './listeners.ts';
import {
  checkedSave,
  checkSameLevel,
  type LevelStamp,
  type Save,
  saveMission,
  stampOf,
} from './save.ts';
import { runTick } from './tick.ts';

export interface EngineOptions {
  pack: Pack;
  level: Level;
  /** Custom actions, conditions and senses, besides those that the pack brings. */
  vocabulary?: readonly Declaration[];
  hooks?: Hooks;
  /** The most seconds that one `step` plays. The rest of a stall is dropped. By default none is. */
  maxStep?: number;
  /** Off, every tree is stepped every tick. That changes nothing but the speed. */
  sleep?: boolean;
}

const STEP = new Expect('world.step(1 / 60) // seconds, not milliseconds');
const BETWEEN_TICKS = new Expect("world.on('transition', () => { /* call it here */ })");
const LONGEST_STEP = 86_400;
/** Frames whose lengths add up to a tick may fall short of it by rounding alone. */
const ROUNDING = 1e-6;

/** Runs a mission on the game's clock. The world that users hold is a thin front for it. */
export class Engine {
  mission: Mission;
  /** The part of a tick that has passed since the last one. */
  leftover = 0;
  readonly options: EngineOptions;
  readonly audience = new Audience();
  readonly onTick = new Listeners<readonly WorldEvent[]>();
  readonly onInput = new Listeners<Input | { type: 'step'; dt: number }>();
  readonly onHook = new Listeners<HookCall>();
  readonly onTrace = new Listeners<Trace>();
  private readonly navigation?: Navigation;
  private stamp?: LevelStamp;
  private ticking = false;

  constructor(
    options: EngineOptions,
    from: { seed: number } | { save: unknown },
    navigation?: Navigation,
  ) {
    this.options = options;
    this.navigation = navigation;
    if ('seed' in from) {
      this.mission = beginMission(this.makings(options), from.seed);
      return;
    }
    const save = checkedSave(from.save);
    this.stamp = stampOf(options.level);
    checkSameLevel(save, options.level, this.stamp);
    this.mission = resumeMission(
      this.makings(options),
      save,
      save.level.content !== this.stamp.content,
    );
    this.leftover = save.leftover;
  }

  step(dt: number): WorldEvent[] {
    this.refuseInTick('step');
    const seconds = Math.min(STEP.number(dt, 'dt', 0, LONGEST_STEP), this.options.maxStep ?? dt);
    if (!this.onInput.isEmpty) this.onInput.tell({ type: 'step', dt: seconds });
    this.leftover += seconds * TICKS_PER_SECOND;

    let events: WorldEvent[] = [];
    while (this.leftover >= 1 - ROUNDING) {
      this.leftover = Math.abs(this.leftover - 1) < ROUNDING ? 0 : this.leftover - 1;
      const ofTick = this.tick();
      if (events.length === 0) events = ofTick;
      else for (const event of ofTick) events.push(event);
    }
    this.audience.tell(events);
    return events;
  }

  apply(input: Input): void {
    this.refuseInTick(input?.type);
    applyInput(this.mission, input, this.mission.tick + this.leftover);
    this.onInput.tell(input);
  }

  save(): Save {
    this.refuseInTick('save');
    this.stamp ??= stampOf(this.mission.level);
    return saveMission(this.mission, this.stamp, this.leftover);
  }

  /** A save and a restore, so that edits meet running guards and old saves by one rule. */
  reload(data: { pack: Pack; level: Level }): void {
    const save = this.save();
    const stamp = stampOf(data.level);
    if (stamp.id !== save.level.id) checkSameLevel(save, data.level, stamp);
    this.mission = resumeMission(this.makings(data), save, stamp.content !== save.level.content);
    this.stamp = stamp;
    this.connectTrace();
  }

  /** Minds skip the work of tracing while nobody listens. */
  connectTrace(): void {
    this.mission.trace = this.onTrace.isEmpty ? undefined : (trace) => this.onTrace.tell(trace);
  }

  private tick(): WorldEvent[] {
    this.ticking = true;
    try {
      runTick(this.mission);
    } finally {
      this.ticking = false;
    }
    const events = this.mission.state.events.splice(0);
    if (!this.onTick.isEmpty) this.onTick.tell([...events]);
    return events;
  }

  private refuseInTick(call: string): void {
    if (this.ticking) BETWEEN_TICKS.refuse(`"${call}" cannot be called from inside a tick.`);
  }

  private makings({ pack, level }: { pack: Pack; level: Level }): Makings {
    const { hooks = {}, vocabulary = [], sleep = true } = this.options;
    const { ray, path } = watchHooks(hooks, {
      answered: (call) => this.ticking && this.onHook.tell(call),
      failed: (hook, error) => {
        // Outside a tick the game asked, so the game can be told directly.
        if (!this.ticking) throw error;
        const guard = this.mission.busy ?? this.mission.motion.seeker;
        this.mission.report(error, { guard: guard?.id, node: `The ${hook} hook` });
      },
    });
    const gameMoves = hooks.movement === 'game';
    return {
      pack,
      level,
      vocabulary,
      ray,
      path,
      gameMoves,
      sleeps: sleep,
      navigation: this.navigation,
    };
  }
}
