import { createWorld, restoreWorld } from '../index.ts';
import { SaveError, UsageError } from '../model/errors.ts';
import type { WorldEvent } from '../model/events.ts';
import { Expect } from '../model/expect.ts';
import { hashOf } from '../model/hash.ts';
import { TICKS_PER_SECOND, toTicks } from '../model/time.ts';
import type { ScriptEntry } from '../model/written/scenario/script.ts';
import type { World } from '../world/api.ts';
import type { Save } from '../world/save.ts';
import { isIntact } from './intact.ts';
import { type Playable, problemOf, ScriptError } from './scenario.ts';
import { inputOf, tickOf } from './script.ts';
import { createWalks, type Walk, type Walks } from './walk.ts';

const PLAY = new Expect("playScenario(await loadScenario('gate.scenario.yaml'))");

/** A world's save, which `restoreWorld` opens too, with the walks that the script has under way. */
export type PlayerSave = Save & { script?: { walks: Walk[]; hash: string } };

export interface PlayerOptions extends Playable {
  /** Plays on from here, the rest of the script included. */
  save?: PlayerSave;
  /** `false` steps every tree at every tick. The result is the same. */
  sleep?: false;
}

/** Plays a script, through the same calls that a game would make. */
export interface Player {
  readonly world: World;
  /** The scenario's duration is up. `step` still works. */
  readonly done: boolean;
  /** Applies the entries that are due and runs one tick. */
  step(): WorldEvent[];
  /** Ends an intruder's scripted walk, so that someone else can move or remove him. */
  release(intruder: string): void;
  save(): PlayerSave;
}

export function createPlayer(options: PlayerOptions): Player {
  PLAY.that(Array.isArray(options?.scenario?.script), 'The scenario', 'a loaded one', options);
  const { scenario, save } = options;
  const world = openWorld(options);
  takeOverErrors(world);
  const walks = createWalks(world, savedWalks(save));
  const script = scenario.script.toSorted((a, b) => tickOf(a) - tickOf(b));
  let next = script.filter((entry) => tickOf(entry) <= world.tick).length;
  if (save && !save.script) takeUpWalks(script.slice(0, next), world, walks);

  return {
    world,
    get done(): boolean {
      return world.tick >= toTicks(scenario.duration);
    },
    step(): WorldEvent[] {
      for (let due = script[next]; due && tickOf(due) <= world.tick + 1; due = script[next]) {
        next += 1;
        applyEntry(due, world, walks);
      }
      walks.advance();
      return world.step(1 / TICKS_PER_SECOND);
    },
    release(intruder: string): void {
      if (!walks.has(intruder)) return;
      walks.drop(intruder);
      world.intruder(intruder).update({ at: world.intruder(intruder).at });
    },
    save(): PlayerSave {
      const saved = walks.save();
      return { ...world.save(), script: { walks: saved, hash: hashOf(saved) } };
    },
  };
}

/** A tool shows the `error` events that it gets, so the world need not print them too. */
export function takeOverErrors(world: World): void {
  world.on('error', () => {});
}

function openWorld({ scenario, pack, level, save, sleep }: PlayerOptions): World {
  const hooks = { movement: scenario.movement };
  if (save !== undefined) return restoreWorld({ pack, level, save, hooks, sleep }).metric;
  const world = createWorld({ pack, level, seed: scenario.seed, hooks, sleep });
  for (const intruder of scenario.intruders) {
    scripted({ time: 0 }, () => world.addIntruder(intruder));
  }
  return world;
}

function savedWalks(save: PlayerSave | undefined): Walk[] {
  if (save?.script === undefined) return [];
  if (!isIntact(save.script?.walks, save.script?.hash)) {
    throw new SaveError("The save is damaged: the script's walks do not match their hash.");
  }
  return save.script.walks;
}

/** A save from `world.save()` has no walks, so each intruder heads for his last goal anew. */
function takeUpWalks(past: readonly ScriptEntry[], world: World, walks: Walks): void {
  for (const { id, moving } of world.intruders()) {
    const last = past.findLast((entry) => entry.intruder === id && (entry.moveTo || entry.set?.at));
    if (moving && last?.moveTo) applyEntry({ ...last, via: [], gait: undefined }, world, walks);
  }
}

export function applyEntry(entry: ScriptEntry, world: World, walks: Walks): void {
  scripted(entry, () => {
    const input = inputOf(entry);
    if (input) world.apply(input);
    if (entry.removeIntruder) walks.drop(entry.removeIntruder);
    if (entry.intruder && entry.set?.at) walks.drop(entry.intruder);
    if (entry.intruder && entry.moveTo) walks.start(entry.intruder, entry);
  });
}

/** A call that the world refuses is a fault of the scenario, and not of a programmer. */
function scripted({ time, source }: Pick<ScriptEntry, 'time' | 'source'>, call: () => void): void {
  try {
    call();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    throw new ScriptError(`At ${time} s: ${problemOf(error)}`, source, { cause: error });
  }
}
