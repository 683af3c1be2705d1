import type { AnyStateMachine, StateValue } from 'xstate';
import { type Chart, type ChartState, statesOf } from '../../model/chart.ts';
import { structureOf } from '../../model/hash.ts';
import { buildMachine, type ChartDriver } from './machine.ts';
import { fallbackValue, type Situation, situationOf } from './situation.ts';
import { urgencyOfEvents } from './urgency.ts';

/** What all the guards on one chart share within a world. */
export class ChartBlueprint {
  readonly chart: Chart;
  readonly machine: AnyStateMachine;
  readonly structure: string;
  readonly urgency: Map<string, number>;
  readonly states: Map<string, ChartState>;
  /** Where a guard stands before his chart has taken its first step. */
  readonly opening: Situation;
  private readonly situations = new Map<string, Situation | undefined>();

  constructor(chart: Chart, driver: ChartDriver) {
    this.chart = chart;
    this.machine = buildMachine(chart, driver);
    this.structure = structureOf(chart);
    this.urgency = urgencyOfEvents(chart);
    this.states = new Map(statesOf(chart.root).map((state) => [state.path, state]));
    const calm = { name: '', awareness: 'unaware', health: 'well' } as const;
    this.opening = this.situation(fallbackValue(chart, calm)) as Situation;
  }

  /** It is `undefined` for a value that does not fit the chart. */
  situation(value: StateValue): Situation | undefined {
    const key = typeof value === 'string' ? value : JSON.stringify(value);
    if (!this.situations.has(key)) this.situations.set(key, situationOf(this.chart, value));
    return this.situations.get(key);
  }
}
