import type { Archetype } from '../../model/archetype.ts';
import { toTicks } from '../../model/time.ts';
import { stirredAnyway } from '../route/find.ts';
import { worldOf } from '../setting.ts';
import type { QuietRun } from '../watch/quiet-run.ts';
import { Watch } from '../watch/watch.ts';
import type { Work } from '../work.ts';
import { noteDevice } from './devices.ts';
import { alertingEvent, type Drill, drill } from './drill.ts';
import { type Crier, noteFarPost, noteLoner } from './earshot.ts';
import type { LevelNotes, Note } from './types.ts';
import { noteStaring } from './walls.ts';

const WATCHED_FOR = toTicks(180);
const GRAIN = 0.5;
/** Each drill plays every guard, so the drills times the guards are kept under this. */
const MOST_GUARD_DRILLS = 2500;

export function* surveyNotes(run: QuietRun): Work<LevelNotes> {
  yield* run.extendTo(WATCHED_FOR);
  const { level } = run.setting;
  const { mission, space } = run.world.debug;
  const { rounds } = new Watch(run, WATCHED_FOR, GRAIN);

  const alertable = [...worldOf(run.setting).debug.mission.guards.values()].flatMap((guard) => {
    const event = guard.isAble && alertingEvent(guard);
    return event ? { guard, event } : [];
  });
  const every = Math.ceil(alertable.length ** 2 / MOST_GUARD_DRILLS);
  const chosen = alertable.filter((_, index) => index % every === 0);
  const drills: Drill[] = [];
  const cries = new Map<Archetype['id'], string>();
  for (const { guard, event } of chosen) {
    const progress = { stage: 'Raising alarms', share: drills.length / chosen.length };
    const done = yield* drill(run.setting, guard.id, event, progress);
    drills.push(done);
    if (done.cry && !cries.has(guard.archetype.id)) cries.set(guard.archetype.id, done.cry);
  }

  const criers = rounds.flatMap((round): Crier[] => {
    const cry = cries.get(round.guard.archetype.id);
    return cry ? [{ round, cry }] : [];
  });
  const notes = [
    ...noteStirring(run),
    ...rounds.flatMap(noteStaring),
    ...level.devices.flatMap((device) => noteDevice(device, rounds, space)),
    ...criers.flatMap((crier) => noteLoner(crier, rounds, mission)),
    ...level.posts.flatMap((post) => noteFarPost(post, criers, mission)),
  ];
  const spread = drills.map(({ guard, alerted, alarm }) => ({ guard, alerted, alarm }));
  return { notes, spread, untried: alertable.length - chosen.length };
}

function noteStirring(run: QuietRun): Note[] {
  const stirred = stirredAnyway(run);
  const placed = run.setting.level.guards.find(({ id }) => id === stirred?.guard);
  if (!stirred || !placed) return [];
  const message = `${placed.id} is stirred at ${stirred.time} s with no intruder there: ${stirred.because}.`;
  return [{ kind: 'stirred-anyway', about: placed.id, at: placed.at, message }];
}
