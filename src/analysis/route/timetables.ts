import type { Point } from '../../geometry/point.ts';
import type { Gait } from '../../model/basics.ts';
import { SAMPLE, type Spell } from '../watch/quiet-run.ts';
import { gapsBetween } from '../watch/spells.ts';
import { AT_ONCE, canStir } from '../watch/threat.ts';
import type { Danger } from '../watch/watch.ts';
import type { Hazards } from './hazards.ts';
import { type Filling, Fillings } from './meters.ts';

/** When it is safe to be at one place, standing or at one gait. */
export interface Timetable {
  /** Spells in which nobody is stirred at once, in order. */
  windows: Spell[];
  fillings: Fillings;
}

export interface Rules {
  hazards: Hazards;
  /** The gait that he waits in. */
  rest: Gait;
  /** The first tick that is too late. */
  deadline: number;
  /** Ticks to spare before and after each moment of danger. */
  slack: number;
  /** Whether he may let a meter start to fill there. */
  mayFill(at: Point): boolean;
  /** Only what never lets up counts. What is shut even so is shut whatever his timing. */
  isHopeful: boolean;
}

type Tables = Partial<Record<Gait | 'still', Timetable>> & { settles?: number };

/** Metres from a place within which a guard's moving may make it matter when he crosses. */
const TIMING_REACH = 30;

export class Timetables {
  readonly deadline: number;
  private readonly rules: Rules;
  private readonly always: Timetable;
  private readonly byPoint = new Map<Point, Tables>();

  constructor(rules: Rules) {
    this.rules = rules;
    this.deadline = rules.deadline;
    this.always = { windows: [{ from: 0, to: rules.deadline }], fillings: new Fillings([]) };
  }

  standing(at: Point): Timetable {
    const { hazards, rest } = this.rules;
    const tables = this.tablesAt(at);
    tables.still ??= this.tableOf(at, hazards.ofPerson(at, rest));
    return tables.still;
  }

  moving(at: Point, gait: Gait): Timetable {
    const tables = this.tablesAt(at);
    tables[gait] ??= this.movingTable(at, gait);
    return tables[gait];
  }

  /** The tick after which nothing near a point changes. */
  settlesNear(at: Point): number {
    const { hazards, isHopeful } = this.rules;
    if (isHopeful) return 0;
    const tables = this.tablesAt(at);
    tables.settles ??= hazards.watch
      .roundsNear(at, TIMING_REACH)
      .reduce((latest, { settles }) => Math.max(latest, settles), 0);
    return tables.settles;
  }

  private tablesAt(at: Point): Tables {
    let tables = this.byPoint.get(at);
    if (!tables) {
      tables = { still: undefined, crouch: undefined, walk: undefined, settles: undefined };
      this.byPoint.set(at, tables);
    }
    return tables;
  }

  private movingTable(at: Point, gait: Gait): Timetable {
    const { hazards, rest } = this.rules;
    const traces = hazards.ofTraces(at, gait);
    if (gait === rest && traces.length === 0) return this.standing(at);
    const untraced = this.tableOf(at, traces);
    if (untraced.windows.length === 0) return untraced;
    return this.tableOf(at, [...hazards.ofPerson(at, gait), ...traces]);
  }

  private tableOf(at: Point, dangers: readonly Danger[]): Timetable {
    const { hazards, deadline, slack, mayFill, isHopeful } = this.rules;
    const unsafe = [...hazards.barred(at)];
    if (dangers.length + unsafe.length === 0) return this.always;
    const isStrict = !mayFill(at);
    const fillings: Filling[] = [];
    for (const danger of dangers) {
      const { from, to, threat } = danger;
      if (threat === AT_ONCE || isStrict) {
        if (canStir(threat)) unsafe.push(danger);
      } else if (!isHopeful || (from <= 0 && to >= deadline)) {
        for (const fill of threat) fillings.push({ from, to, fill });
      }
    }
    // What one look at the guards found may have begun just after the look before.
    const padded = unsafe.map(({ from, to }) => ({
      from: from - SAMPLE + 1 - slack,
      to: to + slack,
    }));
    const windows = gapsBetween(padded, deadline);
    return {
      windows: isHopeful && windows.length > 0 ? this.always.windows : windows,
      fillings: fillings.length > 0 ? new Fillings(fillings) : this.always.fillings,
    };
  }
}
