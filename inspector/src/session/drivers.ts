import type { WorldEvent } from '../../../src/model/events.ts';
import type { Level } from '../../../src/model/level.ts';
import { toSeconds } from '../../../src/model/time.ts';
import type { Scenario } from '../../../src/model/written/scenario/scenario.ts';
import { createPlayer, type Player } from '../../../src/scenario/player.ts';
import type { Recording } from '../../../src/scenario/recording.ts';
import { createReplayer } from '../../../src/scenario/replay.ts';
import { ScriptError } from '../../../src/scenario/scenario.ts';
import type { World } from '../../../src/world/api.ts';
import type { Save } from '../../../src/world/save.ts';
import type { Edition } from './session.ts';

/** What plays a world besides the user: a scenario's script, or a recording. */
export interface Driver {
  readonly world: World;
  readonly done: boolean;
  /** Runs at least one tick, also once it is done. */
  step(): WorldEvent[];
  save(): Save;
  release?(intruder: string): void;
}

export type OpenDriver = (edition: Edition, save?: Save) => Driver;

/** A script entry that the world refuses, say once the user has removed its intruder, is an event. */
function stepPastFaults(player: Player): WorldEvent[] {
  try {
    return player.step();
  } catch (cause) {
    if (!(cause instanceof ScriptError)) throw cause;
    const events = stepPastFaults(player);
    // The world's own ids count up from 1.
    const id = -(player.world.tick + 1 / (events.length + 2));
    const { time } = player.world;
    return [{ type: 'error', id, time, node: 'script', message: cause.message, cause }, ...events];
  }
}

export function scenarioDriver(scenario: Scenario): OpenDriver {
  return (edition, save) => {
    const player = createPlayer({ scenario, ...edition, save });
    return {
      ...player,
      get done(): boolean {
        return player.done;
      },
      step: () => stepPastFaults(player),
    };
  };
}

/** No script and no end, with an intruder where the level starts. */
export function freePlay({ start, name, id }: Level): Scenario {
  return {
    name: name ?? id,
    seed: 1,
    duration: Number.POSITIVE_INFINITY,
    intruders: start ? [{ id: 'hero', at: [...start] }] : [],
    script: [],
    expect: [],
  };
}

export function recordingDriver(recording: Recording): OpenDriver {
  return ({ pack }, save) => {
    const replayer = createReplayer({ recording, save, vocabulary: pack.vocabulary });
    const { world } = replayer;
    return {
      world,
      get done(): boolean {
        return replayer.done;
      },
      step(): WorldEvent[] {
        const { tick } = world;
        const events = replayer.step();
        return world.tick > tick ? events : world.step(toSeconds(1));
      },
      save: replayer.save,
    };
  };
}
