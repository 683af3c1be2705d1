import type { Test } from '../../model/chart.ts';
import type { Faults } from '../text/faults.ts';
import { defaultsOf } from './reach.ts';
import { draftsOf, type Edge, isLeaf, lineOf, type StateDraft } from './states.ts';

/** A transition that a leaf takes with no event. */
interface Exit {
  edge: Edge;
  /** Its guard as text, which is the same for guards that ask the same. Empty if it has none. */
  guard: string;
}

interface Step {
  leaf: StateDraft;
  edge: Edge;
  /** Some guard could send it another way. */
  isGuarded: boolean;
}

/** Finds eventless transitions that lead round in a ring, with no guard or all with the same one. */
export function lintLoops(root: StateDraft, faults: Faults): void {
  const leaves = draftsOf(root).filter(isLeaf);
  const exits = new Map(leaves.map((leaf) => [leaf, exitsOf(leaf)]));
  const guards = new Set([...exits.values()].flat().map(({ guard }) => guard));

  for (const holding of guards) {
    const visited = new Set<StateDraft>();
    const follow = (leaf: StateDraft, trail: Step[]): void => {
      const start = trail.findIndex((step) => step.leaf === leaf);
      if (start >= 0) reportLoop(trail.slice(start), faults);
      if (visited.has(leaf)) return;
      visited.add(leaf);
      const choices = exits.get(leaf) ?? [];
      const taken = choices.find(({ guard }) => guard === '' || guard === holding);
      if (!taken) return;
      const step = { leaf, edge: taken.edge, isGuarded: choices[0]?.guard !== '' };
      for (const next of leavesAfter(step)) follow(next, [...trail, step]);
    };
    for (const leaf of leaves) follow(leaf, []);
  }
}

function textOf(guard: Test | undefined): string {
  return guard ? JSON.stringify(guard, (key, value) => (key === 'source' ? undefined : value)) : '';
}

/** In the order that XState tries them. */
function exitsOf(leaf: StateDraft): Exit[] {
  const always = lineOf(leaf).flatMap(({ edges }) =>
    edges.filter(({ transition }) => transition.trigger.kind === 'always'),
  );
  const ofParent = (leaf.state.type === 'final' && leaf.parent?.edges) || [];
  const done = ofParent.filter(
    ({ transition, targets }) => transition.trigger.kind === 'done' && targets.length > 0,
  );
  return [...always, ...done].map((edge) => ({ edge, guard: textOf(edge.transition.guard) }));
}

function leavesAfter({ leaf, edge }: Step): StateDraft[] {
  if (edge.targets.length === 0) return [leaf];
  return edge.targets.flatMap((target) => [...defaultsOf(target)]).filter(isLeaf);
}

function runsActions({ leaf, edge }: Step): boolean {
  return [edge.transition.actions, leaf.state.entry, leaf.state.exit].flat().length > 0;
}

function reportLoop(steps: Step[], faults: Faults): void {
  const last = steps.at(-1);
  // An action may change what a guard reads, and so end the loop.
  if (!last || (steps.some(runsActions) && steps.some(({ isGuarded }) => isGuarded))) return;
  const names = [...steps, ...steps.slice(0, 1)].map(({ leaf }) => leaf.state.path);
  faults.error(
    last.edge.at,
    `These transitions need no event, and loop for ever: ${names.join(' → ')}.`,
    'Give an "always" a guard that stops holding, or use "after" or an event.',
  );
}
