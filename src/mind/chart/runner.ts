import type { AnyActorRef } from 'xstate';
import type { Awareness, Health } from '../../model/basics.ts';
import { isInside, type Test } from '../../model/chart.ts';
import { copy } from '../../model/copy.ts';
import { causeOf, type Stimulus } from '../../model/stimulus.ts';
import { toSeconds, toTicks } from '../../model/time.ts';
import { rounded } from '../../model/wording.ts';
import { check, perform } from '../calls.ts';
import type { Thinker } from '../host.ts';
import type { Mind } from '../mind.ts';
import { ChartActor, type ChartListener, type ChartPosition } from './actor.ts';
import type { ChartBlueprint } from './blueprint.ts';
import { type Effect, timerEvent } from './machine.ts';
import { fallbackValue, listensFor, type Situation } from './situation.ts';
import { delaysOf, survivingTimers, type Timer } from './timers.ts';
import { traceIgnored, traceStep } from './trace.ts';

export interface SavedChart extends ChartPosition {
  structure: string;
  /** For finding a like state if an edit takes this one away. */
  was: [name: string, awareness: Awareness, health: Health];
  timers?: Timer[];
}

/** Runs one guard's chart: gives it events, keeps its timers and carries out its actions. */
export class ChartRunner<Agent extends Thinker> implements ChartListener {
  readonly blueprint: ChartBlueprint;
  situation: Situation;
  timers: Timer[] = [];
  /** What the chart is dealing with just now. */
  stimulus?: Stimulus;
  private readonly mind: Mind<Agent>;
  private readonly actor: ChartActor;
  private effects: Effect[] = [];
  /** The state whose tree the current `finished` or `failed` is about. */
  private treeState?: string;

  constructor(mind: Mind<Agent>, blueprint: ChartBlueprint, saved?: SavedChart) {
    this.mind = mind;
    this.blueprint = blueprint;
    const fits = saved && blueprint.situation(saved.value);
    const [name, awareness, health] = saved?.was ?? ['', 'unaware', 'well'];
    const fallback = (): Situation | undefined =>
      saved
        ? blueprint.situation(fallbackValue(blueprint.chart, { name, awareness, health }))
        : blueprint.opening;
    this.situation = (fits ?? fallback()) as Situation;

    const { value } = this.situation;
    const unchanged = saved?.structure === blueprint.structure;
    const position = unchanged ? { value, history: saved.history, done: saved.done } : { value };
    this.actor = new ChartActor(blueprint, mind.agent.id, this, saved && position);
  }

  get ref(): AnyActorRef {
    return this.actor.ref;
  }

  start(): void {
    const { value } = this.actor.position;
    this.stepped(this.blueprint.situation(value) ?? this.situation, []);
  }

  resume(saved: SavedChart): void {
    const { states } = this.situation;
    this.timers = survivingTimers(saved.timers ?? [], states);
    for (const { due } of this.timers) this.mind.wakeAt(due);
    if (saved.structure === this.blueprint.structure) return;

    // An edit may have added a delay, or moved him to a state that has one.
    for (const state of states) {
      for (const delay of delaysOf(state).keys()) {
        const pending = this.timers.some(
          (each) => each.state === state.path && each.delay === delay,
        );
        if (!pending) this.arm(state.path, delay);
      }
    }
  }

  save(): SavedChart {
    const { name, awareness, health } = this.situation;
    const { value, history, done } = this.actor.position;
    const { structure } = this.blueprint;
    const saved: SavedChart = { value: copy(value), structure, was: [name, awareness, health] };
    if (history) saved.history = copy(history);
    if (done) saved.done = done;
    if (this.timers.length > 0) saved.timers = copy(this.timers);
    return saved;
  }

  /** Whether sending this event could do anything. */
  heeds(event: string): boolean {
    return this.situation.hasAlways || listensFor(this.situation, event);
  }

