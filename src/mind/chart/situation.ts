import type { StateValue } from 'xstate';
import type { Awareness, Health } from '../../model/basics.ts';
import { type Chart, type ChartState, isInside, statesOf } from '../../model/chart.ts';
import { rankOf } from './urgency.ts';

/** All that follows from which states are active. Guards in the same states share one. */
export interface Situation {
  value: StateValue;
  /** The active leaves' paths, joined by ` + `. */
  name: string;
  /** Parents first. */
  states: ChartState[];
  awareness: Awareness;
  health: Health;
  tags: string[];
  /** For each leaf, the nearest state that names a tree. */
  trees: { state: string; tree: string }[];
  /** The events that active states listen for, wildcards included. */
  events: string[];
  /** An `always` is checked after any event at all. */
  hasAlways: boolean;
}

function realChildren(state: ChartState): ChartState[] {
  return state.states.filter(({ type }) => type !== 'history');
}

/** The active states below and including `state`, or `undefined` if the value does not fit it. */
function activeStates(state: ChartState, value: StateValue = {}): ChartState[] | undefined {
  const values = typeof value === 'string' ? { [value]: {} } : value;
  const keys = Object.keys(values);
  const children = realChildren(state);
  const active = children.filter(({ key }) => keys.includes(key));
  const expected = state.type === 'parallel' ? children.length : Math.min(1, children.length);
  if (active.length !== expected || keys.length !== expected) return undefined;

  const states = [state];
  for (const child of active) {
    const below = activeStates(child, values[child.key]);
    if (!below) return undefined;
    states.push(...below);
  }
  return states;
}

export function situationOf(chart: Chart, value: StateValue): Situation | undefined {
  const states = activeStates(chart.root, value);
  if (!states) return undefined;
  const leaves = states.filter((state) => realChildren(state).length === 0);
  const nearest = (leaf: ChartState, field: keyof ChartState): ChartState | undefined =>
    states.findLast((state) => state[field] && isInside(leaf.path, state.path));
  const owners = new Set(leaves.map((leaf) => nearest(leaf, 'tree')));
  const awarenesses = leaves.map((leaf) => nearest(leaf, 'awareness')?.awareness ?? 'unaware');
  const triggers = states.flatMap((state) => state.transitions.map(({ trigger }) => trigger));

  return {
    value,
    states,
    name: leaves.map(({ path }) => path).join(' + '),
    awareness: awarenesses.reduce((most, each) => (rankOf(each) > rankOf(most) ? each : most)),
    health: states.findLast(({ health }) => health)?.health ?? 'well',
    tags: states.flatMap(({ tags }) => tags),
    trees: [...owners].flatMap((owner) =>
      owner?.tree ? [{ state: owner.path, tree: owner.tree }] : [],
    ),
    events: triggers.flatMap((trigger) => (trigger.kind === 'event' ? [trigger.event] : [])),
    hasAlways: triggers.some(({ kind }) => kind === 'always'),
  };
}

export function listensFor({ events }: Situation, event: string): boolean {
  return events.some(
    (each) => each === event || (each.endsWith('*') && `${event}.`.startsWith(each.slice(0, -1))),
  );
}

/** The value that entering `path` leads to, with each other state at its initial child. */
function valueToward(state: ChartState, path: string): StateValue {
  const children = realChildren(state);
  const chosen =
    children.find((child) => isInside(path, child.path)) ??
    children.find(({ key }) => key === state.initial) ??
    children[0];
  const active = state.type === 'parallel' || !chosen ? children : [chosen];
  const [only] = active;
  if (state.type !== 'parallel' && only && realChildren(only).length === 0) return only.key;
  return Object.fromEntries(active.map((child) => [child.key, valueToward(child, path)]));
}

/** Where a guard goes when an edit took his state away: as near as the chart now allows. */
export function fallbackValue(
  chart: Chart,
  was: { name: string; awareness: Awareness; health: Health },
): StateValue {
  const all = statesOf(chart.root).map(({ path }) => path);
  const surviving = all.filter((path) =>
    was.name.split(' + ').some((leaf) => isInside(leaf, path)),
  );
  const options = [...surviving.reverse(), ...all].flatMap(
    (path) => situationOf(chart, valueToward(chart.root, path)) ?? [],
  );
  const alike = options.filter(({ awareness }) => awareness === was.awareness);
  const best = alike.find(({ health }) => health === was.health) ?? alike[0];
  return best?.value ?? valueToward(chart.root, '');
}
