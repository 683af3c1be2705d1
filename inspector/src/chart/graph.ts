import {
  type ChartState,
  type ChartTransition,
  isInside,
  statesOf,
} from '../../../src/model/chart.ts';
import type { FoldedState } from './fold.ts';
import { transitionWords, triggerWords } from './words.ts';

const LONGEST_LINE = 38;

/** How much is written on the diagram. The rest shows when a state or an edge is picked. */
export type Detail = 'folded' | 'brief' | 'events' | 'guards';

export interface Line {
  words: string;
  /** How many more events it stands for than it names. */
  others?: number;
  transitions: ChartTransition[];
}

export interface Box {
  id: string;
  /** `start` is the dot before an initial state. `any` stands for every state inside `state`. */
  kind: 'state' | 'start' | 'any';
  state: FoldedState;
  /** Transitions that go nowhere else. */
  lines: Line[];
  children: Box[];
}

/** Every transition from one box to another. */
export interface Edge {
  id: string;
  from: string;
  to: string;
  state: ChartState;
  lines: Line[];
}

export interface Graph {
  root: Box;
  edges: Edge[];
}

export interface Wording {
  detail: Detail;
  /** Events that stand for their edge when it has room for only one. */
  favoured: ReadonlySet<string>;
}

function isBrief(detail: Detail): boolean {
  return detail === 'folded' || detail === 'brief';
}

function clipped(words: string): string {
  return words.length > LONGEST_LINE ? `${words.slice(0, LONGEST_LINE - 1)}…` : words;
}

function linesOf(transitions: ChartTransition[], { detail, favoured }: Wording): Line[] {
  const lines = new Map<string, ChartTransition[]>();
  for (const each of transitions) {
    const isBare = isBrief(detail) || (detail === 'events' && each.trigger.kind !== 'always');
    const words = isBare ? triggerWords(each) : transitionWords(each);
    lines.set(words, [...(lines.get(words) ?? []), each]);
  }
  const names = [...lines.keys()];
  if (!isBrief(detail) || names.length < 2) {
    return [...lines].map(([words, alike]) => ({ words: clipped(words), transitions: alike }));
  }
  const chief = names.find((name) => favoured.has(name)) ?? names[0] ?? '';
  const others = names.length - 1;
  return [{ words: `${clipped(chief)} +${others}`, others, transitions }];
}

function idOf(kind: Box['kind'], path: string): string {
  return `${kind}:${path}`;
}

function edgesOf(state: ChartState, wording: Wording): Edge[] {
  const targets = new Set(state.transitions.flatMap((each) => each.targets));
  targets.delete(state.path);
  const edges = [...targets].map((target) => {
    const from = idOf(isInside(target, state.path) ? 'any' : 'state', state.path);
    const transitions = state.transitions.filter((each) => each.targets.includes(target));
    return { from, to: idOf('state', target), lines: linesOf(transitions, wording) };
  });
  const initial = state.states.find(({ key }) => key === state.initial);
  if (initial && state.type === 'compound') {
    edges.unshift({ from: idOf('start', state.path), to: idOf('state', initial.path), lines: [] });
  }
  // The root has no box. To go there is to start again.
  const drawn = edges.map((edge) => (edge.to === idOf('state', '') ? undefined : edge));
  return drawn.flatMap((edge) => (edge ? { ...edge, state, id: `${edge.from}>${edge.to}` } : []));
}

function boxOf(state: ChartState, sources: Set<string>, wording: Wording): Box {
  const staying = state.transitions.filter(({ targets }) =>
    targets.every((to) => to === state.path),
  );
  const lines = isBrief(wording.detail) ? [] : linesOf(staying, wording);
  const isRoot = state.path === '';
  const marks = (['start', 'any'] as const).flatMap((kind): Box[] => {
    const mark = { id: idOf(kind, state.path), kind, state, children: [] };
    const own = isRoot && kind === 'any' ? lines : [];
    return sources.has(mark.id) || own.length > 0 ? [{ ...mark, lines: own }] : [];
  });
  const states = state.states.map((child) => boxOf(child, sources, wording));
  const children = [...marks.slice(0, 1), ...states, ...marks.slice(1)];
  return { id: idOf('state', state.path), kind: 'state', state, lines, children };
}

/** The boxes and edges of a chart, before any has a place. */
export function graphOf(root: ChartState, wording: Wording): Graph {
  const edges = statesOf(root).flatMap((state) => edgesOf(state, wording));
  return { edges, root: boxOf(root, new Set(edges.map(({ from }) => from)), wording) };
}
