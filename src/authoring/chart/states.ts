import { AILMENTS, AWARENESSES } from '../../model/basics.ts';
import type { ChartState, ChartTransition } from '../../model/chart.ts';
import type { WrittenState } from '../../model/written/chart.ts';
import { toList } from '../../model/written/conveniences.ts';
import type { Faults } from '../text/faults.ts';
import {
  itemsOf,
  keyPositionOf,
  type Position,
  positionOf,
  toSource,
  writtenKeys,
} from '../text/position.ts';
import { nearest, quote } from '../text/suggest.ts';

/** A state while its chart is being compiled: what was written, what it becomes, and its family. */
export interface StateDraft {
  state: ChartState;
  written: WrittenState;
  at: Position;
  parent?: StateDraft;
  children: Map<string, StateDraft>;
  /** The child that is entered first, or where a history state leads. */
  first?: StateDraft;
  edges: Edge[];
}

export interface Edge {
  transition: ChartTransition;
  targets: StateDraft[];
  at: Position;
}

export const ENGINE_TAGS: readonly string[] = [...AWARENESSES, ...AILMENTS];

export function draftsOf(draft: StateDraft): StateDraft[] {
  return [draft, ...[...draft.children.values()].flatMap(draftsOf)];
}

/** A state, then its parent, and so on up to the root. */
export function lineOf(draft: StateDraft): StateDraft[] {
  return draft.parent ? [draft, ...lineOf(draft.parent)] : [draft];
}

export function isLeaf({ state }: StateDraft): boolean {
  return state.type === 'atomic' || state.type === 'final';
}

/** The children that can be active. */
export function regionsOf(draft: StateDraft): StateDraft[] {
  return [...draft.children.values()].filter(({ state }) => state.type !== 'history');
}

/** The states and their kinds, with no transitions or actions yet. */
export function draftStates(
  written: WrittenState,
  at: Position,
  faults: Faults,
  key = '',
  parent?: StateDraft,
): StateDraft {
  const type = typeOf(written, faults);
  const state: ChartState = {
    path: parent?.state.path ? `${parent.state.path}.${key}` : key,
    key,
    type,
    description: written.description,
    history: type === 'history' ? (written.history === 'deep' ? 'deep' : 'shallow') : undefined,
    states: [],
    ...readTags(written, faults),
    tree: written.meta?.tree,
    entry: [],
    exit: [],
    transitions: [],
    source: toSource(at),
  };
  const draft: StateDraft = { state, written, at, parent, children: new Map(), edges: [] };
  for (const [childKey, child] of Object.entries(written.states ?? {})) {
    const childAt = keyPositionOf(written.states ?? {}, childKey);
    if (!/^[^.#][^.]*$/.test(childKey)) {
      faults.error(
        childAt,
        "A state's key cannot be empty, start with # or hold a dot, since targets use those.",
      );
    }
    const below = draftStates(child, childAt, faults, childKey, draft);
    draft.children.set(childKey, below);
    state.states.push(below.state);
  }
  chooseInitial(draft, faults);
  return draft;
}

function typeOf(written: WrittenState, faults: Faults): ChartState['type'] {
  const hasStates = writtenKeys(written.states).length > 0;
  const implied = hasStates ? 'compound' : written.history ? 'history' : 'atomic';
  const type = written.type ?? implied;
  if (hasStates !== (type === 'compound' || type === 'parallel')) {
    faults.error(
      positionOf(written, 'type'),
      `A state of type ${type} ${hasStates ? 'cannot have' : 'needs'} "states".`,
    );
    return implied;
  }
  return type;
}

function chooseInitial(draft: StateDraft, faults: Faults): void {
  const { state, written, children, at } = draft;
  const { initial } = written;
  const initialAt = positionOf(written, 'initial');
  if (state.type !== 'compound') {
    // XState ignores it on a parallel state, and editors leave it behind there.
    if (initial && state.type !== 'parallel') {
      faults.error(initialAt, '"initial" names a child, but this state has none.');
    }
    return;
  }
  const key = typeof initial === 'object' ? initial.target : initial;
  if (key !== undefined) faults.known(initialAt, 'state', key, writtenKeys(written.states));
  else if (!writtenKeys(written).includes('initial')) {
    const [first] = children.keys();
    faults.error(
      at,
      `${nameOfState(draft)} needs "initial".`,
      `It names the child to enter first, as in "initial: ${first}".`,
    );
  }
  draft.first =
    children.get(key ?? '') ??
    children.get(nearest(key ?? '', children.keys()) ?? '') ??
    regionsOf(draft)[0];
  state.initial = draft.first?.state.key;
}

export function nameOfState({ state }: StateDraft): string {
  return state.path ? `The state ${quote(state.path)}` : 'The chart';
}

function readTags(
  written: WrittenState,
  faults: Faults,
): Pick<ChartState, 'tags' | 'awareness' | 'health'> {
  const tags = toList(written.tags);
  const [health, otherHealth] = AILMENTS.filter((tag) => tags.includes(tag));
  const isDown = health !== undefined && health !== 'stunned';
  const [awareness, other] = AWARENESSES.filter(
    (tag) => tags.includes(tag) || (tag === 'none' && isDown),
  );
  if (other || otherHealth) {
    const clashing = itemsOf(written, 'tags').filter(({ value }) => ENGINE_TAGS.includes(value));
    const message = `A state has one awareness and one health, so the tags ${clashing.map(({ value }) => value).join(', ')} clash.`;
    faults.error(clashing.at(-1)?.at ?? positionOf(written, 'tags'), message);
  }
  return { tags, awareness, health };
}
