import { distance, type Point, type Rect } from '../../geometry/point.ts';
import { supposedSubject } from '../../mission/perception/subjects.ts';
import type { Pack } from '../../model/pack.ts';
import { toSeconds, toTicks } from '../../model/time.ts';
import type { Footing } from '../../space/walking/footing.ts';
import type { QuietRun } from '../watch/quiet-run.ts';
import type { Round } from '../watch/rounds.ts';
import { Watch } from '../watch/watch.ts';
import type { Work } from '../work.ts';
import type { Impasse } from './blockages.ts';
import { Ground, type Place } from './ground.ts';
import { crowFlies, type Guide, onFoot } from './guide.ts';
import { Hazards } from './hazards.ts';
import { type Pass, stageOf } from './passes.ts';
import { type Move, Rehearsal } from './plan.ts';
import { Probes } from './probes.ts';
import type { Quest } from './quest.ts';
import { Search } from './search.ts';
import { joined, smoothed } from './smooth.ts';
import { tighten } from './tighten.ts';
import { type Rules, Timetables } from './timetables.ts';
import { confirm, type Slip } from './trial.ts';
import type { Attempt, UnseenRoute } from './types.ts';

export interface Brief {
  run: QuietRun;
  quest: Quest;
  /** The shortest walk, start and goal included. */
  path: readonly Point[];
  /** The first tick that is too late. */
  deadline: number;
}

export interface Failure {
  attempt: Attempt;
  impasse: Impasse;
}

/** Ticks watched past the deadline, for guards who come upon his last prints. */
export const AFTERMATH = toTicks(30);

type Leeway = Pick<Rules, 'hazards' | 'mayFill' | 'isHopeful'>;

/** How many times a search is tightened and run again. */
const MOST_TRIES = 16;
/** Metres within which two poses count as one when a route is rehearsed. */
const FINEST_GRAIN = 0.05;
/** Metres back from ground that he could not reach within which he may start to fill a meter. */
const RUN_UP = 6;
/** Metres across the ground that a sentry keeps to. */
const SENTRY_GROUND = 8;
/** Beyond this, measuring the walk from every place costs more than it saves. */
const MOST_GUIDED_CELLS = 30_000;

/** Looks for a route at one fineness: first wholly out of notice, then through the edges of it. */
export class Attempter {
  private readonly brief: Brief;
  private readonly pass: Pass;
  private readonly pack: Pack;
  private readonly footing: Footing;
  private readonly watch: Watch;
  private readonly ground: Ground;
  private readonly hazards: Hazards;
  private readonly probes: Probes;
  private guide: Guide;
  private rehearsal: Rehearsal | undefined;

  constructor(brief: Brief, pass: Pass) {
    const { pack, debug } = brief.run.world;
    this.brief = brief;
    this.pass = { ...pass };
    this.pack = pack;
    this.footing = debug.space.routes().footing;
    this.watch = new Watch(brief.run, brief.deadline + AFTERMATH, pass.grain);
    this.hazards = new Hazards(pack, this.watch, pass.berth);
    this.probes = new Probes(debug.space);
    this.ground = new Ground({
      footing: this.footing,
      spacing: pass.spacing,
      path: brief.path,
      isNearGuards: (box) => this.isNearGuards(box),
    });
    this.guide = crowFlies(this.ground);
  }

  *run(): Work<UnseenRoute | Failure> {
    const shut = this.pass.asksSentriesFirst ? yield* this.shutBySentries() : undefined;
    if (shut) return shut;
    const [x0, y0, x1, y1] = this.brief.run.setting.level.bounds;
    const cells = ((x1 - x0) * (y1 - y0)) / this.pass.spacing ** 2;
    if (cells <= MOST_GUIDED_CELLS) this.guide = yield* onFoot(this.ground, stageOf(this.pass));

    const strict = yield* this.persist(() => false, false);
    if ('found' in strict) return strict;
    const familiar = interiorOf(strict.impasse.reached, this.ground);
    return yield* this.persist((at) => !familiar.has(at), true);
  }

