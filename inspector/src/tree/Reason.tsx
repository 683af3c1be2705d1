import type { VNode } from 'preact';
import { nodesOf, type TreeNode } from '../../../src/model/tree.ts';
import type { NodeTrace } from '../session/recollection.ts';
import { type NodeProps, standingOf } from './standing.ts';

function isSetback(ending: NodeTrace | undefined): ending is NodeTrace {
  return ending?.because !== undefined && ending.change !== 'succeeded';
}

/** A reason is given once, at the node where it began. */
function ownSetback({ node, of }: NodeProps): NodeTrace | undefined {
  const ending = of.endings.get(node.id);
  if (!isSetback(ending)) return undefined;
  const isAlike = (child: TreeNode): boolean => {
    const other = of.endings.get(child.id);
    return other?.time === ending.time && other.because === ending.because;
  };
  return node.children.some(isAlike) ? undefined : ending;
}

/** A folded branch that did not succeed speaks for the last node in it that had a reason. */
function hiddenSetback({ node, of }: NodeProps): NodeTrace | undefined {
  if (of.endings.get(node.id)?.change === 'succeeded') return undefined;
  const setbacks = nodesOf(node)
    .map(({ id }) => of.endings.get(id))
    .filter(isSetback);
  return setbacks.sort((a, b) => a.time - b.time).at(-1);
}

/** Why a node last failed or was cut off. */
export function Reason({ isFolded, ...props }: NodeProps & { isFolded: boolean }): VNode | null {
  const ending = isFolded ? hiddenSetback(props) : ownSetback(props);
  if (!ending) return null;
  const isPast = ['ready', 'running'].includes(standingOf(props));
  const ago = (props.of.time - ending.time).toFixed(1);
  return (
    <p class={`reason ${isPast ? 'past' : ending.change}`}>
      <b>
        {ending.change === 'failed' ? 'Failed' : 'Cut off'} {ago} s ago:
      </b>{' '}
      {ending.because}
    </p>
  );
}
