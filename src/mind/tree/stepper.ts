import type { Call } from '../../model/basics.ts';
import { structureOf } from '../../model/hash.ts';
import { nodesOf, type Tree, type TreeNode } from '../../model/tree.ts';
import { type Caller, check, perform } from '../calls.ts';
import { type Outcome, POLL } from '../entries.ts';
import type { MindHost, Thinker } from '../host.ts';
import type { NodeCalls } from './definition.ts';
import { drawRounds, drawTicks, drawWinner } from './draws.ts';
import { exitOf, exitsOf, type NodeExit, runExit } from './exits.ts';
import { LIBRARY_STATES, TreeInstance } from './instance.ts';
import { hasBookkeeping, watchedBy } from './needs.ts';
import { type Progress, RUNNING } from './progress.ts';
import { trace } from './trace.ts';

/** One guard's pass through the tree of one chart state. */
export interface TreeRun<Agent extends Thinker> {
  state: string;
  /** The tree's key in the archetype. */
  tree: string;
  stepper: TreeStepper<Agent>;
  progress: Progress;
  /** The chart has been told how it ended. */
  reported: boolean;
}

const [, STILL_RUNNING, SUCCESS, FAILURE] = LIBRARY_STATES;
const FOR_EVER = -1;

/** Steps one tree for any guard, and works out how long he may then sleep. */
export class TreeStepper<Agent extends Thinker> implements NodeCalls {
  readonly structure: string;
  readonly nodes: TreeNode[];
  readonly exits: NodeExit[];
  /** After a step: the topics that could change it, and the first tick at which a timer does. */
  topics = 0;
  until = Number.POSITIVE_INFINITY;

  private readonly masks: number[];
  private readonly exitsById: NodeExit[];
  private plain?: TreeInstance;
  private traced?: TreeInstance;
  // An instance is not re-entrant, so the guard being stepped can be kept here.
  private caller!: Caller<Agent>;
  private run!: TreeRun<Agent>;
  private readonly dueTicks: number[];
  private cutOffBy?: string;

  constructor(tree: Tree, host: MindHost<Agent>) {
    this.structure = structureOf(tree);
    this.nodes = nodesOf(tree.root);
    this.exits = exitsOf(tree.root);
    this.exitsById = this.nodes.map(exitOf);
    this.masks = this.nodes.map((node) => watchedBy(node, host));
    this.dueTicks = this.nodes.map(() => FOR_EVER);
  }

  advance(caller: Caller<Agent>, run: TreeRun<Agent>): void {
    this.caller = caller;
    this.run = run;
    this.instance.step(run.progress);
    this.topics = 0;
    this.until = Number.POSITIVE_INFINITY;
    const root = this.node(0);
    if (run.progress.states[0] === RUNNING) this.settle(root, run.progress);
    else this.topics = POLL;
  }

  abort(caller: Caller<Agent>, run: TreeRun<Agent>, because: string): void {
    for (const exit of this.exits) {
      if (run.progress.states[exit.id] !== RUNNING) continue;
      runExit(caller, exit, run.progress);
      trace(caller, run, exit.id, 'aborted', because);
    }
  }

  enter(id: number): void {
    const node = this.node(id);
    const { agent } = this.caller;
    trace(this.caller, this.run, id, 'entered');
    if (node.entry) perform(this.caller, node.entry);
    if (node.type === 'lotto') this.instance.rigLotto(node, drawWinner(agent, node));
    if (node.times) this.instance.setRounds(node, drawRounds(agent, node.times));
  }

  step(id: number): void {
    perform(this.caller, this.node(id).step as Call);
  }

  leave({ succeeded, aborted }: { succeeded: boolean; aborted: boolean }, id: number): void {
    runExit(this.caller, this.exitsById[id] as NodeExit, this.run.progress);
    if (!this.caller.host.trace) return;
    const { call, type } = this.node(id);
    const verb = type === 'condition' ? 'did not hold' : 'failed';
    if (aborted) trace(this.caller, this.run, id, 'aborted', this.cutOffBy ?? 'a sibling ended');
    else if (succeeded) trace(this.caller, this.run, id, 'succeeded');
    else
      trace(
        this.caller,
        this.run,
        id,
        'failed',
        call && (this.caller.excuse ?? `${call.name} ${verb}`),
      );
  }

  act(id: number): string {
    const node = this.node(id);
    const { kept } = this.run.progress;
    this.caller.excuse = undefined;
    const outcome = node.call ? perform(this.caller, node.call, kept.get(id)) : this.wait(node);
    if (typeof outcome !== 'object') return outcome === false ? FAILURE : SUCCESS;
    kept.set(id, outcome.kept);
    this.caller.watch(this.masks[id] as number);
    this.dueTicks[id] = outcome.until ?? FOR_EVER;
    return STILL_RUNNING;
  }

  test(id: number): boolean {
    this.caller.excuse = undefined;
    return check(this.caller, this.node(id).call as Call);
  }

  whileHolds(id: number): boolean {
    return this.answer(id, this.node(id).while as Call, false);
  }

  untilHolds(id: number): boolean {
    return this.answer(id, this.node(id).until as Call, true);
  }

  never(): boolean {
    return false;
  }

  private get instance(): TreeInstance {
    const { host } = this.caller;
    if (host.trace) {
      this.traced ??= new TreeInstance(this.node(0), this, () => true);
      return this.traced;
    }
    this.plain ??= new TreeInstance(this.node(0), this, (node) => hasBookkeeping(node, host));
    return this.plain;
  }

  private node(id: number): TreeNode {
    return this.nodes[id] as TreeNode;
  }

  private answer(id: number, call: Call, stopsAt: boolean): boolean {
    const answer = check(this.caller, call);
    this.caller.watch(this.masks[id] as number);
    const stops = answer === stopsAt;
    this.cutOffBy = stops ? `${call.name} ${answer ? 'held' : 'did not hold'}` : undefined;
    if (stops && this.run.progress.states[id] !== RUNNING) {
      trace(this.caller, this.run, id, 'aborted', this.cutOffBy);
    }
    return answer;
  }

  private wait({ id, duration }: TreeNode): Outcome {
    if (!duration) return { kept: FOR_EVER };
    const { agent, host } = this.caller;
    const kept = this.run.progress.kept.get(id) as number | undefined;
    const until = kept ?? host.tick + drawTicks(agent, duration);
    return host.tick >= until || { kept: until, until };
  }

  /** A running parent with no running child, such as a repeat between rounds, cannot sleep. */
  private settle(node: TreeNode, progress: Progress): void {
    this.topics |= this.masks[node.id] as number;
    if (node.children.length === 0) {
      const due = this.dueTicks[node.id] as number;
      if (due !== FOR_EVER) this.until = Math.min(this.until, due);
      return;
    }
    let waits = false;
    for (const child of node.children) {
      if (progress.states[child.id] !== RUNNING) continue;
      waits = true;
      this.settle(child, progress);
    }
    if (!waits) this.topics |= POLL;
  }
}
