import type { PointLike } from '../geometry/point.ts';
import type { Guard } from '../mission/guard.ts';
import { footstepOf } from '../mission/intruders/intruder.ts';
import type { Mission } from '../mission/mission.ts';
import { audienceOf } from '../mission/perception/readings.ts';
import { hearersOf } from '../mission/perception/sounds.ts';
import { intruderSubject, soundSubject, supposedSubject } from '../mission/perception/subjects.ts';
import { isUnderAlarm } from '../mission/response/alarms.ts';
import { canAnswer } from '../mission/response/word.ts';
import { GAITS } from '../model/basics.ts';
import { Expect } from '../model/expect.ts';
import { toSeconds } from '../model/time.ts';
import type { Explanation } from '../model/views.ts';
import { explanationOf } from '../senses/profile.ts';
import type { Subject } from '../senses/sense.ts';
import type { Prospect, SoundPreview, World } from './api.ts';
import { guardNamed, intruderNamed, zoneIds } from './inputs/lookups.ts';

const EXPLAIN = new Expect("world.explain('gate-1', 'hero'), or ('gate-1', { at: [2, 3] })");
const PREVIEW = new Expect("world.previewSound('a-sound-of-the-pack', [4, 3])");

/** Someone as the senses get him: his person, and his footsteps if he is making any. */
function subjectsFor(
  mission: Mission,
  who: string | Prospect,
): { person: Subject; steps?: Subject } {
  if (typeof who === 'string') {
    const intruder = intruderNamed(mission, who, EXPLAIN);
    const sound = intruder.moving ? footstepOf(mission, intruder) : undefined;
    const steps = sound ? soundSubject(mission, { sound, at: intruder.at, by: who }) : undefined;
    return { person: intruderSubject(mission, intruder), steps };
  }
  EXPLAIN.fields(who, 'The intruder', ['at', 'gait']);
  const at = EXPLAIN.point(who.at);
  const { gait = 'walk' } = who;
  EXPLAIN.oneOf(gait, 'gait', GAITS);
  const { sound } = mission.pack.gaits[gait];
  const steps = sound ? soundSubject(mission, { sound, at }) : undefined;
  return { person: supposedSubject(mission, at, gait), steps };
}

export function explain(mission: Mission, id: string, who: string | Prospect): Explanation[] {
  const guard = guardNamed(mission, id, EXPLAIN);
  const { person, steps } = subjectsFor(mission, who);
  return guard.profile.senses.flatMap((fitted) => {
    const { name: sense, perceives } = fitted.sense;
    const unsensed = (because: string): Explanation => ({
      sense,
      sensed: false,
      because,
      figures: {},
    });
    if (!perceives.includes('intruder') && !perceives.includes('sound')) return [];
    if (!guard.isAble) return unsensed(whyUnable(guard));

    const subject = perceives.includes('intruder') ? person : steps;
    if (!subject) return unsensed(`${person.name} was making no sound`);
    return explanationOf(guard.profile.read(fitted, guard, subject));
  });
}

function whyUnable({ id, health }: Guard): string {
  return health === 'well'
    ? `${id} had the awareness none, in which he senses nothing`
    : `${id} was ${health}`;
}

export function previewSound(mission: Mission, name: string, at: PointLike): SoundPreview {
  PREVIEW.key(name, 'sound', mission.pack.sounds);
  const sound = { sound: name, at: PREVIEW.point(at) };
  const subject = soundSubject(mission, sound);
  const hearers = hearersOf(sound, subject, audienceOf(mission, subject));
  return {
    radius: subject.radius ?? 0,
    hearers: hearers.map(({ guard, event }) =>
      event && canAnswer(guard, event) ? { guard: guard.id, event } : { guard: guard.id },
    ),
  };
}

export function alertsIn(mission: Mission): ReturnType<World['alerts']> {
  const { state, level, tick } = mission;
  const isNamed = (zone: string): boolean =>
    level.zones.some(({ id }) => id === zone) || state.alarms.some((alarm) => alarm.zone === zone);
  return zoneIds(mission)
    .filter((zone) => isNamed(zone) && isUnderAlarm(mission, zone))
    .map((zone) => {
      const covering = state.alarms.filter((alarm) => (alarm.zone ?? zone) === zone);
      const until = Math.max(...covering.map((alarm) => alarm.until ?? Number.POSITIVE_INFINITY));
      return Number.isFinite(until) ? { zone, left: toSeconds(until - tick) } : { zone };
    });
}
