import type { Call } from '../../model/basics.ts';
import type { TreeNode } from '../../model/tree.ts';
import { type Caller, finish, perform } from '../calls.ts';
import type { Thinker } from '../host.ts';
import type { Progress } from './progress.ts';

/** What leaving a node must do. A save holds these, so that they run even if the tree is gone. */
export interface NodeExit {
  id: number;
  action?: Call;
  callback?: Call;
}

export function exitOf({ id, type, call, exit }: TreeNode): NodeExit {
  return { id, action: type === 'action' ? call : undefined, callback: exit };
}

/** Children before their parents, as when a tree is cut off. */
export function exitsOf(node: TreeNode): NodeExit[] {
  return [...node.children.flatMap(exitsOf), exitOf(node)];
}

/** Finishing, failing and being cut off all leave by this one path. */
export function runExit<Agent extends Thinker>(
  caller: Caller<Agent>,
  { id, action, callback }: NodeExit,
  { kept }: Progress,
): void {
  if (action) finish(caller, action, kept.get(id));
  kept.delete(id);
  if (callback) perform(caller, callback);
}
