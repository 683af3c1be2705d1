import { type Point, RADIANS_PER_DEGREE, TOLERANCE } from '../../geometry/point.ts';
import { listensFor } from '../../mind/chart/situation.ts';
import type { Guard } from '../../mission/guard.ts';
import type { Mission } from '../../mission/mission.ts';
import { reactionTo } from '../../mission/perception/readings.ts';
import { placeSubject, soundSubject, supposedSubject } from '../../mission/perception/subjects.ts';
import type { Gait } from '../../model/basics.ts';
import { matches } from '../../model/facts.ts';
import type { Pack } from '../../model/pack.ts';
import { TICKS_PER_SECOND, toTicks } from '../../model/time.ts';
import { type Feed, fastestFilling } from '../../senses/gauge.ts';
import { presence } from '../../senses/presence.ts';
import type { FittedSense, Profile, Reading } from '../../senses/profile.ts';
import type { Subject } from '../../senses/sense.ts';
import type { Pose } from './pose.ts';

/** What gives an intruder away: his person or his footsteps at some gait, or a print of a trail. */
export type Sign = { of: 'person' | 'steps'; gait: Gait } | { of: 'print'; kind: string };

/** One meter being filled. */
export interface Fill {
  /** The same for two partners who share the meter. */
  gauge: string;
  /** The share that each tick adds. */
  pace: number;
  /** Ticks for which it keeps its level afterwards. */
  holds: number;
  /** It sends its event here once it is full. */
  sends: boolean;
}

export const AT_ONCE = 'at once';

/** What a guard makes of a sign: he is stirred at once, or meters fill. */
export type Threat = typeof AT_ONCE | readonly Fill[];

export function signsOfMoving({ things }: Pack, gait: Gait): Sign[] {
  const kinds = Object.keys(things).filter((kind) => things[kind]?.trail);
  const prints = kinds.map((kind): Sign => ({ of: 'print', kind }));
  return [{ of: 'person', gait }, { of: 'steps', gait }, ...prints];
}

/** The sign as the senses get it, or `undefined` if it is not made there. */
export function subjectOf(mission: Mission, sign: Sign, at: Point): Subject | undefined {
  const { gaits, sounds, things } = mission.pack;
  if (sign.of === 'print') {
    const isLeft = matches(things[sign.kind]?.trail?.when, mission.space.groundFactsAt(at));
    return isLeft ? placeSubject(mission, sign.kind, at) : undefined;
  }
  if (sign.of === 'person') return supposedSubject(mission, at, sign.gait);
  const { sound } = gaits[sign.gait];
  return sound && sounds[sound]?.radius ? soundSubject(mission, { sound, at }) : undefined;
}

/** A sense, with limits outside which there is no need to ask it. */
interface Scope {
  fitted: FittedSense;
  reach: number;
  /** The cosine of half its widest arc. */
  spread: number;
  /** Of a sense that goes by his post and not his pose: its last reading, and what that rested on. */
  kept?: { reading: Reading; pose: Pose };
}

/** Puts one sign at one place to the senses of one guard, in any of his poses. */
export class Inquiry {
  readonly reach: number;
  readonly subject: Subject;
  private readonly sign: Sign;
  private readonly x: number;
  private readonly y: number;
  private readonly scopes: Scope[];

  constructor(guard: Guard, sign: Sign, subject: Subject) {
    const only = sign.of === 'print' ? guard.mission.pack.things[sign.kind]?.sensedBy : undefined;
    this.sign = sign;
    this.subject = subject;
    [this.x, this.y] = subject.at;
    this.scopes = scopesOf(guard.profile, subject, only);
    this.reach = Math.max(0, ...this.scopes.map(({ reach }) => reach));
  }

  threatFrom(pose: Pose): Threat | undefined {
    if (!pose.isAble) return undefined;
    const { subject, sign } = this;
    const dx = this.x - pose.x;
    const dy = this.y - pose.y;
    const away = Math.sqrt(dx * dx + dy * dy);
    if (away > this.reach) return undefined;
    const ahead = dx * pose.aheadX + dy * pose.aheadY;

    let feeds: Feed[] | undefined;
    for (const scope of this.scopes) {
      const { fitted, reach, spread } = scope;
      if (away > reach || ahead < away * spread - 2 * TOLERANCE) continue;
      const { verdict, tuning } = readingOf(scope, pose, subject);
      if (!verdict.sensed) continue;
      if (sign.of !== 'person') return threatOfTrace(pose, sign, subject);
      feeds ??= [];
      feeds.push({ name: fitted.sense.name, band: verdict.band, rate: verdict.rate ?? 1, tuning });
    }
    if (!feeds) return undefined;
    return movesAtSight(pose) ? AT_ONCE : threatOfFeeds(pose, feeds, subject);
  }
}

