import type { WorldEvent } from '../model/events.ts';
import type { World } from '../world/api.ts';
import { judge, type Verdict } from './judge.ts';
import { createPlayer } from './player.ts';
import type { Playable } from './scenario.ts';

export interface Outcome {
  /** As it stands at the end. */
  world: World;
  events: WorldEvent[];
  verdicts: Verdict[];
  /** Every expectation held, and nothing threw that the scenario did not expect. */
  passed: boolean;
}

/** Plays a scenario to its end and judges it. `onStart` gets the world before the first tick. */
export function playScenario(playable: Playable, onStart?: (world: World) => void): Outcome {
  const player = createPlayer(playable);
  const { history, verdicts } = judge(player.world, playable.scenario.expect);
  onStart?.(player.world);
  while (!player.done) player.step();

  const all = verdicts();
  const error = history.events.find((event) => event.type === 'error');
  if (error && !playable.scenario.expect.some(({ event }) => event === 'error')) {
    all.push({ expectation: { event: 'error', count: 0 }, failure: error.message });
  }
  const passed = all.every(({ failure }) => failure === undefined);
  return { world: player.world, events: history.events, verdicts: all, passed };
}
