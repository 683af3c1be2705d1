import type { Tree, TreeNode } from '../../model/tree.ts';
import { LIMITS } from '../limits.ts';
import type { Need, Part } from '../pack/scope.ts';
import type { Faults } from '../text/faults.ts';
import { type Located, startOf } from '../text/position.ts';
import { quote } from '../text/suggest.ts';
import type { Template, TreeFile } from './compile.ts';

export interface LinkedTree extends Part<Tree> {
  size: number;
}

interface Frame {
  name: string;
  root: Part<Template>;
}

/** Writes out a tree's branches. `find` gives the tree that a name stands for. */
export function linkTree(
  tree: TreeFile,
  find: (name: string) => TreeFile | undefined,
  faults: Faults,
): LinkedTree {
  const needs = new Set<Need>();
  let size = 0;

  function enter(file: TreeFile, frames: Frame[], frame: Frame, depth: number): TreeNode {
    for (const need of frame.root.needs) needs.add(need);
    return copy(frame.root.compiled, file, [...frames, frame], depth);
  }

  function copy(template: Template, file: TreeFile, frames: Frame[], depth: number): TreeNode {
    const { fields, children, branch } = template;
    const node: TreeNode = { id: size++, ...fields, children: [] };
    if (size > LIMITS.treeNodes || depth > LIMITS.treeDepth) {
      const limit =
        depth > LIMITS.treeDepth ? `${LIMITS.treeDepth} levels` : `${LIMITS.treeNodes} nodes`;
      faults.error(
        startOf(tree.file),
        `With its branches written out, ${quote(tree.id)} passes the limit of ${limit}.`,
      );
    } else if (branch) {
      node.children = follow(branch, file, frames, depth + 1);
    } else {
      for (const child of children) {
        if (size <= LIMITS.treeNodes) node.children.push(copy(child, file, frames, depth + 1));
      }
    }
    return node;
  }

  function follow(
    { value: ref, at }: Located<string>,
    file: TreeFile,
    frames: Frame[],
    depth: number,
  ): TreeNode[] {
    const local = file.named.get(ref);
    const other = local ? file : find(ref);
    const root = local ?? other?.main;
    if (!other || !root) return [];
    const first = frames.findIndex((frame) => frame.root === root);
    const name = local ? ref : other.id;
    if (first < 0) return [enter(other, frames, { name, root }, depth)];
    const cycle = [...frames.slice(first).map((frame) => frame.name), name];
    faults.error(at, `"branch" goes round in a cycle: ${cycle.join(' → ')}.`);
    return [];
  }

  const root = enter(tree, [], { name: tree.id, root: tree.main }, 0);
  return { compiled: { id: tree.id, root }, needs: [...needs], size };
}
