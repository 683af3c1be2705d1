import FlatQueue from 'flatqueue';
import { distance, type Point, TOLERANCE } from '../../geometry/point.ts';
import { TICKS_PER_SECOND, toTicks } from '../../model/time.ts';
import type { Spell } from '../watch/quiet-run.ts';
import { indexAt, spellAt } from '../watch/spells.ts';
import type { Watch } from '../watch/watch.ts';
import type { Work } from '../work.ts';
import type { Guide } from './guide.ts';
import { afterStay, CALM, loadAt, type Meters } from './meters.ts';
import { type Pass, stageOf } from './passes.ts';
import { LINGER, type Move } from './plan.ts';
import type { Probes } from './probes.ts';
import {
  type Arrival,
  closingOf,
  firstFit,
  type Network,
  type Station,
  Stations,
  type Step,
} from './stations.ts';

export interface SearchOptions extends Network {
  guide: Guide;
  probes: Probes;
  watch: Watch;
  pass: Pass;
}

/** Leaving a place from some tick on. It is a fresh arrival if that is the arrival's own tick. */
interface Turn {
  arrival: Arrival;
  since: number;
}

/** Meters that differ by less than this are as good as each other. */
const LOAD_SLACK = 0.03;
/** Departures further ahead than this many ticks are left for a later turn. */
const FORESIGHT = toTicks(12);
/** What things cost, where trying one step at one tick costs 1. */
const COSTS = { turn: 12, pose: 0.6 };

/**
 * A* over places and their safe windows. Waiting costs no states: within one window the first to
 * arrive can do all that a later arrival could, unless the later one has emptier meters.
 */
export class Search {
  readonly stations: Stations;
  /** The budget ran out with steps still to try. */
  gaveUp = false;
  spent = 0;
  private readonly options: SearchOptions;
  private readonly queue = new FlatQueue<Turn>();
  private readonly ticksPerMetre: number;

  constructor(options: SearchOptions) {
    const { pack, gaits, pass } = options;
    const fastest = Math.max(...gaits.map((gait) => pack.gaits[gait].speed));
    this.options = options;
    this.stations = new Stations(options);
    this.ticksPerMetre = (pass.greed * TICKS_PER_SECOND) / fastest;
  }

  *run(budget: number): Work<Move[] | undefined> {
    const { ground, watch, pass } = this.options;
    const station = this.stations.at(ground.start);
    if (station.standing.windows[0]?.from !== 0) return undefined;
    const first = { station, tick: 0, meters: CALM, window: 0, risk: 0 };
    this.enqueue({ ...first, from: undefined, by: undefined }, 0);

    let [turns, asked] = [0, watch.asked];
    for (let turn = this.queue.pop(); turn; turn = this.queue.pop()) {
      const { arrival, since } = turn;
      const isFresh = since === arrival.tick;
      if (isFresh && !this.accept(arrival)) continue;
      if (isFresh && this.endsAt(arrival)) return movesTo(arrival);
      this.leave(arrival, since);

      this.spent += COSTS.turn + (watch.asked - asked) * COSTS.pose;
      asked = watch.asked;
      this.gaveUp = this.spent > budget;
      if (this.gaveUp) break;
      if (++turns % 32 === 0) {
        yield { stage: stageOf(pass), share: this.spent / budget };
      }
    }
    return undefined;
  }

  private enqueue(arrival: Arrival, since: number): void {
    const { guide, pass } = this.options;
    const left = guide(arrival.station.place) * this.ticksPerMetre;
    this.queue.push({ arrival, since }, since + left + arrival.risk * pass.wariness);
  }

  private accept(arrival: Arrival): boolean {
    const { station, window, tick, meters } = arrival;
    if (!this.isNews(station, window, tick, meters)) return false;
    station.best[window] = arrival;
    return true;
  }

  private endsAt(arrival: Arrival): boolean {
    const isThere = isSamePlace(arrival.station.place.at, this.options.ground.goal.at);
    return isThere && this.wait(arrival, arrival.tick + LINGER) !== undefined;
  }

  /** Whether arriving so would be better than having come earlier and waited. */
  private isNews({ best }: Station, window: number, tick: number, meters: Meters): boolean {
    const rival = best[window];
    if (!rival) return true;
    const load = loadAt(meters, tick);
    if (load < loadAt(rival.meters, Math.max(tick, rival.tick)) - LOAD_SLACK) return true;
    if (tick < rival.tick + this.options.pass.retry) return false;
    const waited = this.wait(rival, tick);
    return !waited || load < loadAt(waited, tick) - LOAD_SLACK;
  }

  /** His meters once he has stood still until a tick, or `undefined` if he cannot. */
  private wait(arrival: Arrival, until: number): Meters | undefined {
    const { station, meters, tick } = arrival;
    if (until >= closingOf(arrival)) return undefined;
    return afterStay(meters, station.standing.fillings, tick, until, this.options.pass.fullest);
  }

