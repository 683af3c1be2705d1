import { toSeconds } from '../../model/time.ts';
import type { Caller } from '../calls.ts';
import type { Thinker } from '../host.ts';

type Change = 'entered' | 'succeeded' | 'failed' | 'aborted';

export function trace<Agent extends Thinker>(
  { agent, host }: Caller<Agent>,
  { tree }: { tree: string },
  node: number,
  change: Change,
  because?: string,
): void {
  host.trace?.({
    type: 'node',
    guard: agent.id,
    archetype: agent.archetype.id,
    time: toSeconds(host.tick),
    tree,
    node,
    change,
    because,
  });
}
