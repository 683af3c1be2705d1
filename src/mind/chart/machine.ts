import { type AnyStateMachine, createMachine } from 'xstate';
import { type Amount, type Call, isReference } from '../../model/basics.ts';
import type { Chart, ChartState, ChartTransition, Test } from '../../model/chart.ts';

/** What a step of the chart asks for. The mind carries these out once the step is complete. */
export type Effect =
  | { kind: 'enter'; state: string }
  | { kind: 'leave'; state: string }
  | { kind: 'call'; call: Call };

/** How a machine, which guards share, reaches the one whose actor is running. */
export interface ChartDriver {
  queue(guard: string, effect: Effect): void;
  allows(guard: string, state: string, test?: Test): boolean;
}

interface Scope {
  context: { guard: string };
}

type Config = Record<string, unknown>;

/** More eventless steps than this in a row are a loop. */
const MAX_MICROSTEPS = 100;

export function delayName(delay: Amount): string {
  return isReference(delay) ? delay.$ : String(Math.round(delay * 1000));
}

/** The world owns the timers, since XState loses them on restore. A due one is this event. */
export function timerEvent(state: string, delay: string): string {
  return `after ${delay} in ${state}`;
}

/** XState reads a dot in an id as a step down. */
function stateId(path: string): string {
  return `/${path.replaceAll('.', '/')}`;
}

function effectAction(effect: Effect): Config {
  return {
    type: effect.kind === 'call' ? effect.call.name : `pengawal.${effect.kind}`,
    params: effect,
  };
}

function callActions(calls: Call[]): Config[] {
  return calls.map((call) => effectAction({ kind: 'call', call }));
}

function transitionConfig(state: ChartState, transition: ChartTransition): Config {
  const { id, trigger, targets, guard, actions, reenter } = transition;
  const aboutTree = trigger.kind === 'event' && ['finished', 'failed'].includes(trigger.event);
  return {
    target: targets.length > 0 ? targets.map((path) => `#${stateId(path)}`) : undefined,
    guard:
      guard || aboutTree
        ? { type: 'pengawal.allows', params: { state: state.path, test: guard } }
        : undefined,
    actions: callActions(actions),
    reenter,
    meta: { id },
  };
}

function stateConfig(state: ChartState): Config {
  const { path, type, initial, history, target, tags, description } = state;
  const id = stateId(path);
  if (type === 'history') return { id, type, history, target: target && `#${stateId(target)}` };

  const on = new Map<string, Config[]>();
  const always: Config[] = [];
  const onDone: Config[] = [];
  for (const transition of state.transitions) {
    const { trigger } = transition;
    const config = transitionConfig(state, transition);
    if (trigger.kind === 'always') always.push(config);
    else if (trigger.kind === 'done') onDone.push(config);
    else {
      const event =
        trigger.kind === 'event' ? trigger.event : timerEvent(path, delayName(trigger.delay));
      on.set(event, [...(on.get(event) ?? []), config]);
    }
  }
  return {
    id,
    type,
    initial,
    tags,
    description,
    entry: [effectAction({ kind: 'enter', state: path }), ...callActions(state.entry)],
    exit: [...callActions(state.exit), effectAction({ kind: 'leave', state: path })],
    on: Object.fromEntries(on),
    always: always.length > 0 ? always : undefined,
    onDone: onDone.length > 0 ? onDone : undefined,
    states: Object.fromEntries(state.states.map((child) => [child.key, stateConfig(child)])),
  };
}

function actionNames(state: ChartState): string[] {
  const calls = [
    ...state.entry,
    ...state.exit,
    ...state.transitions.flatMap((each) => each.actions),
  ];
  return [...calls.map(({ name }) => name), ...state.states.flatMap(actionNames)];
}

/** The XState machine for a chart. Without a driver every guard passes and no action runs. */
export function buildMachine(chart: Chart, driver?: ChartDriver): AnyStateMachine {
  const queue = ({ context }: Scope, effect: Effect): void => driver?.queue(context.guard, effect);
  const allows = ({ context }: Scope, { state, test }: { state: string; test?: Test }): boolean =>
    driver?.allows(context.guard, state, test) ?? true;
  const names = ['pengawal.enter', 'pengawal.leave', ...actionNames(chart.root)];

  const config = {
    ...stateConfig(chart.root),
    context: ({ input }: { input?: Scope['context'] }) => input ?? { guard: '' },
    options: { maxIterations: MAX_MICROSTEPS },
  };
  const implementations = {
    actions: Object.fromEntries(names.map((name) => [name, queue])),
    guards: { 'pengawal.allows': allows },
  };
  // XState's types describe charts that are written in code. This one was checked as data.
  return createMachine(config as never, implementations as never);
}
