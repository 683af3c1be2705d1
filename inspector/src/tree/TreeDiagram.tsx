import { Ban, Check, type IconNode, Play, X } from 'lucide';
import type { VNode } from 'preact';
import type { NodeState, TreeNode } from '../../../src/model/tree.ts';
import { breakpointAt, type Site, toggleBreakpoint } from '../session/breakpoints.ts';
import type { NodeTrace } from '../session/recollection.ts';
import { Icon } from '../ui/Icon.tsx';
import { argumentsOf, attributesOf, nameOf } from './words.ts';

type Standing = NodeState | 'aborted';

const MARKS: Partial<Record<Standing, IconNode>> = {
  running: Play,
  succeeded: Check,
  failed: X,
  aborted: Ban,
};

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

interface NodeProps {
  node: TreeNode;
  of: TreeState;
}

function standingOf({ node, of }: NodeProps): Standing {
  const ending = of.endings.get(node.id)?.change;
  const live = of.nodes?.[node.id];
  if (ending === 'aborted' && live !== 'running' && live !== 'ready') return 'aborted';
  return live ?? (ending === 'entered' ? undefined : ending) ?? 'ready';
}

function NodeBox({ node, of }: NodeProps): VNode {
  const standing = standingOf({ node, of });
  const mark = MARKS[standing];
  const name = nameOf(node);
  const label = `${name} (node ${node.id} of ${of.tree})`;
  const site: Site = { kind: 'node', archetype: of.archetype, tree: of.tree, node: node.id, label };
  const where = node.source ? `${node.source.file}:${node.source.line}\n` : '';
  return (
    <button
      type="button"
      class={`node ${node.children[0] ? 'inner' : 'leaf'}`}
      data-state={standing}
      aria-pressed={breakpointAt(site) !== undefined}
      title={`${where}${standing}. Click to set or clear a breakpoint.`}
      onClick={() => toggleBreakpoint(site)}
    >
      {mark && !node.children[0] && <Icon of={mark} size={11} />}
      <b>{name}</b>
      <span class="clip">{argumentsOf(node, of.numbers)}</span>
      {attributesOf(node).map((words) => (
        <i key={words}>{words}</i>
      ))}
    </button>
  );
}

/** Why a node last failed or was cut off. It is said once, at the node where it began. */
function Reason({ node, of }: NodeProps): VNode | null {
  const ending = of.endings.get(node.id);
  if (!ending?.because || ending.change === 'succeeded') return null;
  const isAlike = (child: TreeNode): boolean => {
    const other = of.endings.get(child.id);
    return other?.time === ending.time && other.because === ending.because;
  };
  if (node.children.some(isAlike)) return null;
  const isPast = ['ready', 'running'].includes(standingOf({ node, of }));
  return (
    <p class={`reason ${isPast ? 'past' : ending.change}`}>
      {ending.change === 'failed' ? 'Failed' : 'Cut off'} {(of.time - ending.time).toFixed(1)} s
      ago: {ending.because}
    </p>
  );
}

/** A node with an only child shares its row, so a tree is as tall as it has choices. */
function rowFrom(node: TreeNode): TreeNode[] {
  const [only, second] = node.children;
  const rest = only && !second ? rowFrom(only) : [];
  const isPlainRoot = node.type === 'root' && attributesOf(node).length === 0;
  return isPlainRoot ? rest : [node, ...rest];
}

export function Branch({ node, of }: NodeProps): VNode {
  const row = rowFrom(node);
  const children = row.at(-1)?.children ?? [];
  const running = children.findLastIndex((child) => of.nodes?.[child.id] === 'running');
  return (
    <>
      <div class="nodes">
        {row.map((each) => (
          <NodeBox key={each.id} node={each} of={of} />
        ))}
      </div>
      {row.map((each) => (
        <Reason key={each.id} node={each} of={of} />
      ))}
      {children[0] && (
        <ol>
          {children.map((child, index) => (
            <li
              key={child.id}
              class={`${index < running ? 'passed' : ''} ${of.nodes?.[child.id] === 'running' ? 'live' : ''}`}
            >
              <Branch node={child} of={of} />
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