  /** Guards who hardly move may shut the way by themselves, which takes far less work to find. */
  private *shutBySentries(): Work<Failure | undefined> {
    const { pack, pass, brief } = this;
    const isSentry = ({ box: [x0, y0, x1, y1] }: Round): boolean =>
      distance([x0, y0], [x1, y1]) <= SENTRY_GROUND;
    const hazards = new Hazards(
      pack,
      new Watch(brief.run, this.watch.until, pass.grain, isSentry),
      0,
    );
    const search = this.searchWith({ hazards, mayFill: () => true, isHopeful: true });
    const isShut = !(yield* search.run(this.budget)) && !search.gaveUp;
    return isShut ? this.failure(search, 'exhausted', hazards.watch) : undefined;
  }

  private get budget(): number {
    return this.pass.budget * this.brief.quest.effort;
  }

  /** Searches, and tightens its rules each time that what it found fails a closer look. */
  private *persist(mayFill: Rules['mayFill'], isBold: boolean): Work<UnseenRoute | Failure> {
    const { hazards, probes, pass, brief } = this;
    let { budget } = this;
    for (let tries = 1; ; tries++) {
      const search = this.searchWith({ hazards, mayFill, isHopeful: false });
      const moves = yield* search.run(budget);
      if (!moves) return this.failure(search, search.gaveUp ? 'out-of-effort' : 'exhausted');
      const outcome = yield* this.check(moves, isBold);
      if ('found' in outcome) return outcome;
      if (tries === MOST_TRIES) return this.failure(search, 'unconfirmed');

      // Going over old ground again is cheap, as its hazards are known.
      budget -= search.spent / 4;
      const rules = { start: brief.quest.from, hazards, probes, pass };
      for (const slip of outcome) tighten(slip, moves, rules);
    }
  }

  private *check(moves: readonly Move[], mayFill: boolean): Work<UnseenRoute | Slip[]> {
    const { pack, footing, watch, pass } = this;
    const { run, quest } = this.brief;
    this.rehearsal ??= new Rehearsal(pack, new Watch(run, watch.until, FINEST_GRAIN));
    const { rehearsal } = this;
    const ticks = moves.flatMap((move) => rehearsal.slipIn(move, mayFill) ?? []);
    if (ticks.length > 0) return ticks.map((tick) => ({ tick }));

    const { gaits } = quest;
    const neat = yield* smoothed(moves, { pack, gaits, footing, rehearsal, watch, pass });
    let outcome = yield* confirm(joined(neat, footing), run, quest);
    if ('tick' in outcome) outcome = yield* confirm(moves, run, quest);
    return 'found' in outcome ? outcome : [outcome];
  }

  private searchWith(leeway: Leeway): Search {
    const { pack, ground, guide, probes, pass } = this;
    const { watch } = leeway.hazards;
    const { quest, deadline } = this.brief;
    const { gaits, rest } = quest;
    const timetables = new Timetables({ ...leeway, rest, deadline, slack: pass.slack });
    return new Search({ pack, gaits, ground, guide, timetables, probes, watch, pass });
  }

  private failure(search: Search, ended: Attempt['ended'], watch: Watch = this.watch): Failure {
    const { pack, ground, pass, brief } = this;
    const reached = search.stations.reached();
    const seconds = Math.round(toSeconds(brief.deadline));
    return {
      attempt: { spacing: pass.spacing, seconds, places: reached.size, ended },
      impasse: { pack, ground, watch, rest: brief.quest.rest, reached },
    };
  }

  private isNearGuards(box: Rect): boolean {
    const { run, quest } = this.brief;
    const { mission } = run.world.debug;
    const centre: Point = [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2, 0];
    const reach = mission.profiles.reachTo(supposedSubject(mission, centre, quest.rest));
    return this.watch.roundsNear(centre, reach + 2 * (box[2] - box[0])).length > 0;
  }
}

/** The reached points that are well away from any that were not. Risks there would gain nothing. */
function interiorOf(reached: ReadonlySet<Place>, ground: Ground): Set<Point> {
  /** Places near the border, each with the place on the border that it is near. */
  const fringe = new Map<Place, Place>();
  for (const place of reached) {
    if (ground.neighboursOf(place).some((next) => !reached.has(next))) fringe.set(place, place);
  }
  for (const [place, border] of fringe) {
    for (const next of ground.neighboursOf(place)) {
      const isNear = reached.has(next) && distance(next.at, border.at) <= RUN_UP;
      if (isNear && !fringe.has(next)) fringe.set(next, border);
    }
  }
  return new Set([...reached].filter((place) => !fringe.has(place)).map(({ at }) => at));
}
