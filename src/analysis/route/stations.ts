import type { Point } from '../../geometry/point.ts';
import type { Gait } from '../../model/basics.ts';
import type { Pack } from '../../model/pack.ts';
import type { Spell } from '../watch/quiet-run.ts';
import { indexAt } from '../watch/spells.ts';
import type { Ground, Place } from './ground.ts';
import type { Meters } from './meters.ts';
import { ticksToCover } from './plan.ts';
import type { Timetable, Timetables } from './timetables.ts';

/** A place as one search knows it. */
export interface Station {
  readonly place: Place;
  readonly standing: Timetable;
  /** By the index of the gait. */
  readonly moving: Timetable[];
  /** By window: the arrival to beat, and the soonest that he is due with empty meters. */
  readonly best: (Arrival | undefined)[];
  readonly due: (number | undefined)[];
  steps: Step[] | undefined;
}

/** A straight step to a neighbouring place, at one gait. */
export interface Step {
  readonly to: Station;
  readonly gait: Gait;
  readonly ticks: number;
  /** When he may be moving at its start, and at its end. */
  readonly here: Timetable;
  readonly there: Timetable;
  probes: Point[] | undefined;
}

/** He has come to a place, and may stay until its window closes. */
export interface Arrival {
  readonly station: Station;
  readonly tick: number;
  readonly meters: Meters;
  /** An index into the windows for standing there. */
  readonly window: number;
  /** Ticks that he has spent in or next to someone's notice. */
  readonly risk: number;
  readonly from: Arrival | undefined;
  readonly by: Step | undefined;
}

export interface Network {
  pack: Pack;
  gaits: readonly Gait[];
  ground: Ground;
  timetables: Timetables;
}

export class Stations {
  private readonly network: Network;
  private readonly byPlace = new Map<Place, Station>();

  constructor(network: Network) {
    this.network = network;
  }

  /** The places that he has got to. */
  reached(): Set<Place> {
    const stations = [...this.byPlace.values()].filter(({ best }) => best.length > 0);
    return new Set(stations.map(({ place }) => place));
  }

  at(place: Place): Station {
    const known = this.byPlace.get(place);
    if (known) return known;
    const { gaits, timetables } = this.network;
    const standing = timetables.standing(place.at);
    const isShut = standing.windows.length === 0;
    const moving = gaits.map((gait) => (isShut ? standing : timetables.moving(place.at, gait)));
    const station = { place, standing, moving, best: [], due: [], steps: undefined };
    this.byPlace.set(place, station);
    return station;
  }

  stepsFrom(station: Station): Step[] {
    if (station.steps) return station.steps;
    const { pack, gaits, ground } = this.network;
    const steps: Step[] = [];
    for (const place of ground.neighboursOf(station.place)) {
      const to = this.at(place);
      gaits.forEach((gait, index) => {
        const [here, there] = [station.moving[index] as Timetable, to.moving[index] as Timetable];
        const ticks = ticksToCover(station.place.at, place.at, pack.gaits[gait].speed);
        if (here.windows.length > 0)
          steps.push({ to, gait, ticks, here, there, probes: undefined });
      });
    }
    station.steps = steps;
    return steps;
  }
}

export function closingOf({ station, window }: Arrival): number {
  return (station.standing.windows[window] as Spell).to;
}

/** The first tick from `earliest` on such that one window holds all of `start` to `end` ticks later. */
export function firstFit(table: Timetable, earliest: number, start: number, end: number): number {
  const { windows } = table;
  for (let index = indexAt(windows, earliest + end); index < windows.length; index++) {
    const { from, to } = windows[index] as Spell;
    const leaves = Math.max(earliest, from - start);
    if (leaves + end < to) return leaves;
  }
  return Number.POSITIVE_INFINITY;
}
