import { type AnyMachineSnapshot, type AnyStateMachine, createMachine } from 'xstate';
import { adjacencyMapToArray, getAdjacencyMap } from 'xstate/graph';
import { startOf } from '../authoring/text/position.ts';
import { AWARENESSES, type Awareness } from '../model/basics.ts';
import { type ChartState, type ChartTransition, statesOf } from '../model/chart.ts';
import { Expect } from '../model/expect.ts';
import type { Pack } from '../model/pack.ts';
import { isIn } from '../scenario/history.ts';
import { archetypeIn } from './coverage.ts';
import { insist } from './names.ts';

const GRAPH = new Expect(
  "graphOf(pack, 'sentry').path('combat', 'unaware', { avoiding: ['reset'] })",
);

export interface GraphState {
  /** As in events: a path, or parallel ones joined by ` + `. */
  state: string;
  awareness?: Awareness;
}

export interface Step {
  from: GraphState;
  /** The chart event, or `after`, `always` or `done`. */
  event: string;
  to: GraphState;
}

/** All that a chart could do if each of its conditions might go either way. Every run is within it. */
export interface Graph {
  /** Every change of state that can be reached from the start. Each path is made of these. */
  steps: Step[];
  /** The steps out of an awareness or a state, and those into one. */
  leaving(state: string): Step[];
  entering(state: string): Step[];
  /** A shortest path that meets none of the `avoiding` states and events, if there is one. */
  path(from: string, to: string, options?: { avoiding?: readonly string[] }): Step[] | undefined;
  /** For the functions of `xstate/graph`, as in `getSimplePaths(graph.machine, graph.traversal)`. */
  machine: AnyStateMachine;
  traversal: {
    events(snapshot: AnyMachineSnapshot): Choice[];
    serializeState(snapshot: AnyMachineSnapshot): string;
  };
}

/** An event, and the one transition whose condition holds for it. */
interface Choice {
  type: string;
  holds: string;
}

const ANY_OTHER = '(any)';

export function graphOf(pack: Pack, archetype: string): Graph {
  GRAPH.pack(pack);
  const { root } = archetypeIn(pack, archetype).chart;
  const states = statesOf(root);
  const activeIn = (snapshot: AnyMachineSnapshot): ChartState[] =>
    states.filter(({ path }) => path === '' || snapshot.matches(path));
  const machine: AnyStateMachine = createMachine(configOf(root));
  const traversal: Graph['traversal'] = {
    events: (snapshot) => choicesIn(activeIn(snapshot)),
    serializeState: ({ value, historyValue }) =>
      JSON.stringify([value, historyValue], (_key, part) => part?.id ?? part),
  };

  const distinct = new Map<string, Step>();
  const edges = adjacencyMapToArray<AnyMachineSnapshot, Choice>(
    getAdjacencyMap(machine, traversal),
  );
  for (const { state, event, nextState } of edges) {
    const [from, to] = [standingIn(activeIn(state)), standingIn(activeIn(nextState))];
    const step = { from, event: event.type.replace(ANY_OTHER, '*').replace(/ .*/, ''), to };
    if (from.state !== to.state) distinct.set(JSON.stringify(step), step);
  }
  const steps = [...distinct.values()];

  function known(name: string, others: string[] = []): string {
    if (states.some(({ path }) => isIn({ state: path }, name))) return name;
    const names = [...AWARENESSES, ...states.slice(1).map(({ path }) => path), ...others];
    insist((faults) => faults.known(startOf(''), 'state', name, names));
    return name;
  }

  const leaving = (name: string): Step[] =>
    steps.filter(({ from, to }) => isIn(from, name) && !isIn(to, name));
  return {
    steps,
    machine,
    traversal,
    leaving: (name) => leaving(known(name)),
    entering(name) {
      known(name);
      return steps.filter(({ from, to }) => !isIn(from, name) && isIn(to, name));
    },
    path(from, to, options = {}) {
      GRAPH.fields(options, 'The options', ['avoiding']);
      const { avoiding = [] } = options;
      GRAPH.list(avoiding, 'avoiding');
      for (const name of avoiding)
        known(
          name,
          steps.map(({ event }) => event),
        );
      const isOpen = (step: Step): boolean =>
        !avoiding.some((name) => name === step.event || isIn(step.to, name));
      return shortestPath(steps.filter(isOpen), known(from), known(to));
    },
  };
}

function shortestPath(steps: Step[], from: string, to: string): Step[] | undefined {
  const queue = steps
    .filter((step) => isIn(step.from, from))
    .map((last) => ({ last, path: [last] }));
  const visited = new Set<string>();
  for (const { last, path } of queue) {
    if (isIn(last.to, to)) return path;
    if (visited.has(last.to.state)) continue;
    visited.add(last.to.state);
    for (const step of steps) {
      if (step.from.state === last.to.state) queue.push({ last: step, path: [...path, step] });
    }
  }
  return undefined;
}

function standingIn(active: ChartState[]): GraphState {
  const leaves = active.filter(({ states }) => states.length === 0);
  const tags = active.flatMap(({ awareness }) => awareness ?? []);
  return {
    state: leaves.map(({ path }) => path).join(' + '),
    awareness:
      leaves.length > 1 ? AWARENESSES.findLast((each) => tags.includes(each)) : tags.at(-1),
  };
}

/** Timers and the like become events too, each private to its state. */
function eventOf({ trigger }: ChartTransition, { path }: ChartState): string {
  if (trigger.kind === 'event') return trigger.event;
  const delay = trigger.kind === 'after' ? JSON.stringify(trigger.delay) : '';
  return `${trigger.kind} ${path} ${delay}`;
}

function choicesIn(active: ChartState[]): Choice[] {
  const isDone = (state: ChartState): boolean =>
    state.type === 'parallel'
      ? state.states.every(isDone)
      : state.states.some((child) => child.type === 'final' && active.includes(child));
  return active.flatMap((state) =>
    state.transitions
      .filter(({ trigger }) => trigger.kind !== 'done' || isDone(state))
      .map((transition) => ({
        // XState lets nobody send a wildcard, so a name that only the wildcard matches stands in.
        type: eventOf(transition, state).replace(/\*$/, ANY_OTHER),
        holds: transition.id,
      })),
  );
}

function idOf(path: string): string {
  return `state/${path.replaceAll('.', '/')}`;
}

function configOf(state: ChartState): object {
  const on: Record<string, object[]> = {};
  for (const transition of state.transitions) {
    const { id, targets, guard, reenter } = transition;
    const event = eventOf(transition, state);
    on[event] = [
      ...(on[event] ?? []),
      {
        target: targets.length > 0 ? targets.map((path) => `#${idOf(path)}`) : undefined,
        guard: guard && (({ event: choice }: { event: Choice }): boolean => choice.holds === id),
        reenter,
      },
    ];
  }
  return {
    id: idOf(state.path),
    // A final state would stop the machine, and hide the ways out that its parents give.
    type: state.type === 'final' ? 'atomic' : state.type,
    initial: state.initial,
    history: state.history,
    target: state.target && `#${idOf(state.target)}`,
    states: Object.fromEntries(state.states.map((child) => [child.key, configOf(child)])),
    on,
  };
}