function readingOf(scope: Scope, pose: Pose, subject: Subject): Reading {
  const { fitted, kept } = scope;
  if (kept?.pose.space === pose.space && kept.pose.facts === pose.facts) return kept.reading;
  const reading = pose.guard.profile.read(fitted, pose, subject);
  if (fitted.sense === presence) scope.kept = { reading, pose };
  return reading;
}

function scopesOf({ senses }: Profile, subject: Subject, only: string | undefined): Scope[] {
  const scopes: Scope[] = [];
  for (const fitted of senses) {
    const { sense, widest, arc } = fitted;
    if (only ? sense.name !== only : !sense.perceives.includes(subject.kind)) continue;
    const reach = sense.reach(widest, subject);
    const spread = Math.cos((Math.min(arc, 360) / 2) * RADIANS_PER_DEGREE);
    if (reach > 0) scopes.push({ fitted, reach: reach + 2 * TOLERANCE, spread, kept: undefined });
  }
  return scopes;
}

/** His chart leaves its state on `seen`, without waiting for a meter. */
function movesAtSight({ situation }: Pose): boolean {
  if (!situation.events.includes('seen')) return false;
  return situation.states.some(({ transitions }) =>
    transitions.some(
      ({ trigger, targets }) =>
        trigger.kind === 'event' && trigger.event === 'seen' && targets.length > 0,
    ),
  );
}

function threatOfTrace(pose: Pose, sign: Sign, subject: Subject): Threat | undefined {
  const { guard, situation } = pose;
  const { gaits, sounds, things } = guard.mission.pack;
  const heeds = (name: string, usual: string | undefined): boolean => {
    const event = reactionTo(guard, name, usual);
    return event !== undefined && listensFor(situation, event);
  };
  if (sign.of === 'print') return heeds(sign.kind, things[sign.kind]?.sends) ? AT_ONCE : undefined;

  const sound = gaits[sign.gait].sound ?? '';
  const { sends, close, sendsIfSeen } = sounds[sound] ?? {};
  if ([sends, close?.sends, sendsIfSeen].some((event) => heeds(sound, event))) return AT_ONCE;
  if (!reactionTo(guard, sound, sends)) return undefined;
  const tuning = guard.profile.tuningFor(pose.facts, subject.facts);
  return threatOfFeeds(pose, [{ name: 'footsteps', rate: 1, tuning }], subject);
}

function threatOfFeeds(pose: Pose, feeds: Feed[], subject: Subject): Threat | undefined {
  const { meters } = pose.guard.archetype;
  let fills: Fill[] | undefined;
  for (const name in meters) {
    const meter = meters[name];
    if (!meter || !listensFor(pose.situation, meter.sends)) continue;
    const filling = matches(meter.while, pose.facts) && fastestFilling(meter, feeds);
    if (!filling) continue;
    const pace = Math.min(1, 1 / (filling.seconds * TICKS_PER_SECOND));
    const sends = matches(meter.sendsWhen, subject.facts);
    if (pace === 1 && sends) return AT_ONCE;

    const { id, partnerId = id } = pose.guard;
    const gauge = `${meter.shared && partnerId < id ? partnerId : id} ${name}`;
    fills ??= [];
    fills.push({ gauge, pace, sends, holds: toTicks(pose.tuning.amount(meter.holds)) });
  }
  return fills;
}

/** Whether the gait of someone in plain view could make any difference to a guard of this pack. */
export function tellsGaitsApart({ vocabulary = [], archetypes, traits, modifiers }: Pack): boolean {
  const kinds = [...Object.values(archetypes), ...Object.values(traits)];
  const rules = kinds.map((kind) => [kind.senses, kind.meters, kind.modifiers]);
  const hasOwnSense = vocabulary.some(({ kind }) => kind === 'sense');
  return hasOwnSense || JSON.stringify([rules, modifiers]).includes('"gait":');
}

/** Whether it would stir him, given long enough. */
export function canStir(threat: Threat | undefined): boolean {
  return threat === AT_ONCE || threat?.some(({ sends }) => sends) === true;
}

export function isSameThreat(a: Threat, b: Threat): boolean {
  if (a === AT_ONCE || b === AT_ONCE) return a === b;
  return (
    a.length === b.length &&
    a.every(({ gauge, pace, sends }, index) => {
      const other = b[index];
      return gauge === other?.gauge && pace === other.pace && sends === other.sends;
    })
  );
}
