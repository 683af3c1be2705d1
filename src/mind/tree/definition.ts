import type { TreeNode } from '../../model/tree.ts';

/** The functions that every node of a built tree calls, each with its node's id. */
export interface NodeCalls {
  enter(id: number): void;
  step(id: number): void;
  leave(ending: { succeeded: boolean; aborted: boolean }, id: number): void;
  act(id: number): string;
  test(id: number): boolean;
  whileHolds(id: number): boolean;
  untilHolds(id: number): boolean;
  never(): boolean;
}

/** Whether a node has anything to do as it is entered and left. Each call costs time. */
export type NeedsCalls = (node: TreeNode) => boolean;

type Definition = Record<string, unknown>;

function callbacksOf(node: TreeNode, needsCalls: NeedsCalls): Definition {
  const callback = (call: keyof NodeCalls): Definition => ({ call, args: [node.id] });
  const callbacks: Definition = needsCalls(node)
    ? { entry: callback('enter'), exit: callback('leave') }
    : {};
  if (node.step) callbacks.step = callback('step');
  if (node.while) {
    callbacks.while = { ...callback('whileHolds'), succeedOnAbort: node.while.succeedOnAbort };
  }
  if (node.until) {
    callbacks.until = { ...callback('untilHolds'), succeedOnAbort: node.until.succeedOnAbort };
  }
  return callbacks;
}

function bodyOf(node: TreeNode, children: Definition[]): Definition {
  switch (node.type) {
    case 'condition':
      return { type: 'condition', call: 'test', args: [node.id] };
    // The library's wait counts deltas, so it would end at once after a sleep.
    case 'wait':
    case 'action':
      return { type: 'action', call: 'act', args: [node.id] };
    // The library's branch drops the guards and callbacks of the other tree's root.
    case 'branch':
    case 'root':
      return node.id === 0 ? { type: 'root', child: children[0] } : { type: 'sequence', children };
    // The extra child is drawn when every weight is 0.
    case 'lotto':
      return { type: 'lotto', children: [...children, { type: 'condition', call: 'never' }] };
    case 'repeat':
    case 'retry':
    case 'flip':
    case 'succeed':
    case 'fail':
      return { type: node.type, child: children[0] };
    default:
      return { type: node.type, children };
  }
}

/** A tree in mistreevous's own JSON form. */
export function definitionOf(node: TreeNode, needsCalls: NeedsCalls): Definition {
  const children = node.children.map((child) => definitionOf(child, needsCalls));
  return { ...bodyOf(node, children), ...callbacksOf(node, needsCalls) };
}
