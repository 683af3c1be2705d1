import { ahead, distance, type Point } from '../../geometry/point.ts';
import { listensFor } from '../../mind/chart/situation.ts';
import type { Guard } from '../../mission/guard.ts';
import type { Mission } from '../../mission/mission.ts';
import { audienceOf } from '../../mission/perception/readings.ts';
import type { IntruderState } from '../../mission/state.ts';
import { matches } from '../../model/facts.ts';
import { toSeconds } from '../../model/time.ts';
import { rounded } from '../../model/wording.ts';
import { Pose } from '../watch/pose.ts';
import { SAMPLE } from '../watch/quiet-run.ts';
import { canStir, Inquiry, type Sign, subjectOf } from '../watch/threat.ts';
import { tidied } from './landmarks.ts';
import type { TightestMoment } from './types.ts';

/** Metres. A miss by more is no near miss. */
export const WIDEST_MISS = 4;
/** Metres between the rings of points that are tried round him, and the number in each. */
const RING_SPACING = 0.05;
const BEARINGS = 12;

/** Follows a real playing of a route, and keeps the moment at which he was nearest to being noticed. */
export class CloseCalls {
  private fullest: (TightestMoment & { kind: 'meter' }) | undefined;
  private nearest: (TightestMoment & { kind: 'distance' }) | undefined;

  get tightest(): TightestMoment | undefined {
    return this.fullest ?? this.nearest;
  }

  afterTick(mission: Mission): void {
    const [intruder] = mission.state.intruders;
    if (!intruder) return;
    for (const guard of mission.watchful) this.readMeters(guard, intruder);
    if (this.fullest || mission.tick % SAMPLE !== 1) return;
    this.feelRound(mission, intruder, 'person');
    if (intruder.moving) this.feelRound(mission, intruder, 'steps');
  }

  private readMeters(guard: Guard, { at }: IntruderState): void {
    const { tick, space } = guard.mission;
    for (const { meter, level, pace, fedAt } of guard.state.tracks.flatMap(
      ({ gauges }) => gauges,
    )) {
      const rule = guard.archetype.meters[meter];
      if (!rule || fedAt !== tick || level <= (this.fullest?.level ?? 0)) continue;
      if (!listensFor(guard.mind.chart.situation, rule.sends)) continue;
      if (!matches(rule.sendsWhen, space.factsAt(at))) continue;
      const secondsToSpare = rounded(toSeconds((1 - level) / pace));
      this.fullest = { ...momentOf(guard, at), kind: 'meter', meter, level, secondsToSpare };
    }
  }

  /** Asks the guards about points round him, drawing in for as long as any would be noticed. */
  private feelRound(mission: Mission, { at, gait }: IntruderState, of: 'person' | 'steps'): void {
    const sign: Sign = { of, gait };
    const { footing } = mission.space.routes();
    for (let turn = 0; turn < BEARINGS; turn++) {
      for (;;) {
        const radius = (this.nearest?.metresToSpare ?? WIDEST_MISS) - RING_SPACING;
        if (radius < RING_SPACING / 2) return;
        const spot = ahead(at, (turn * 360) / BEARINGS, radius);
        const guard = whoWouldNotice(mission, sign, spot);
        if (!guard || !footing.isDirect(at, spot, 0)) break;
        const metresToSpare = rounded(distance(at, spot));
        this.nearest = { ...momentOf(guard, at), kind: 'distance', sensed: of, metresToSpare };
      }
    }
  }
}

function whoWouldNotice(mission: Mission, sign: Sign, at: Point): Guard | undefined {
  const subject = subjectOf(mission, sign, at);
  if (!subject) return undefined;
  return audienceOf(mission, subject).find((guard) =>
    canStir(new Inquiry(guard, sign, subject).threatFrom(new Pose(guard))),
  );
}

function momentOf({ id, mission }: Guard, at: Point): { guard: string; time: number; at: Point } {
  return { guard: id, time: rounded(toSeconds(mission.tick)), at: tidied(at) };
}
