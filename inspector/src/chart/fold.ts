import { type ChartState, isInside, statesOf } from '../../../src/model/chart.ts';

/** A state whose insides are left out, with how many states that hides. */
export type FoldedState = ChartState & { hides?: number };

/**
 * The chart as it bears on a guard in some states. A parent that he is not in is one box, with the
 * ways in and out of all its children. States of being down are left out until he is in one.
 */
export function foldAround(root: ChartState, leaves: readonly string[]): FoldedState {
  const isActive = ({ path }: ChartState): boolean => leaves.some((leaf) => isInside(leaf, path));
  const isDropped = (state: ChartState): boolean => state.awareness === 'none' && !isActive(state);
  // Parents come first, so the first that holds a path is the outermost.
  const closed = statesOf(root).filter((state) => !isActive(state));

  function standInFor(path: string): string[] {
    const holder = closed.find((state) => isInside(path, state.path));
    return holder && isDropped(holder) ? [] : [holder?.path ?? path];
  }

  function fold(state: ChartState): FoldedState {
    const members = isActive(state) ? [state] : statesOf(state);
    const transitions = members
      .flatMap((member) => member.transitions)
      .map((each) => ({ ...each, targets: each.targets.flatMap(standInFor) }));
    const states = isActive(state) ? state.states.filter((child) => !isDropped(child)) : [];
    return { ...state, transitions, states: states.map(fold), hides: members.length - 1 };
  }

  return fold(root);
}

/** The same for any two sets of states that fold a chart alike. */
export function foldKey(root: ChartState, leaves: readonly string[]): string {
  return statesOf(root)
    .filter(({ states, awareness }) => states.length > 0 || awareness === 'none')
    .filter(({ path }) => leaves.some((leaf) => isInside(leaf, path)))
    .map(({ path }) => path)
    .join();
}