  /** Tries every step from a place, at each tick of the near future at which it might be of use. */
  private leave(arrival: Arrival, since: number): void {
    const steps = this.stations.stepsFrom(arrival.station);
    const closes = closingOf(arrival);
    const until = Math.min(closes, since + FORESIGHT);
    const edgy =
      this.options.pass.wariness > 0 ? steps.filter((step) => isUnsafe(step, since)) : [];
    let resumes = closes;
    for (const step of steps) {
      const isEdgy = edgy.some(({ gait }) => gait === step.gait);
      let leaves = since;
      while (leaves < until) leaves = this.tryStep(arrival, step, leaves, isEdgy);
      if (leaves + step.ticks < this.options.timetables.deadline)
        resumes = Math.min(resumes, leaves);
    }
    if (resumes < closes) this.enqueue(arrival, resumes);
  }

  /** Queues the arrival that a step leads to, if it is safe. Returns the next tick worth trying. */
  private tryStep(from: Arrival, step: Step, leaves: number, isEdgy: boolean): number {
    const { to: station, ticks, here, there } = step;
    const { fullest, retry, wariness } = this.options.pass;
    const { windows, fillings } = station.standing;
    const tick = leaves + ticks;
    const window = indexAt(windows, tick);
    const spell = windows[window];
    this.spent += 1;
    if (!spell) return Number.POSITIVE_INFINITY;
    if (spell.from > tick) return spell.from - ticks;

    const due = wariness > 0 ? calmSince(station.best[window]) : station.due[window];
    const calmUntil = due === undefined || due > tick ? 0 : endOfCalm(station, spell, due);
    if (calmUntil > tick) return calmUntil - ticks;
    const safeAt = this.firstSafe(from, step, leaves);
    if (safeAt > leaves) return safeAt;

    const waited = this.wait(from, leaves);
    if (!waited) return Number.POSITIVE_INFINITY;
    const halfway = leaves + ticks / 2;
    const midway = afterStay(waited, here.fillings, leaves, halfway, fullest);
    const meters = midway && afterStay(midway, there.fillings, halfway, tick, fullest);
    if (meters && this.isNews(station, window, tick, meters)) {
      const risk = from.risk + (isEdgy ? ticks : 0) + (meters === CALM ? 0 : 2 * ticks);
      if (meters === CALM) station.due[window] = tick;
      this.enqueue({ station, tick, meters, window, risk, from, by: step }, tick);
    }

    if (meters === CALM) {
      const isWatched = fillings.startAfter(tick) <= tick;
      return isWatched ? leaves + retry : endOfCalm(station, spell, tick) - ticks;
    }
    const nextWindow = spell.to - ticks;
    return this.mayGain(from, leaves, waited) ? Math.min(nextWindow, leaves + retry) : nextWindow;
  }

  private firstSafe(from: Arrival, step: Step, leaves: number): number {
    const { pass, probes, timetables } = this.options;
    const { here, there, to, gait, ticks } = step;
    const share = Math.ceil(ticks * pass.overlap);
    let safeAt = firstFit(there, firstFit(here, leaves, 0, share), ticks - share, ticks);
    if (safeAt > leaves) return safeAt;
    step.probes ??= probes.along(from.station.place.at, to.place.at);
    for (const at of step.probes) safeAt = firstFit(timetables.moving(at, gait), safeAt, 0, ticks);
    return safeAt;
  }

  /** Waiting may help, as a meter is draining or a guard nearby has yet to move. */
  private mayGain({ station }: Arrival, leaves: number, waited: Meters): boolean {
    const isDraining = waited !== CALM && station.standing.fillings.startAfter(leaves) > leaves;
    return isDraining || leaves < this.options.timetables.settlesNear(station.place.at);
  }
}

function isSamePlace(a: Point, b: Point): boolean {
  return distance(a, b) <= TOLERANCE && Math.abs(a[2] - b[2]) <= TOLERANCE;
}

function isUnsafe({ there }: Step, tick: number): boolean {
  return !spellAt(there.windows, tick) || there.fillings.startAfter(tick) <= tick;
}

function calmSince(arrival: Arrival | undefined): number | undefined {
  return arrival?.meters === CALM ? arrival.tick : undefined;
}

/** The tick until which he could go on standing there with no meter filling. */
function endOfCalm({ standing }: Station, window: Spell, since: number): number {
  return Math.min(window.to, standing.fillings.startAfter(since));
}

function movesTo(last: Arrival): Move[] {
  const moves: Move[] = [];
  for (let arrival = last; arrival.from && arrival.by; arrival = arrival.from) {
    const { from, by, station, tick } = arrival;
    const ends = { from: from.station.place.at, to: station.place.at };
    moves.push({ ...ends, gait: by.gait, leaves: tick - by.ticks, arrives: tick });
  }
  return moves.reverse();
}
