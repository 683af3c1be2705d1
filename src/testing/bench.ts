import { compileLevel } from '../authoring/level/compile.ts';
import { validate } from '../authoring/text/validate.ts';
import { ahead, type Point, type PointLike } from '../geometry/point.ts';
import { createWorld } from '../index.ts';
import { UsageError } from '../model/errors.ts';
import { Expect } from '../model/expect.ts';
import type { Facts } from '../model/facts.ts';
import type { DeedDetails, NewIntruder } from '../model/inputs.ts';
import type { Pack } from '../model/pack.ts';
import { toSeconds, toTicks } from '../model/time.ts';
import type { GuardView, MindView } from '../model/views.ts';
import type { WrittenGuard, WrittenLevel } from '../model/written/level.ts';
import type { Expectation } from '../model/written/scenario/expect.ts';
import type { ScriptEntry } from '../model/written/scenario/script.ts';
import { checkNow } from '../scenario/checks.ts';
import { formatTime } from '../scenario/format.ts';
import { type History, isIn, watch } from '../scenario/history.ts';
import { findStranger, isOfEvents, isOfNow, judgeEvents, oneGuardEach } from '../scenario/judge.ts';
import { applyEntry, takeOverErrors } from '../scenario/player.ts';
import { describeTimeline } from '../scenario/report.ts';
import { createWalks, type Walks } from '../scenario/walk.ts';
import type { World } from '../world/api.ts';
import { Clues } from './clues.ts';
import { archetypeIn, type Coverage } from './coverage.ts';
import { insist, insistOnNames, written } from './names.ts';

/** Metres ahead of the guard as he stands now, a place by its bearing from his facing, or a point. */
export type Where = number | { distance: number; bearing?: number; height?: number } | PointLike;

export interface BenchOptions {
  facts?: Facts;
  /** Anything else that a level may say of him, such as `route`, `traits` or `numbers`. */
  guard?: Partial<Omit<WrittenGuard, 'id' | 'archetype'>>;
  /** Walls, devices, other guards and so on. By default he is alone on open ground. */
  level?: Partial<WrittenLevel>;
  seed?: number;
  /** He moves only when the test says that he `arrives`, and his orders can be matched. */
  movement?: 'game';
  coverage?: Coverage;
}

const GUARD = 'guard';
const INTRUDER = 'hero';
const REACTION = toSeconds(2);

const BENCH = new Expect("benchOf(await loadPack('guards'), 'sentry')({ facts: { night: true } })");
const PLACE = new Expect('guard.show(12), or ({ distance: 12, bearing: 45 }), or ([12, 0])');
const DETAILS = new Expect("guard.show(12, { gait: 'crouch' })");

/** Gives a function that puts a fresh guard of this archetype on the bench at each call. */
export function benchOf(
  pack: Pack,
  archetype: string,
  defaults: BenchOptions = {},
): (options?: BenchOptions) => Bench {
  BENCH.pack(pack);
  archetypeIn(pack, archetype);
  checkOptions(defaults);
  return (options = {}) => {
    checkOptions(options);
    return new Bench(pack, archetype, {
      ...defaults,
      ...options,
      facts: { ...defaults.facts, ...options.facts },
      guard: { ...defaults.guard, ...options.guard },
      level: { ...defaults.level, ...options.level },
    });
  };
}

function checkOptions(options: BenchOptions): void {
  const maps = ['facts', 'guard', 'level'] as const;
  BENCH.fields(options, 'The options', [...maps, 'seed', 'movement', 'coverage']);
  for (const key of maps) BENCH.fields(options[key] ?? {}, key);
}

/** One guard, `guard`, at [0, 0] and facing +x, and one intruder, `hero`, once he is shown. */
export class Bench {
  readonly id = GUARD;
  readonly world: World;
  readonly history: History;
  readonly #walks: Walks;
  readonly #script: ScriptEntry[] = [];
  readonly #clues: Clues;

  constructor(pack: Pack, archetype: string, options: BenchOptions) {
    const data = written({
      bounds: [-60, -60, 60, 60],
      ...options.level,
      facts: { ...options.level?.facts, ...options.facts },
      guards: [
        { id: GUARD, archetype, at: [0, 0], ...options.guard },
        ...(options.level?.guards ?? []),
      ],
    });
    const level = insist((faults) => {
      const valid = validate(data, 'level', faults, 'The level');
      return valid && compileLevel(valid, pack, faults);
    });
    const hooks = { movement: options.movement };
    this.world = createWorld({ pack, level, seed: options.seed ?? 1, hooks });
    takeOverErrors(this.world);
    this.history = watch(this.world);
    this.#walks = createWalks(this.world);
    options.coverage?.watch(this.world);
    this.#clues = new Clues(this.world, GUARD, archetypeIn(pack, archetype));
  }

  /** The actions that his trees have started, in order. */
  get actions(): string[] {
    return this.#clues.actions;
  }

  get view(): GuardView {
    return this.world.guard(GUARD);
  }

  get mind(): MindView {
    return this.world.debug.mind(GUARD);
  }

  get time(): number {
    return this.world.time;
  }

  pointAt(where: Where): Point {
    if (typeof where === 'number') return this.pointAt({ distance: where });
    if (Array.isArray(where)) return PLACE.point(where, 'The place');
    PLACE.fields(where, 'The place', ['distance', 'bearing', 'height']);
    const { distance, bearing = 0, height = 0 } = where as Extract<Where, { distance: number }>;
    for (const [name, value] of Object.entries({ distance, bearing, height }))
      PLACE.number(value, name);
    const { at, facing } = this.view;
    const [x, y, z] = ahead(at, facing + bearing, distance);
    return [x, y, z + height];
  }

