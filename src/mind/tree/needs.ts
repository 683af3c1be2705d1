import type { TreeNode } from '../../model/tree.ts';
import { maskOf, POLL } from '../entries.ts';
import type { MindHost } from '../host.ts';

/** The topics that a node watches while it runs. */
export function watchedBy<Agent>(node: TreeNode, host: MindHost<Agent>): number {
  let mask = node.step ? POLL : 0;
  if (node.while) mask |= maskOf(host.condition(node.while.name));
  if (node.until) mask |= maskOf(host.condition(node.until.name));
  if (node.call && node.type === 'action') mask |= maskOf(host.action(node.call.name));
  return mask;
}

/** Whether entering or leaving a node does anything that the library would not do by itself. */
export function hasBookkeeping<Agent>(node: TreeNode, host: MindHost<Agent>): boolean {
  const { type, call, entry, exit, times } = node;
  const action = call && type === 'action' ? host.action(call.name) : undefined;
  const keeps = type === 'wait' || action?.lasting || action?.exit;
  return Boolean(entry || exit || times || keeps || type === 'lotto');
}
