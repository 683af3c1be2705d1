import type { NodeState, TreeNode } from '../../../src/model/tree.ts';
import type { NodeTrace } from '../session/recollection.ts';

export type Standing = NodeState | 'aborted';

/** One guard's progress through one tree. */
export interface TreeState {
  archetype: string;
  /** The name that the archetype knows the tree by. */
  tree: string;
  /** Left out for a tree that is not running. */
  nodes?: NodeState[];
  /** How each node last ended. */
  endings: Map<number, NodeTrace>;
  numbers: Record<string, number>;
  time: number;
}

export interface NodeProps {
  node: TreeNode;
  of: TreeState;
}

export function standingOf({ node, of }: NodeProps): Standing {
  const ending = of.endings.get(node.id)?.change;
  const live = of.nodes?.[node.id];
  if (ending === 'aborted' && live !== 'running' && live !== 'ready') return 'aborted';
  return live ?? (ending === 'entered' ? undefined : ending) ?? 'ready';
}
