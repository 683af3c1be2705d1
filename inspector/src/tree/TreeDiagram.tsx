import { Ban, Check, ChevronDown, Ellipsis, type IconNode, Play, X } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TreeNode } from '../../../src/model/tree.ts';
import { breakpointAt, type Site, toggleBreakpoint } from '../session/breakpoints.ts';
import { Button } from '../ui/controls.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Reason } from './Reason.tsx';
import { type NodeProps, type Standing, standingOf } from './standing.ts';
import { argumentsOf, attributesOf, nameOf } from './words.ts';

const MARKS: Partial<Record<Standing, IconNode>> = {
  running: Play,
  succeeded: Check,
  failed: X,
  aborted: Ban,
};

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
      <span>{argumentsOf(node, of.numbers)}</span>
      {attributesOf(node).map((words) => (
        <i key={words}>{words}</i>
      ))}
    </button>
  );
}

/** A node with an only child shares its row, so a tree is as tall as it has choices. */
function rowFrom(node: TreeNode): TreeNode[] {
  const [only, second] = node.children;
  const rest = only && !second ? rowFrom(only) : [];
  const isPlainRoot = node.type === 'root' && attributesOf(node).length === 0;
  return isPlainRoot ? rest : [node, ...rest];
}

/** A node and all below it. Another tree's branch stays folded until it runs or is opened. */
export function Branch({ node, of }: NodeProps): VNode {
  const [isOpened, setOpened] = useState(false);
  const isRunning = ({ id }: TreeNode): boolean => of.nodes?.[id] === 'running';
  const whole = rowFrom(node);
  const idle = whole.find(
    (each) => each !== whole.at(-1) && each.type === 'branch' && !isRunning(each),
  );
  const folded = isOpened ? undefined : idle;
  const row = folded ? whole.slice(0, whole.indexOf(folded) + 1) : whole;
  const children = folded ? [] : (row.at(-1)?.children ?? []);
  const running = children.findLastIndex(isRunning);
  return (
    <>
      <div class="nodes">
        {row.map((each) => (
          <NodeBox key={each.id} node={each} of={of} />
        ))}
        {idle && (
          <Button
            icon={folded ? Ellipsis : ChevronDown}
            title={`${folded ? 'Unfold' : 'Fold'} ${idle.ref}`}
            onClick={() => setOpened(!isOpened)}
          />
        )}
      </div>
      {row.map((each) => (
        <Reason key={each.id} node={each} of={of} isFolded={each === folded} />
      ))}
      {children[0] && (
        <ol>
          {children.map((child, index) => (
            <li
              key={child.id}
              class={`${index < running ? 'passed' : ''} ${isRunning(child) ? 'live' : ''}`}
            >
              <Branch node={child} of={of} />
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
