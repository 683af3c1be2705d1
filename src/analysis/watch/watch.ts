import { BoxIndex } from '../../geometry/box-index.ts';
import { isWithin, type Point, TOLERANCE } from '../../geometry/point.ts';
import type { Mission } from '../../mission/mission.ts';
import type { Subject } from '../../senses/sense.ts';
import { HEADROOM } from '../../space/body.ts';
import { remember } from '../../space/remember.ts';
import type { Pose } from './pose.ts';
import type { Epoch, QuietRun, Spell } from './quiet-run.ts';
import { gapToBox, LEGS_PER_BOX, type Round, roundOf, widened } from './rounds.ts';
import { indexAt, merged, spellAt } from './spells.ts';
import { Inquiry, isSameThreat, type Sign, subjectOf, type Threat } from './threat.ts';

/** A spell in which one guard would notice a sign. */
export interface Danger extends Spell {
  guard: string;
  threat: Threat;
}

/** Spells in which the senses are given one and the same subject. */
interface Showing {
  subject: Subject;
  spells: Spell[];
}

/** Answers who would notice something at a place, and when, from the start until some tick. */
export class Watch {
  readonly until: number;
  readonly rounds: readonly Round[];
  /** Poses put to a sense so far, as a measure of work that does not depend on the machine. */
  asked = 0;
  private readonly epochs: readonly Epoch[];
  private readonly missions: readonly Mission[];
  private readonly live: Mission;
  private readonly byGround: BoxIndex<Round>;
  private readonly byLight: BoxIndex<Round>;
  private lastGlows: { at: Point; spells: Spell[] } | undefined;

  /** Poses within `grain` metres count as one. `includes` leaves guards out, but not their lights. */
  constructor(run: QuietRun, until: number, grain: number, includes?: (round: Round) => boolean) {
    this.until = until;
    this.live = run.world.debug.mission;
    this.epochs = run.epochs.filter(({ from }) => from <= until);
    this.missions = [...new Set(this.epochs.map(({ mission }) => mission))];
    const rounds = [...run.stances.values()].flatMap((stances) => roundOf(stances, until, grain));
    this.rounds = includes ? rounds.filter(includes) : rounds;
    this.byGround = new BoxIndex(this.rounds, ({ box }) => box);
    this.byLight = new BoxIndex(
      rounds.filter(({ glow }) => glow > 0),
      ({ box, glow }) => widened(box, glow),
    );
  }

  roundsNear(at: Point, reach: number): Round[] {
    const rounds = this.byGround.around(at, reach);
    return rounds.filter(({ box }) => gapToBox(box, at[0], at[1]) <= reach);
  }

  dangersAt(at: Point, sign: Sign): Danger[] {
    const dangers: Danger[] = [];
    for (const { subject, spells } of this.showingsOf(at, sign)) {
      for (const round of this.roundsNear(at, this.reachTo(subject))) {
        const inquiry = new Inquiry(round.guard, sign, subject);
        if (gapToBox(round.box, at[0], at[1]) > inquiry.reach) continue;
        this.addDangers(dangers, round, spells, inquiry);
      }
    }
    return dangers;
  }

  /** The same for one tick. It is cheaper when no other tick is wanted. */
  threatsAt(at: Point, sign: Sign, tick: number): Threat[] {
    const mission = spellAt(this.epochs, tick)?.mission;
    let subject = mission && subjectOf(mission, sign, at);
    if (!mission || !subject) return [];
    const isLit = this.byLight.around(at).some((round) => lights(poseAt(round, tick), at));
    if (isLit) subject = lit(mission, subject);

    const threats: Threat[] = [];
    for (const round of this.roundsNear(at, this.reachTo(subject))) {
      const pose = poseAt(round, tick);
      const threat = pose && new Inquiry(round.guard, sign, subject).threatFrom(pose);
      if (threat) threats.push(threat);
    }
    return threats;
  }

  /** When a guard stands so near that there is no room for anyone else. */
  crowdedAt(at: Point, berth: number): Spell[] {
    const isBeside = (pose: Pose): boolean =>
      isWithin(pose.at, at, berth) && Math.abs(pose.at[2] - at[2]) < HEADROOM;
    return this.roundsNear(at, berth).flatMap((round) => spellsWhen(round, at, berth, isBeside));
  }

