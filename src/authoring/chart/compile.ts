import type { Json } from '../../model/basics.ts';
import type { Chart } from '../../model/chart.ts';
import { copy } from '../../model/copy.ts';
import type { WrittenChart } from '../../model/written/chart.ts';
import { idOf } from '../file-kinds.ts';
import { LIMITS } from '../limits.ts';
import { compilePart, type Part, type Scope } from '../pack/scope.ts';
import type { Inherited } from '../pack/shelf.ts';
import { itemsOf, keysOf, type Located, type Position, positionOf } from '../text/position.ts';
import { lintState } from './lints.ts';
import { lintLoops } from './loops.ts';
import { reachableFrom } from './reach.ts';
import { draftStates, draftsOf, lineOf, type StateDraft } from './states.ts';
import { Targets } from './targets.ts';
import { compileActions, compileEdges } from './transitions.ts';

export interface CompiledChart extends Part<Chart> {
  at: Position;
  /** The keys of every `on`. */
  handled: Located<string>[];
  drafts: StateDraft[];
  reached: Set<StateDraft>;
  size: number;
}

export function compileChart(
  outer: Scope,
  { id, written, lineage, generations }: Inherited<WrittenChart>,
): CompiledChart | undefined {
  const { faults } = outer;
  const at = positionOf(written);
  const root = draftStates(written, at, faults);
  const drafts = draftsOf(root);
  if (drafts.length === 1 || drafts.length > LIMITS.chartStates) {
    faults.error(
      positionOf(written, 'states'),
      `A chart has from 1 state up to the limit of ${LIMITS.chartStates}.`,
    );
    return undefined;
  }
  const rootIds = [
    ...generations.flatMap((chart) => chart.id ?? []),
    ...lineage.map(({ path }) => idOf(path)),
  ];
  const targets = new Targets(root, rootIds, faults);
  const part = compilePart(outer, (scope) => {
    for (const draft of drafts) fillIn(scope, draft, targets);
    return copy({ id, root: root.state, memory: (written.context ?? {}) as Record<string, Json> });
  });
  for (const draft of drafts) lintState(draft, faults);
  lintLoops(root, faults);
  return {
    ...part,
    at,
    handled: drafts.flatMap((draft) => keysOf(draft.written.on)),
    drafts,
    reached: reachableFrom([root, ...drafts.filter(({ state }) => faults.mayHaveLost(state.key))]),
    size: drafts.reduce((sum, { edges }) => sum + 1 + edges.length, 0),
  };
}

function fillIn(scope: Scope, draft: StateDraft, targets: Targets): void {
  const { state, written, parent } = draft;
  state.entry = compileActions(scope, itemsOf(written, 'entry'));
  state.exit = compileActions(scope, itemsOf(written, 'exit'));
  draft.edges = compileEdges(scope, draft, targets);
  state.transitions = draft.edges.map(({ transition }) => transition);
  for (const { value, at } of itemsOf(written.meta ?? {}, 'tree')) {
    scope.needs.push({ kind: 'tree', name: value, at });
  }
  for (const target of state.type === 'history' ? itemsOf(written, 'target') : []) {
    const first = targets.resolve(draft, target);
    if (
      first &&
      (first.state.type === 'history' ||
        !lineOf(first)
          .slice(1)
          .some((one) => one === parent))
    ) {
      scope.faults.error(
        target.at,
        "A history state's target must be an ordinary state inside its parent.",
      );
    }
    draft.first = first;
    state.target = first?.state.path;
  }
}
