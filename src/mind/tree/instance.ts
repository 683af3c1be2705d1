import mistreevous from 'mistreevous';
import type { TreeNode } from '../../model/tree.ts';
import { definitionOf, type NeedsCalls, type NodeCalls } from './definition.ts';
import { type Progress, RUNNING } from './progress.ts';

// mistreevous cannot save, so this file, and no other, reaches into its private fields.

/** In the order of `NODE_STATES`. */
export const LIBRARY_STATES = [
  'mistreevous.ready',
  'mistreevous.running',
  'mistreevous.succeeded',
  'mistreevous.failed',
] as const;

interface LibraryNode {
  _state: (typeof LIBRARY_STATES)[number];
  /** The `while` and `until` of the node and of all above it. */
  _guardPath: { nodes: { node: LibraryNode }[] };
  getChildren?(): LibraryNode[];
  selectedChild?: LibraryNode;
  iterations: number | null;
  targetIterationCount: number | null;
  currentIterationCount: number;
  attempts: number | null;
  targetAttemptCount: number | null;
  currentAttemptCount: number;
}

const COUNTERS = {
  repeat: { limit: 'iterations', target: 'targetIterationCount', done: 'currentIterationCount' },
  retry: { limit: 'attempts', target: 'targetAttemptCount', done: 'currentAttemptCount' },
} as const;

function countersOf(node: TreeNode): (typeof COUNTERS)[keyof typeof COUNTERS] {
  return node.type === 'repeat' ? COUNTERS.repeat : COUNTERS.retry;
}

/** One mistreevous tree, which is loaded with a guard's progress, stepped and read back. */
export class TreeInstance {
  private readonly tree: mistreevous.BehaviourTree;
  private readonly nodes: LibraryNode[] = [];
  private readonly lottos: TreeNode[] = [];
  private readonly counted: TreeNode[] = [];
  /** The states that the nodes were left in. The next guard's are mostly the same. */
  private readonly held: Uint8Array;
  private nextRandom = 0;

  constructor(root: TreeNode, calls: NodeCalls, needsCalls: NeedsCalls) {
    this.tree = new mistreevous.BehaviourTree(
      definitionOf(root, needsCalls) as never,
      calls as never,
      {
        random: () => this.nextRandom,
      },
    );
    this.index(root, (this.tree as unknown as { _rootNode: LibraryNode })._rootNode);
    this.held = new Uint8Array(this.nodes.length);
  }

  step(progress: Progress): void {
    this.load(progress);
    try {
      this.tree.step();
    } finally {
      this.read(progress);
      this.held.set(progress.states);
    }
  }

  /** Decides the draw of a lotto that is being entered. The library takes a weight of 0 for 1. */
  rigLotto(node: TreeNode, winner: number): void {
    this.nextRandom = (winner + 0.5) / (node.children.length + 1);
  }

  /** Decides the rounds of a repeat or a retry that is being entered. */
  setRounds(node: TreeNode, rounds: number): void {
    this.nodeFor(node)[countersOf(node).limit] = rounds;
  }

  private nodeFor({ id }: TreeNode): LibraryNode {
    return this.nodes[id] as LibraryNode;
  }

  private index(node: TreeNode, built: LibraryNode): void {
    this.nodes[node.id] = built;
    // Each guard is asked once a step, by its own node. The library would ask again at every node
    // below, which is slow, and loses exits if the answer has changed on the way down.
    built._guardPath.nodes = built._guardPath.nodes.filter((each) => each.node === built);
    if (node.type === 'lotto') this.lottos.push(node);
    if (node.times) this.counted.push(node);
    const children = built.getChildren?.() ?? [];
    for (const [place, child] of node.children.entries()) {
      this.index(child, children[place] as LibraryNode);
    }
  }

  private load({ states, kept }: Progress): void {
    for (let id = 0; id < states.length; id++) {
      if (this.held[id] === states[id]) continue;
      (this.nodes[id] as LibraryNode)._state = LIBRARY_STATES[states[id] as 0];
    }
    for (const lotto of this.lottos) {
      const drawn = lotto.children.find(({ id }) => states[id] === RUNNING);
      this.nodeFor(lotto).selectedChild = drawn && this.nodeFor(drawn);
    }
    for (const node of this.counted) {
      const [done, target] = (kept.get(node.id) ?? [0, 0]) as [number, number];
      this.nodeFor(node)[countersOf(node).done] = done;
      this.nodeFor(node)[countersOf(node).target] = target;
    }
  }

  private read({ states, kept }: Progress): void {
    for (let id = 0; id < states.length; id++) {
      const state = (this.nodes[id] as LibraryNode)._state;
      if (state !== LIBRARY_STATES[states[id] as 0]) states[id] = LIBRARY_STATES.indexOf(state);
    }
    for (const node of this.counted) {
      const built = this.nodeFor(node);
      const { done, target } = countersOf(node);
      if (states[node.id] === RUNNING) kept.set(node.id, [built[done], built[target]]);
      else kept.delete(node.id);
    }
  }
}
