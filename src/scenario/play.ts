import type { WorldEvent } from '../model/events.ts';
import { Expect } from '../model/expect.ts';
import type { Level } from '../model/level.ts';
import type { Pack } from '../model/pack.ts';
import type { Expectation } from '../model/written/scenario/expect.ts';
import type { World } from '../world/api.ts';
import { judge, type Verdict } from './judge.ts';
import { createPlayer } from './player.ts';
import type { Playable } from './scenario.ts';

const OPTIONS = new Expect('playScenario(loaded, { judgeBeatable })');

export interface Outcome {
  /** As it stands at the end. */
  world: World;
  events: WorldEvent[];
  verdicts: Verdict[];
  /** Every expectation held, and nothing threw that the scenario did not expect. */
  passed: boolean;
}

export interface PlayOptions {
  /** Gets the world before its first tick. */
  onStart?(world: World): void;
  /** From `pengawal/analysis`. Without it, a `beatable` entry fails. */
  judgeBeatable?(
    wanted: NonNullable<Expectation['beatable']>,
    setting: { pack: Pack; level: Level; seed: number },
  ): string | undefined;
}

/** Plays a scenario to its end and judges it. */
export function playScenario(playable: Playable, options: PlayOptions = {}): Outcome {
  OPTIONS.fields(options, 'The options', ['onStart', 'judgeBeatable']);
  const player = createPlayer(playable);
  const { scenario, pack, level } = playable;
  const { history, verdicts } = judge(player.world, scenario.expect);
  options.onStart?.(player.world);
  while (!player.done) player.step();

  const all = verdicts().map((verdict): Verdict => {
    const { beatable } = verdict.expectation;
    if (beatable === undefined || !options.judgeBeatable) return verdict;
    return {
      ...verdict,
      failure: options.judgeBeatable(beatable, { pack, level, seed: scenario.seed }),
    };
  });
  const error = history.events.find((event) => event.type === 'error');
  if (error && !scenario.expect.some(({ event }) => event === 'error')) {
    all.push({ expectation: { event: 'error', count: 0 }, failure: error.message });
  }
  const passed = all.every(({ failure }) => failure === undefined);
  return { world: player.world, events: history.events, verdicts: all, passed };
}
