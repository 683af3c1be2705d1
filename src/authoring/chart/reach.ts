import { regionsOf, type StateDraft } from './states.ts';

/** The states that become active below a target, by default. */
export function defaultsOf(target: StateDraft, seen = new Set<StateDraft>()): Set<StateDraft> {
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

/** Every state that some run of events could lead to from these, if every guard could hold. */
export function reachableFrom(starts: StateDraft[]): Set<StateDraft> {
  const reached = new Set(starts.flatMap((start) => [...defaultsOf(start)]));
  for (const draft of reached) {
    if (draft.parent) reached.add(draft.parent);
    const targets = draft.edges.flatMap((edge) => edge.targets);
    // Entering one region enters the others too.
    if (draft.state.type === 'parallel') targets.push(draft);
    for (const entered of targets.flatMap((target) => [...defaultsOf(target)])) {
      reached.add(entered);
    }
  }
  return reached;
}
