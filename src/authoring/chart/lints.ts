import { AWARENESSES } from '../../model/basics.ts';
import type { Test } from '../../model/chart.ts';
import type { Faults } from '../text/faults.ts';
import { itemsOf, keyPositionOf, keysOf, writtenKeys } from '../text/position.ts';
import { either, nearest, quote } from '../text/suggest.ts';
import {
  draftsOf,
  type Edge,
  ENGINE_TAGS,
  isLeaf,
  lineOf,
  nameOfState,
  regionsOf,
  type StateDraft,
} from './states.ts';

/** Faults of single states. */
export function lintState(draft: StateDraft, faults: Faults): void {
  const { state, written, parent } = draft;
  const misspelt = itemsOf(written, 'tags').flatMap(({ value, at }) => {
    const meant = ENGINE_TAGS.includes(value) ? undefined : nearest(value, ENGINE_TAGS);
    return meant
      ? [
          {
            at,
            message: `The engine does not know the tag ${quote(value)}.`,
            hint: `Did you mean ${quote(meant)}?`,
          },
        ]
      : [];
  });
  const lacksAwareness = !hasAwareness(draft);
  for (const { at, message, hint } of misspelt)
    faults[lacksAwareness ? 'error' : 'warn'](at, message, hint);
  const isExplained = lineOf(draft).some(
    ({ written: { tags = [] }, at }) =>
      faults.isDamaged(at.file) ||
      [tags].flat().some((tag) => !ENGINE_TAGS.includes(tag) && nearest(tag, ENGINE_TAGS)),
  );
  if (isLeaf(draft) && lacksAwareness && !isExplained) {
    faults.error(
      draft.at,
      `${nameOfState(draft)} has no awareness.`,
      `Give it or a parent one of the tags ${either(AWARENESSES)}.`,
    );
  }
  for (const { value, at } of keysOf(written.meta)) {
    if (!state.tree && nearest(value, ['tree']))
      faults.error(at, `Unknown key ${quote(value)}.`, 'Did you mean "tree"?');
  }
  if (written.onDone && !canFinish(draft)) {
    faults.error(
      keyPositionOf(written, 'onDone'),
      '"onDone" waits for a final child, and this state has none.',
      'To act when its tree ends, handle the event "finished".',
    );
  }
  if (state.type !== 'history' && writtenKeys(written).includes('target')) {
    faults.error(
      keyPositionOf(written, 'target'),
      'Only a history state has a "target".',
      'To pass straight on, use "always".',
    );
  }
  if (state.type === 'history' && parent?.first === draft && !written.target) {
    faults.error(
      draft.at,
      'A history state that is "initial" needs a "target" for the first time.',
    );
  }
}

function canFinish(draft: StateDraft): boolean {
  const regions = regionsOf(draft);
  if (draft.state.type === 'parallel')
    return regions.every((region) => region.state.type === 'final' || canFinish(region));
  return regions.some(({ state }) => state.type === 'final');
}

/** Its own tags, an ancestor's, or another region that is active with it, give him one. */
function hasAwareness(draft: StateDraft): boolean {
  return lineOf(draft).some(
    (one) => one.state.awareness || (one.state.type === 'parallel' && givesAwareness(one)),
  );
}

function givesAwareness(draft: StateDraft): boolean {
  if (draft.state.awareness) return true;
  if (draft.state.type === 'parallel') return regionsOf(draft).some(givesAwareness);
  return draft.state.type === 'compound' && regionsOf(draft).every(givesAwareness);
}

/** The states that become active below a target, by default. */
function defaultsOf(target: StateDraft, seen = new Set<StateDraft>()): Set<StateDraft> {
  if (seen.has(target)) return seen;
  seen.add(target);
  const { type } = target.state;
  const next =
    type === 'parallel'
      ? regionsOf(target)
      : [target.first ?? (type === 'history' ? target.parent : undefined)];
  for (const draft of next) if (draft) defaultsOf(draft, seen);
  return seen;
}

