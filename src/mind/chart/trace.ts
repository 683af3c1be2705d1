import type { Stimulus } from '../../model/stimulus.ts';
import { toSeconds } from '../../model/time.ts';
import type { Trace } from '../../model/views.ts';
import type { MindHost, Thinker } from '../host.ts';
import type { Situation } from './situation.ts';

interface Traced<Agent> {
  agent: Agent;
  host: MindHost<Agent>;
  chart: { situation: Situation; stimulus?: Stimulus };
}

function stampOf<Agent extends Thinker>({
  agent,
  host,
}: Traced<Agent>): Pick<Trace, 'guard' | 'archetype' | 'time'> {
  return { guard: agent.id, archetype: agent.archetype.id, time: toSeconds(host.tick) };
}

export function traceStep<Agent extends Thinker>(mind: Traced<Agent>, transitions: string[]): void {
  const { situation, stimulus } = mind.chart;
  mind.host.trace?.({
    type: 'chart',
    ...stampOf(mind),
    event: stimulus?.stimulus ?? 'start',
    transitions,
    states: situation.states.map(({ path }) => path),
  });
}

export function traceIgnored<Agent extends Thinker>(
  mind: Traced<Agent>,
  { stimulus, because }: Stimulus,
): void {
  const state = mind.chart.situation.name;
  mind.host.trace?.({ type: 'ignored', ...stampOf(mind), event: stimulus, state, because });
}
