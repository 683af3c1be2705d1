import type { Spell } from '../watch/quiet-run.ts';
import { indexAt } from '../watch/spells.ts';
import type { Fill } from '../watch/threat.ts';

/** A spell in which standing somewhere fills a meter. */
export interface Filling extends Spell {
  fill: Fill;
}

/** Fillings in order of their starts. They may overlap. */
export class Fillings {
  readonly all: readonly Filling[];
  /** For each, the spell until it and all before it are over. */
  private readonly covers: Spell[] = [];

  constructor(fillings: readonly Filling[]) {
    this.all = fillings.toSorted((a, b) => a.from - b.from);
    for (const { from, to } of this.all) {
      this.covers.push({ from, to: Math.max(to, this.covers.at(-1)?.to ?? 0) });
    }
  }

  /** The index of the first that is not over by a tick. */
  indexAt(tick: number): number {
    return indexAt(this.covers, tick);
  }

  /** When the first that is not over by a tick begins, or began. */
  startAfter(tick: number): number {
    return this.all[this.indexAt(tick)]?.from ?? Number.POSITIVE_INFINITY;
  }
}

/** A meter as it stood when it was last fed. */
interface Level {
  fill: Fill;
  level: number;
  fedAt: number;
}

/** The meters that he has put anything into. */
export type Meters = readonly Level[];

export const CALM: Meters = [];

function levelAt({ fill, level, fedAt }: Level, tick: number): number {
  return Math.max(0, level - Math.max(0, tick - fedAt - fill.holds) * fill.pace);
}

/** How full they are in all. */
export function loadAt(meters: Meters, tick: number): number {
  let load = 0;
  for (const each of meters) load += levelAt(each, tick);
  return load;
}

/**
 * The meters after he has been at one place from one tick to another, or `undefined` if one that
 * would stir a guard passes `fullest`.
 */
export function afterStay(
  before: Meters,
  fillings: Fillings,
  from: number,
  to: number,
  fullest: number,
): Meters | undefined {
  let meters = before;
  for (let index = fillings.indexAt(from); index < fillings.all.length; index++) {
    const filling = fillings.all[index] as Filling;
    if (filling.from >= to) break;
    if (filling.to <= from) continue;
    const { fill } = filling;
    const old = meters.find((each) => each.fill.gauge === fill.gauge);
    // Two partners who watch at once fill their one meter no faster.
    const start = Math.max(from, filling.from, old?.fedAt ?? 0);
    const end = Math.min(to, filling.to);
    if (end <= start) continue;

    const level = Math.min(1, (old ? levelAt(old, start) : 0) + (end - start) * fill.pace);
    if (fill.sends && level > fullest) return undefined;
    const others = meters.filter((each) => each !== old && levelAt(each, start) > 0);
    meters = [...others, { fill, level, fedAt: end }];
  }
  return meters !== CALM && loadAt(meters, to) === 0 ? CALM : meters;
}
