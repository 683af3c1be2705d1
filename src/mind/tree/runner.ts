import type { Json } from '../../model/basics.ts';
import { copy } from '../../model/copy.ts';
import type { Tree } from '../../model/tree.ts';
import type { Situation } from '../chart/situation.ts';
import type { Thinker } from '../host.ts';
import type { Mind } from '../mind.ts';
import { type NodeExit, runExit } from './exits.ts';
import { freshProgress, type Progress, RUNNING } from './progress.ts';
import type { TreeRun } from './stepper.ts';

export interface SavedRun {
  state: string;
  structure: string;
  /** One digit for each node. */
  states: string;
  kept: [node: number, kept: Json][];
  reported?: boolean;
}

/** The exits of each tree in a save, by the hash of its structure. */
export type SavedExits = Record<string, NodeExit[]>;

function progressOf({ states, kept }: SavedRun): Progress {
  return { states: Uint8Array.from(states, Number), kept: new Map(copy(kept)) };
}

/** The trees that one guard's active states name. */
export class TreeRunner<Agent extends Thinker> {
  runs: TreeRun<Agent>[] = [];
  /** The state whose tree is being stepped just now. */
  stepping?: string;
  private readonly mind: Mind<Agent>;

  constructor(mind: Mind<Agent>) {
    this.mind = mind;
  }

  /** Starts those that are not yet running. */
  openAll(wanted: Situation['trees']): void {
    this.runs = wanted.map(
      ({ state, tree }) => this.runs.find((run) => run.state === state) ?? this.open(state, tree),
    );
  }

  closeAllBut(kept: Situation['trees'], because: string): void {
    for (const run of this.runs) {
      if (kept.some(({ state }) => state === run.state)) continue;
      run.stepper.abort(this.mind, run, because);
      this.mind.agent.treeClosed(run.state);
      this.runs = this.runs.filter((each) => each !== run);
    }
  }

  restart(): void {
    this.closeAllBut([], 'the tree was restarted');
    this.openAll(this.mind.chart.situation.trees);
    this.mind.wake();
  }

  /** Steps each tree that has not ended, and returns the topics that they now watch. */
  step(): number {
    let topics = 0;
    for (const run of this.runs) {
      if (hasEnded(run)) continue;
      this.stepping = run.state;
      run.stepper.advance(this.mind, run);
      this.stepping = undefined;
      topics |= run.stepper.topics;
      this.mind.wakeAt(run.stepper.until);
      if (hasEnded(run)) this.mind.agent.treeClosed(run.state);
    }
    return topics;
  }

  save(): SavedRun[] {
    return this.runs.map(({ state, stepper, progress, reported }) => {
      const kept = copy([...progress.kept]).sort(([a], [b]) => a - b);
      const run = { state, structure: stepper.structure, states: progress.states.join(''), kept };
      return reported ? { ...run, reported } : run;
    });
  }

  /** A tree that has changed since the save runs its old exits, and starts again. */
  resume(saved: SavedRun[], exits: SavedExits): void {
    this.openAll(this.mind.chart.situation.trees);
    for (const old of saved) {
      const progress = progressOf(old);
      const run = this.runs.find(({ state }) => state === old.state);
      if (run?.stepper.structure === old.structure) {
        run.progress = progress;
        run.reported = old.reported ?? false;
        continue;
      }
      for (const exit of exits[old.structure] ?? []) {
        if (progress.states[exit.id] === RUNNING) runExit(this.mind, exit, progress);
      }
      this.mind.agent.treeClosed(old.state);
    }
  }

  private open(state: string, tree: string): TreeRun<Agent> {
    const { agent, minds } = this.mind;
    const stepper = minds.stepperFor(agent.archetype.trees[tree] as Tree);
    return { state, tree, stepper, progress: freshProgress(stepper.nodes.length), reported: false };
  }
}

export function hasEnded<Agent extends Thinker>({ progress }: TreeRun<Agent>): boolean {
  return (progress.states[0] as number) > RUNNING;
}