  send(stimulus: Stimulus, treeState?: string): void {
    if (!this.heeds(stimulus.stimulus)) {
      traceIgnored(this.mind, stimulus);
      return;
    }
    this.treeState = treeState;
    this.dispatch(stimulus.stimulus, stimulus);
    this.treeState = undefined;
  }

  fireTimers(): void {
    const { tick } = this.mind.host;
    for (const timer of this.timers.filter(({ due }) => due <= tick)) {
      // An earlier one may have left the state.
      if (!this.timers.includes(timer)) continue;
      this.timers = this.timers.filter((each) => each !== timer);
      const seconds = rounded(toSeconds(tick - timer.from));
      this.dispatch(timerEvent(timer.state, timer.delay), {
        stimulus: 'after',
        because: `${seconds} s had passed in ${timer.state || 'the chart'}`,
        figures: { seconds, delay: timer.delay },
      });
    }
  }

  /** Starts a delay again in each active state that has it, even if it has run out. */
  restartDelay(delay: string): void {
    for (const { path } of this.situation.states) this.arm(path, delay);
  }

  queue(effect: Effect): void {
    this.effects.push(effect);
  }

  allows(state: string, test?: Test): boolean {
    const { treeState } = this;
    const isOthers =
      treeState !== undefined && !isInside(treeState, state) && !isInside(state, treeState);
    return !isOthers && (!test || this.passes(test));
  }

  crashed(error: unknown): void {
    const { agent, host } = this.mind;
    const { id, root } = this.blueprint.chart;
    this.effects = [];
    host.report(error, { guard: agent.id, node: `chart ${id}`, source: root.source });
  }

  stepped(situation: Situation, via: string[]): void {
    const { effects, situation: before } = this;
    const { agent, trees } = this.mind;
    this.effects = [];
    this.treeState = undefined;
    const entered = effects.flatMap((effect) => (effect.kind === 'enter' ? [effect.state] : []));

    const goingOn = situation.trees.filter(({ state }) => !entered.includes(state));
    trees.closeAllBut(goingOn, `the chart went to ${situation.name}`);
    this.situation = situation;
    traceStep(this.mind, via.length > 0 ? via : this.actor.takeOpeningMoves());
    if (entered.length > 0 || situation !== before) {
      const { name: to, awareness } = situation;
      const cause = causeOf(this.stimulus ?? { stimulus: 'always' });
      const transition = { guard: agent.id, from: before.name, to, awareness, via, cause };
      agent.moved(before, via.length > 0 ? transition : undefined);
      this.mind.wake();
    }
    for (const effect of effects) this.carryOut(effect);
    trees.openAll(situation.trees);
  }

  private dispatch(event: string, stimulus: Stimulus): void {
    this.stimulus = stimulus;
    this.actor.send(event);
    this.stimulus = undefined;
  }

  private passes(test: Test): boolean {
    if ('and' in test) return test.and.every((each) => this.passes(each));
    if ('or' in test) return test.or.some((each) => this.passes(each));
    if ('not' in test) return !this.passes(test.not);
    return check(this.mind, test);
  }

  private carryOut(effect: Effect): void {
    if (effect.kind === 'call') perform(this.mind, effect.call);
    else if (effect.kind === 'leave') {
      this.timers = this.timers.filter(({ state }) => state !== effect.state);
    } else {
      const delays = delaysOf(this.blueprint.states.get(effect.state));
      for (const delay of delays.keys()) this.arm(effect.state, delay);
    }
  }

  private arm(state: string, delay: string): void {
    const amount = delaysOf(this.blueprint.states.get(state)).get(delay);
    if (amount === undefined) return;
    const from = this.mind.host.tick;
    const due = from + Math.max(1, toTicks(this.mind.agent.tuning.amount(amount)));
    const others = this.timers.filter((timer) => timer.state !== state || timer.delay !== delay);
    this.timers = [...others, { state, delay, from, due }];
    this.mind.wakeAt(due);
  }
}
