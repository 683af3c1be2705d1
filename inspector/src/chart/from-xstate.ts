import { type AnyStateNode, type AnyTransitionDefinition, createMachine } from 'xstate';
import { Faults } from '../../../src/authoring/text/faults.ts';
import { isMap, textFile } from '../../../src/authoring/text/position.ts';
import { readData } from '../../../src/authoring/text/read-data.ts';
import type { Call } from '../../../src/model/basics.ts';
import type { ChartState, ChartTransition, Trigger } from '../../../src/model/chart.ts';

function callOf(written: unknown): Call {
  const name = typeof written === 'string' ? written : (written as { type?: unknown }).type;
  return { name: String(name ?? JSON.stringify(written)), args: {} };
}

function triggerOf({ eventType: event }: AnyTransitionDefinition): Trigger {
  const delay = /^xstate\.after\.([^.]+)/.exec(event)?.[1];
  if (delay)
    return { kind: 'after', delay: Number(delay) >= 0 ? Number(delay) / 1000 : { $: delay } };
  if (event.startsWith('xstate.done.state.')) return { kind: 'done' };
  return event === '' ? { kind: 'always' } : { kind: 'event', event };
}

function transitionsOf(node: AnyStateNode): ChartTransition[] {
  return [...[...node.transitions.values()].flat(), ...(node.always ?? [])].map((each, index) => ({
    id: `${node.id} #${index}`,
    trigger: triggerOf(each),
    targets: (each.target ?? []).map(({ path }) => path.join('.')),
    guard: each.guard ? callOf(each.guard) : undefined,
    actions: each.actions.map(callOf),
    reenter: each.reenter,
    description: each.description,
  }));
}

function stateOf(node: AnyStateNode): ChartState {
  const { key, type, description, history, tags, config } = node;
  return {
    path: node.path.join('.'),
    key,
    type,
    description,
    tags,
    history: history || undefined,
    initial: type === 'compound' ? node.initial.target[0]?.key : undefined,
    states: Object.values(node.states).map(stateOf),
    entry: [config.entry ?? []].flat().map(callOf),
    exit: [config.exit ?? []].flat().map(callOf),
    transitions: transitionsOf(node),
  };
}

/** Any XState config in JSON or YAML, whatever its actions and guards are. It is only drawn. */
export function readChart(name: string, text: string): ChartState | undefined {
  const faults = new Faults();
  const { value } = faults.orThrow(readData(textFile(name, text), faults));
  if (!isMap(value) || !isMap(value.states)) return undefined;
  return stateOf(createMachine({ id: name, ...value } as AnyStateNode['config']).root);
}
