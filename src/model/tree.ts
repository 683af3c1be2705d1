import type { Amount, Call, Source } from './basics.ts';

/** A mistreevous tree, checked, with its branches written out. */
export interface Tree {
  /** The tree's file name, which may differ from the key that the archetype knows it by. */
  id: string;
  root: TreeNode;
}

/** A fixed amount, or the ends of a range to draw from. */
export type Span = readonly [Amount] | readonly [Amount, Amount];

export interface TreeGuard extends Call {
  /** `then succeed`: being cut off counts as success. */
  succeedOnAbort: boolean;
}

export interface TreeNode {
  /** Its place in a parents-first walk of the tree. */
  id: number;
  /** A `branch` has the other tree's root as its one child. */
  type:
    | 'root'
    | 'branch'
    | 'sequence'
    | 'selector'
    | 'parallel'
    | 'race'
    | 'all'
    | 'lotto'
    | 'repeat'
    | 'retry'
    | 'flip'
    | 'succeed'
    | 'fail'
    | 'action'
    | 'condition'
    | 'wait';
  children: TreeNode[];
  /** Of an action or a condition. */
  call?: Call;
  /** Of a branch: the name as written. */
  ref?: string;
  /** Of a wait, in seconds (literals are written in milliseconds). Left out, it never ends. */
  duration?: Span;
  /** Of a repeat or a retry. Left out, there is no limit. */
  times?: Span;
  /** Of a lotto. */
  weights?: Amount[];
  while?: TreeGuard;
  until?: TreeGuard;
  entry?: Call;
  step?: Call;
  exit?: Call;
  source?: Source;
}

export type NodeState = 'ready' | 'running' | 'succeeded' | 'failed';

/** A node and all below it, in the order of their ids. */
export function nodesOf(node: TreeNode): TreeNode[] {
  const nodes: TreeNode[] = [];
  const visit = (each: TreeNode): void => {
    nodes.push(each);
    for (const child of each.children) visit(child);
  };
  visit(node);
  return nodes;
}
