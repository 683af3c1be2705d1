import type { ChartTransition } from '../../model/chart.ts';
import type { TreeNode } from '../../model/tree.ts';
import type { CompiledChart } from '../chart/compile.ts';
import { lineOf, nameOfState } from '../chart/states.ts';
import type { Faults } from '../text/faults.ts';
import { quote } from '../text/suggest.ts';
import type { CompiledArchetype } from './archetypes.ts';
import type { Scope } from './scope.ts';

/** A chart that nobody names usually means a forgotten `chart:` line. */
export function lintUnusedCharts(
  charts: ReadonlyMap<string, CompiledChart>,
  archetypes: CompiledArchetype[],
  faults: Faults,
): void {
  const inUse = new Set(archetypes.flatMap(({ chart }) => chart ?? []));
  const places = [...inUse].flatMap((chart) => [chart, ...chart.drafts, ...chart.handled]);
  const files = new Set(places.map(({ at }) => at.file));
  for (const [id, { at }] of charts) {
    if (files.has(at.file)) continue;
    faults.warn(at, `No archetype uses the chart ${quote(id)}.`, `Give one "chart: ${id}".`);
  }
}

/** After these, nothing more is wanted of the tree. */
const LAST_WORDS = ['watch', 'leave'];

/** Whether it could run to its end with nothing cutting it off. */
function runsOut(node: TreeNode): boolean {
  if (node.call) return !LAST_WORDS.includes(node.call.name);
  if (node.type === 'wait') return node.duration !== undefined;
  if (node.type === 'repeat' && !node.times) return false;
  return node.children.every(runsOut);
}

/** Whether it could fail in ordinary play. */
function canFail(node: TreeNode, scope: Scope): boolean {
  const { type, call, children, times } = node;
  const failing = (child: TreeNode): boolean => canFail(child, scope);
  if ([node.while, node.until].some((guard) => guard && !guard.succeedOnAbort)) return true;
  if (type === 'succeed' || (type === 'retry' && !times)) return false;
  if (type === 'condition' || type === 'fail' || type === 'flip') return true;
  if (call) return scope.vocabulary.action.get(call.name)?.mayFail ?? false;
  return ['selector', 'race', 'all'].includes(type)
    ? children.every(failing)
    : children.some(failing);
}

function movesOnAfter(ending: string, draft: CompiledChart['drafts'][number]): boolean {
  const movesOn = ({ trigger }: ChartTransition): boolean =>
    trigger.kind !== 'event' || [ending, '*'].includes(trigger.event);
  return lineOf(draft).some(({ state }) => state.transitions.some(movesOn));
}

/** A guard whose tree has ended stands idle for as long as his chart leaves him there. */
export function lintEndings(scope: Scope, { chart, compiled }: CompiledArchetype): void {
  for (const draft of chart?.drafts ?? []) {
    const { tree: name, health, states } = draft.state;
    const tree = name === undefined ? undefined : compiled.trees[name];
    if (!tree || health || states.length > 0) continue;
    const idle = `${nameOfState(draft)} does nothing when its tree ${quote(tree.id)}`;
    if (runsOut(tree.root) && !movesOnAfter('finished', draft)) {
      const hint = 'Handle "finished", or keep the tree going with "repeat" or a last "wait".';
      scope.faults.warn(draft.at, `${idle} ends.`, hint);
    }
    if (canFail(tree.root, scope) && !movesOnAfter('failed', draft)) {
      const hint = 'Handle "failed", or put "succeed" round what can fail.';
      scope.faults.warn(draft.at, `${idle} fails.`, hint);
    }
  }
}