  /** Any entry of a scenario's script, without its time. It takes effect at the next tick. */
  play(untimed: Omit<ScriptEntry, 'time'>): this {
    const entry = { ...untimed, time: this.time };
    insistOnNames(this.world, this.#script, { script: entry });
    applyEntry(entry, this.world, this.#walks);
    this.#script.push(entry);
    return this;
  }

  /** Stands the intruder there, silent. */
  show(where: Where, details: Omit<NewIntruder, 'id' | 'at'> = {}): this {
    DETAILS.fields(details, 'The details');
    const set = { ...details, at: this.pointAt(where) };
    if (this.#hasIntruder()) return this.play({ intruder: INTRUDER, set });
    return this.play({ addIntruder: { id: INTRUDER, ...set } });
  }

  /** Takes the intruder away. */
  vanish(): this {
    return this.play({ removeIntruder: INTRUDER });
  }

  /** Sets the intruder walking, with footsteps. */
  moveTo(where: Where, how: Pick<ScriptEntry, 'gait' | 'speed' | 'straight'> = {}): this {
    DETAILS.fields(how, 'The details');
    return this.play({ intruder: INTRUDER, moveTo: this.pointAt(where), ...how });
  }

  sound(sound: string, where: Where): this {
    return this.play({ sound, at: this.pointAt(where) });
  }

  /** The intruder does a deed, or nobody does if he has not been shown. */
  does(deed: string, details: DeedDetails = {}): this {
    return this.play({
      intruder: this.#hasIntruder() ? INTRUDER : undefined,
      does: deed,
      ...details,
    });
  }

  /** The deed is done to the guard. */
  suffers(deed: string): this {
    return this.does(deed, { target: GUARD });
  }

  /** Gives his chart an event directly. */
  send(event: string, where?: Where): this {
    const at = where === undefined ? undefined : this.pointAt(where);
    const intruder = this.#hasIntruder() ? INTRUDER : undefined;
    return this.play({ guard: GUARD, send: event, at, intruder });
  }

  setFacts(facts: Facts): this {
    return this.play({ facts });
  }

  /** Puts his zone on alert. */
  alert(): this {
    return this.play({ alert: this.view.zone });
  }

  /** With `movement: 'game'`, ends his last order, at its goal unless it failed. */
  arrives(outcome: 'arrived' | 'failed' = 'arrived'): this {
    const order = this.history.events.findLast(
      (each) => each.type === 'order' && each.guard === GUARD,
    );
    if (order?.type !== 'order') {
      throw new UsageError(
        'He has given no order.',
        "guard({ movement: 'game' }).advance().arrives()",
      );
    }
    if (outcome === 'arrived' && order.kind === 'move') this.world.placeGuard(GUARD, order.to);
    if (outcome === 'arrived' && order.kind === 'turn') {
      this.world.placeGuard(GUARD, this.view.at, order.facing);
    }
    return this.play({ answer: order.order, outcome });
  }

  /** Lets time pass: by default two ticks, which is enough for a reaction. */
  advance(seconds: number = REACTION): this {
    if (!(seconds >= 0 && Number.isFinite(seconds))) {
      throw new UsageError(`Time cannot advance by ${seconds} seconds.`, 'guard.advance(3.5)');
    }
    for (let left = toTicks(seconds); left > 0; left--) this.#tick();
    return this;
  }

  beats(count: number): this {
    return this.advance(count * this.world.pack.beat);
  }

  /** Lets time pass until he is in an awareness or a state. It throws if `limit` seconds pass first. */
  until(state: string, limit: number = 300): this {
    insistOnNames(this.world, this.#script, { expect: { guard: GUARD, is: state } });
    for (let left = toTicks(limit); left > 0; left--) {
      this.#tick();
      if (isIn(this.view, state)) return this;
    }
    throw new Error(`He did not become ${state} within ${formatTime(limit)}.\n${this.describe()}`);
  }

  /** How what has happened so far, or how things stand now, falls short of an expectation. */
  shortfall(expectation: Expectation): string | undefined {
    insistOnNames(this.world, this.#script, { expect: expectation });
    this.insistOnTime();
    const failures = oneGuardEach(expectation).map((entry) => {
      const stranger = findStranger(entry, this.history);
      if (isOfEvents(entry)) return stranger ?? judgeEvents(entry, this.history);
      if (isOfNow(entry)) {
        return stranger ?? checkNow(entry, this.world);
      }
      throw new UsageError(
        'On the bench, how things stand is checked now. Advance to the time first.',
      );
    });
    return failures.find(Boolean);
  }

  /** An assertion made before he has had a tick to react in would prove nothing. */
  insistOnTime(): void {
    if (this.#script.at(-1)?.time !== this.time) return;
    throw new UsageError(
      'No time has passed since the last thing that was done, so he cannot have reacted.',
      "expect(guard.show(5).advance()).toBeIn('curious')",
    );
  }

  /** What he can sense now, and the timeline. */
  describe(): string {
    return [...this.#clues.lines(), ...describeTimeline(this.history.events)].join('\n');
  }

  #hasIntruder(): boolean {
    return this.world.intruders().some(({ id }) => id === INTRUDER);
  }

  #tick(): void {
    this.#walks.advance();
    const events = this.world.step(toSeconds(1));
    const error = events.find((event) => event.type === 'error');
    if (error) throw new Error(error.message, { cause: error.cause });
  }
}