  private reachTo(subject: Subject): number {
    return this.live.profiles.reachTo(subject) + 0.001;
  }

  /** When a carried light falls on a point. Several signs are asked about in a row at each. */
  private glowsAt(at: Point): Spell[] {
    if (this.lastGlows?.at !== at) {
      const spells = this.byLight
        .around(at)
        .flatMap((round) => spellsWhen(round, at, round.glow, (pose) => lights(pose, at)));
      this.lastGlows = { at, spells: merged(spells) };
    }
    return this.lastGlows.spells;
  }

  private showingsOf(at: Point, sign: Sign): Showing[] {
    const showings: Showing[] = [];
    const show = (subject: Subject, from: number, to: number): void => {
      if (from >= to) return;
      const same = showings.find((each) => isAlike(each.subject, subject));
      if (same) same.spells.push({ from, to });
      else showings.push({ subject, spells: [{ from, to }] });
    };
    const subjects = this.missions.map((mission) => subjectOf(mission, sign, at));

    for (const { from, to, mission } of this.epochs) {
      const subject = subjects[this.missions.indexOf(mission)];
      if (!subject) continue;
      let darkFrom = from;
      for (const glow of subject.facts.lit ? [] : this.glowsAt(at)) {
        if (glow.to <= from || glow.from >= to) continue;
        show(subject, darkFrom, glow.from);
        darkFrom = Math.min(glow.to, to);
        show(lit(mission, subject), Math.max(glow.from, from), darkFrom);
      }
      show(subject, darkFrom, to);
    }
    return showings;
  }

  private addDangers(dangers: Danger[], round: Round, spells: Spell[], inquiry: Inquiry): void {
    const { poses, legs, boxes, guard } = round;
    const [x, y] = inquiry.subject.at;
    // `null` marks a pose that has been asked, and is no threat.
    const threats = new Array<Threat | null | undefined>(poses.length);
    let last: Danger | undefined;
    for (const spell of spells) {
      for (let index = indexAt(legs, spell.from); index < legs.length; index++) {
        const leg = legs[index];
        if (!leg || leg.from >= spell.to) break;
        const box = index % LEGS_PER_BOX === 0 ? boxes[index / LEGS_PER_BOX] : undefined;
        if (box && gapToBox(box, x, y) > inquiry.reach) {
          index += LEGS_PER_BOX - 1;
          continue;
        }
        let threat = threats[leg.pose];
        if (threat === undefined) {
          threat = threats[leg.pose] = inquiry.threatFrom(poses[leg.pose] as Pose) ?? null;
          this.asked += 1;
        }
        if (threat === null) continue;
        const from = Math.max(leg.from, spell.from);
        const to = Math.min(leg.to, spell.to);
        if (last?.to === from && isSameThreat(last.threat, threat)) last.to = to;
        else {
          last = { from, to, threat, guard: guard.id };
          dangers.push(last);
        }
      }
    }
  }
}

function isAlike(a: Subject, b: Subject): boolean {
  return a.facts === b.facts && a.radius === b.radius;
}

function poseAt({ legs, poses }: Round, tick: number): Pose | undefined {
  return poses[spellAt(legs, tick)?.pose ?? -1];
}

/** When something holds that can only hold within `reach` of a point. */
function spellsWhen(
  round: Round,
  at: Point,
  reach: number,
  holds: (pose: Pose) => boolean,
): Spell[] {
  const { poses, legs, boxes } = round;
  const answers = new Map<number, boolean>();
  const spells: Spell[] = [];
  boxes.forEach((box, index) => {
    if (gapToBox(box, at[0], at[1]) > reach + TOLERANCE) return;
    for (const leg of legs.slice(index * LEGS_PER_BOX, (index + 1) * LEGS_PER_BOX)) {
      if (remember(answers, leg.pose, () => holds(poses[leg.pose] as Pose))) spells.push(leg);
    }
  });
  return spells;
}

function lights(pose: Pose | undefined, at: Point): boolean {
  return pose?.light !== undefined && pose.space.scenery.lights.fallsOn(pose.light, at);
}

function lit({ space }: Mission, subject: Subject): Subject {
  return { ...subject, facts: space.withFact(subject.facts, 'lit', true) };
}
