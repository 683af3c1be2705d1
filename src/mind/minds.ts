import type { Chart, Test } from '../model/chart.ts';
import { copy } from '../model/copy.ts';
import type { Tree } from '../model/tree.ts';
import { Agenda } from './agenda.ts';
import { ChartBlueprint } from './chart/blueprint.ts';
import type { ChartDriver, Effect } from './chart/machine.ts';
import type { MindHost, Thinker } from './host.ts';
import { Mind, type SavedMind } from './mind.ts';
import type { NodeExit } from './tree/exits.ts';
import type { SavedExits } from './tree/runner.ts';
import { TreeStepper } from './tree/stepper.ts';

/** All the minds of one world, and the machines and trees that they share. */
export class Minds<Agent extends Thinker> implements ChartDriver {
  readonly host: MindHost<Agent>;
  readonly agenda = new Agenda<Mind<Agent>>();
  private readonly byGuard = new Map<string, Mind<Agent>>();
  private readonly blueprints = new Map<Chart, ChartBlueprint>();
  private readonly steppers = new Map<Tree, TreeStepper<Agent>>();
  private readonly due: Mind<Agent>[] = [];

  constructor(host: MindHost<Agent>) {
    this.host = host;
  }

  add(agent: Agent, saved?: SavedMind): Mind<Agent> {
    const mind = new Mind(agent, this, saved);
    this.byGuard.set(agent.id, mind);
    return mind;
  }

  remove(mind: Mind<Agent>): void {
    mind.trees.closeAllBut([], 'he left');
    mind.retired = true;
    this.byGuard.delete(mind.agent.id);
  }

  /** Starts a tick. It comes before anything that could wake a mind in that tick. */
  open(): void {
    this.due.length = 0;
    this.agenda.open(this.host.tick, this.due);
  }

  reflect(): void {
    if (this.due.length > 1) this.due.sort((a, b) => a.serial - b.serial);
    for (const mind of this.due) if (!mind.retired) mind.reflect();
  }

  act(): void {
    for (let mind = this.agenda.next(); mind; mind = this.agenda.next()) {
      if (!mind.retired) mind.act();
    }
  }

  blueprintFor(chart: Chart): ChartBlueprint {
    const blueprint = this.blueprints.get(chart) ?? new ChartBlueprint(chart, this);
    this.blueprints.set(chart, blueprint);
    return blueprint;
  }

  stepperFor(tree: Tree): TreeStepper<Agent> {
    const stepper = this.steppers.get(tree) ?? new TreeStepper(tree, this.host);
    this.steppers.set(tree, stepper);
    return stepper;
  }

  /** What must run if a tree that is running now has changed by the time of a restore. */
  saveExits(): SavedExits {
    const exits: SavedExits = {};
    for (const mind of this.byGuard.values()) {
      for (const { stepper } of mind.trees.runs) {
        exits[stepper.structure] ??= stepper.exits.flatMap((exit) => this.savedExit(exit));
      }
    }
    return exits;
  }

  queue(guard: string, effect: Effect): void {
    this.byGuard.get(guard)?.chart.queue(effect);
  }

  allows(guard: string, state: string, test?: Test): boolean {
    return this.byGuard.get(guard)?.chart.allows(state, test) ?? false;
  }

  private savedExit({ id, action, callback }: NodeExit): NodeExit[] {
    const tidies = action && this.host.action(action.name).exit;
    if (!tidies && !callback) return [];
    // Without their sources, so that a new comment in a tree does not change the world's hash.
    return [
      copy({
        id,
        action: tidies && { name: action.name, args: action.args },
        callback: callback && { name: callback.name, args: callback.args },
      }),
    ];
  }
}