/** Every state that some run of events could lead to, if every guard could hold. */
export function reachableStates(root: StateDraft): Set<StateDraft> {
  const reached = defaultsOf(root);
  for (const draft of reached) {
    const { parent, edges } = draft;
    if (parent) reached.add(parent);
    const fellows =
      parent?.state.type === 'parallel' ? regionsOf(parent).filter((one) => !reached.has(one)) : [];
    for (const target of [...fellows, ...edges.flatMap((edge) => edge.targets)]) {
      for (const entered of defaultsOf(target)) reached.add(entered);
    }
  }
  return reached;
}

function keyOf(guard: Test | undefined): string {
  return JSON.stringify(guard ?? null, (key, value) => (key === 'source' ? undefined : value));
}

/** Finds eventless transitions that lead round to where they began, with no guard or all the same one. */
export function lintLoops(root: StateDraft, faults: Faults): void {
  const drafts = draftsOf(root);
  const guards = drafts.flatMap(({ edges }) =>
    edges.filter(({ transition }) => transition.trigger.kind === 'always'),
  );
  const keys = new Map(
    drafts.flatMap(({ edges }) => edges.map((edge) => [edge, keyOf(edge.transition.guard)])),
  );
  const leaves = drafts.filter(isLeaf);
  const eventless = new Map(leaves.map((leaf) => [leaf, eventlessEdges(leaf)]));

  for (const holding of new Set([keyOf(undefined), ...guards.map((edge) => keys.get(edge))])) {
    const finished = new Set<StateDraft>();
    const follow = (
      leaf: StateDraft,
      trail: { leaf: StateDraft; edge: Edge; mayLeave: boolean }[],
    ): void => {
      const start = trail.findIndex((step) => step.leaf === leaf);
      if (start >= 0) reportLoop(trail.slice(start), faults);
      if (start >= 0 || finished.has(leaf)) return;
      const edges = eventless.get(leaf) ?? [];
      const edge = edges.find((one) => !one.transition.guard || keys.get(one) === holding);
      if (edge) {
        const step = {
          leaf,
          edge,
          mayLeave: edge !== edges[0] || edge.transition.guard !== undefined,
        };
        const entered =
          edge.targets.length > 0
            ? edge.targets.flatMap((target) => [...defaultsOf(target)])
            : [leaf];
        for (const next of entered.filter(isLeaf)) follow(next, [...trail, step]);
      }
      finished.add(leaf);
    };
    for (const leaf of leaves) follow(leaf, []);
  }
}

function eventlessEdges(leaf: StateDraft): Edge[] {
  const ofKind = (draft: StateDraft, kind: string): Edge[] =>
    draft.edges.filter(({ transition }) => transition.trigger.kind === kind);
  const done =
    leaf.state.type === 'final' && leaf.parent
      ? ofKind(leaf.parent, 'done').filter(({ targets }) => targets.length > 0)
      : [];
  return [...lineOf(leaf).flatMap((draft) => ofKind(draft, 'always')), ...done];
}

function reportLoop(
  steps: { leaf: StateDraft; edge: Edge; mayLeave: boolean }[],
  faults: Faults,
): void {
  const acts = steps.some(
    ({ leaf, edge }) =>
      edge.transition.actions.length + leaf.state.entry.length + leaf.state.exit.length > 0,
  );
  // An action may change what a guard reads, and so end the loop.
  if (acts && steps.some(({ mayLeave }) => mayLeave)) return;
  const names = [...steps, ...steps.slice(0, 1)].map(({ leaf }) => leaf.state.path);
  const last = steps.at(-1)?.edge;
  if (last)
    faults.error(
      last.at,
      `These "always" transitions loop for ever: ${names.join(' → ')}.`,
      'Give one a guard that stops holding, or use "after" or an event.',
    );
}
