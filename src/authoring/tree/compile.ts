import type { Amount, Call } from '../../model/basics.ts';
import { copy } from '../../model/copy.ts';
import type { Span, TreeNode } from '../../model/tree.ts';
import {
  CALLBACKS,
  GUARDS,
  type WrittenAmount,
  type WrittenCallback,
  type WrittenNode,
} from '../../model/written/tree.ts';
import { isMdsl } from '../file-kinds.ts';
import { compileCall, type Use } from '../pack/calls.ts';
import { compilePart, fromMilliseconds, type Part, type Scope, toAmount } from '../pack/scope.ts';
import {
  fieldOf,
  itemsOf,
  type Located,
  positionOf,
  startOf,
  type TextFile,
  toSource,
} from '../text/position.ts';
import { readData } from '../text/read-data.ts';
import { quote } from '../text/suggest.ts';
import { validate } from '../text/validate.ts';
import { readMdsl } from './mdsl.ts';

/** A node whose branches are not yet written out, since each archetype may rename them. */
export interface Template {
  fields: Omit<TreeNode, 'id' | 'children'>;
  children: Template[];
  /** The name that a branch gives. */
  branch?: Located<string>;
}

export interface TreeFile {
  id: string;
  file: TextFile;
  main: Part<Template>;
  named: ReadonlyMap<string, Part<Template>>;
}

export function compileTreeFile(scope: Scope, id: string, file: TextFile): TreeFile | undefined {
  const { faults } = scope;
  const data = (isMdsl(file.path) ? readMdsl : readData)(file, faults);
  const written = data && validate(data, 'tree', faults);
  if (!written) return undefined;
  const roots = new Map<string | undefined, Part<Template>>();
  for (const root of [written].flat()) {
    if (roots.has(root.id)) {
      const message = root.id
        ? `There is already a root called ${quote(root.id)}.`
        : 'Only one root can go without a name.';
      faults.error(positionOf(root, 'id'), message);
    }
    roots.set(
      root.id,
      compilePart(scope, (inner) => compileNode(inner, root)),
    );
  }
  for (const part of roots.values()) {
    part.needs = part.needs.filter(({ kind, name }) => kind !== 'tree' || !roots.has(name));
  }
  const main = roots.get(undefined);
  roots.delete(undefined);
  if (!main && !faults.isDamaged(file)) {
    faults.error(startOf(file), 'A tree needs one root with no name, where it starts.');
  }
  return main && { id, file, main, named: roots as Map<string, Part<Template>> };
}

function compileNode(scope: Scope, written: WrittenNode): Template {
  const { type, call, child, children = child ? [child] : [] } = written;
  const node: Template['fields'] = { type, source: toSource(positionOf(written)) };
  if (call !== undefined) {
    node.call = callOf(scope, written as WrittenCallback, {
      kind: type === 'action' ? 'action' : 'condition',
      in: 'leaf',
    });
  }
  const [branch] = itemsOf(written, 'ref');
  if (branch) scope.needs.push({ kind: 'tree', name: branch.value, at: branch.at });
  node.ref = branch?.value;
  node.duration = spanOf(scope, written, 'duration');
  node.times = spanOf(scope, written, type === 'retry' ? 'attempts' : 'iterations');
  if (written.weights) node.weights = weightsOf(scope, written);
  for (const name of GUARDS) {
    const guard = written[name];
    if (!guard) continue;
    const condition = callOf(scope, guard, { kind: 'condition', in: 'attribute' });
    node[name] = { ...condition, succeedOnAbort: guard.succeedOnAbort ?? false };
  }
  for (const name of CALLBACKS) {
    const callback = written[name];
    if (callback) node[name] = callOf(scope, callback, { kind: 'action', in: 'attribute' });
  }
  return {
    fields: copy(node),
    branch,
    children: children.map((below) => compileNode(scope, below)),
  };
}

function callOf(scope: Scope, written: WrittenCallback, use: Use): Call {
  return compileCall(scope, fieldOf(written, 'call'), written.args, use);
}

function spanOf(
  scope: Scope,
  written: WrittenNode,
  field: 'duration' | 'iterations' | 'attempts',
): Span | undefined {
  const [least, most] = itemsOf(written, field).map(({ value, at }: Located<WrittenAmount>) =>
    field === 'duration' && typeof value === 'number'
      ? fromMilliseconds(scope, { value, at })
      : toAmount(scope, { value, at }),
  );
  if (least === undefined) return undefined;
  if (typeof least === 'number' && typeof most === 'number' && least > most) {
    scope.faults.error(positionOf(written, field), 'In a range, the smaller figure comes first.');
  }
  return most === undefined ? [least] : [least, most];
}

function weightsOf(scope: Scope, written: WrittenNode): Amount[] {
  const { faults } = scope;
  const weights = itemsOf(written, 'weights');
  const at = positionOf(written, 'weights');
  const count = written.children?.length;
  const zeros = weights.filter(({ value }) => value === 0);
  if (weights.length !== count) {
    if (!faults.isDamaged(at.file)) {
      faults.error(
        at,
        `This lotto has ${count} nodes, so it needs ${count} weights, not ${weights.length}.`,
      );
    }
  } else if (zeros.length === count) {
    faults.error(at, 'Every weight is 0, so there is nothing to draw.');
  } else {
    for (const zero of zeros) {
      faults.warn(
        zero.at,
        'A node of weight 0 is never drawn here, though mistreevous on its own counts 0 as 1.',
        'Take the node out, or give it a weight.',
      );
    }
  }
  return weights.map((weight) => toAmount(scope, weight));
}
