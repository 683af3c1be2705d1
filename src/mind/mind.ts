import type { Stimulus } from '../model/stimulus.ts';
import type { Topic } from '../model/vocabulary.ts';
import type { Sleeper } from './agenda.ts';
import { ChartRunner, type SavedChart } from './chart/runner.ts';
import { bitOf, POLL } from './entries.ts';
import type { MindHost, Thinker } from './host.ts';
import type { Minds } from './minds.ts';
import { SUCCEEDED } from './tree/progress.ts';
import { hasEnded, type SavedExits, type SavedRun, TreeRunner } from './tree/runner.ts';

export interface SavedMind {
  chart: SavedChart;
  trees: SavedRun[];
}

/** One guard's chart and trees, which sleep until something concerns them. */
export class Mind<Agent extends Thinker> implements Sleeper {
  readonly agent: Agent;
  readonly serial: number;
  readonly minds: Minds<Agent>;
  readonly host: MindHost<Agent>;
  readonly chart: ChartRunner<Agent>;
  readonly trees: TreeRunner<Agent> = new TreeRunner(this);
  calledFor = -1;
  /** It is on the agenda for its next turn. */
  awake = false;
  retired = false;
  /** Why the action that has just run failed, if it said. */
  excuse?: string;
  private watching = 0;
  /** The last timer put on the agenda, so that each turn does not add it again. */
  private alarmClock = -1;

  constructor(agent: Agent, minds: Minds<Agent>, saved?: SavedMind) {
    this.agent = agent;
    this.serial = agent.serial;
    this.minds = minds;
    this.host = minds.host;
    this.chart = new ChartRunner(this, minds.blueprintFor(agent.archetype.chart), saved?.chart);
  }

  start(): void {
    this.chart.start();
    this.wake();
  }

  resume(saved: SavedMind, exits: SavedExits): void {
    this.chart.resume(saved.chart);
    this.trees.resume(saved.trees, exits);
    this.wake();
  }

  save(): SavedMind {
    return { chart: this.chart.save(), trees: this.trees.save() };
  }

  /** Says that something has changed, which wakes the trees if they watch it. */
  stir(topic: Topic): void {
    if (this.watching & bitOf(topic)) this.wake();
  }

  watch(topics: number): void {
    this.watching |= topics;
  }

  wake(): void {
    if (this.awake) return;
    this.awake = true;
    this.minds.agenda.soon(this);
  }

  wakeAt(tick: number): void {
    if (tick === Number.POSITIVE_INFINITY || tick === this.alarmClock) return;
    this.alarmClock = tick;
    this.minds.agenda.at(this, Math.max(tick, this.host.tick + 1));
  }

  /** Gives the chart one tick's events, the most rousing first. */
  receive(stimuli: Stimulus[]): void {
    const { urgency } = this.chart.blueprint;
    const urgencyOf = ({ stimulus }: Stimulus): number => urgency.get(stimulus) ?? 0;
    if (stimuli.length > 1) stimuli.sort((a, b) => urgencyOf(b) - urgencyOf(a));
    for (const stimulus of stimuli) this.chart.send(stimulus);
  }

  /** Tells the chart of trees that ended last tick, and of timers that are due. */
  reflect(): void {
    for (const run of this.trees.runs) {
      if (run.reported || !hasEnded(run) || !this.trees.runs.includes(run)) continue;
      run.reported = true;
      const stimulus = run.progress.states[0] === SUCCEEDED ? 'finished' : 'failed';
      this.chart.send({ stimulus, because: `his ${run.tree} tree ${stimulus}` }, run.state);
    }
    if (this.chart.timers.length > 0) this.chart.fireTimers();
  }

  act(): void {
    this.awake = false;
    this.watching = 0;
    this.watching = this.trees.step() | (this.host.sleeps ? 0 : POLL);
    if (this.watching & POLL) this.wake();
  }
}
