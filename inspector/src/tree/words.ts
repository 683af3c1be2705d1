import { type Amount, isReference } from '../../../src/model/basics.ts';
import type { Span, TreeNode } from '../../../src/model/tree.ts';
import { callWords, writtenArguments } from '../chart/words.ts';
import { brief } from '../ui/format.ts';

type Numbers = Record<string, number>;

/** A named number is shown with its value, as `$reach=1.5`. */
function valueWords(value: unknown, numbers: Numbers): string {
  const known = isReference(value) ? numbers[value.$] : undefined;
  return known === undefined ? brief(value) : `${brief(value)}=${brief(known)}`;
}

function spanWords(span: Span, numbers: Numbers): string {
  return span.map((amount: Amount) => valueWords(amount, numbers)).join(' to ');
}

export function nameOf(node: TreeNode): string {
  return node.call ? node.call.name + (node.type === 'condition' ? '?' : '') : node.type;
}

export function argumentsOf(node: TreeNode, numbers: Numbers): string {
  const { call, ref, duration, times, weights, type } = node;
  if (duration) return `${spanWords(duration, numbers)} s`;
  if (times) return `${spanWords(times, numbers)} times`;
  if (type === 'wait') return 'for ever';
  const values = weights ?? (call ? writtenArguments(call) : []);
  return ref ?? values.map((value) => valueWords(value, numbers)).join(' ');
}

/** Its guards and callbacks. */
export function attributesOf(node: TreeNode): string[] {
  return (['while', 'until', 'entry', 'step', 'exit'] as const).flatMap((key) => {
    const call = node[key];
    return call ? `${key} ${callWords(call)}` : [];
  });
}
