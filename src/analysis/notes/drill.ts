import { ahead } from '../../geometry/point.ts';
import type { Guard } from '../../mission/guard.ts';
import type { Awareness } from '../../model/basics.ts';
import { isInside, statesOf } from '../../model/chart.ts';
import type { WorldEvent } from '../../model/events.ts';
import type { Level } from '../../model/level.ts';
import { toSeconds, toTicks } from '../../model/time.ts';
import { rounded } from '../../model/wording.ts';
import type { World } from '../../world/api.ts';
import { type Setting, worldOf } from '../setting.ts';
import type { Progress, Work } from '../work.ts';
import type { AlarmSpread } from './types.ts';

export interface Drill extends AlarmSpread {
  /** The first sound that he made. */
  cry?: string;
}

const LONGEST_DRILL = toTicks(60);
/** It is over once nothing new has happened for this long, and nobody is on an errand. */
const LULL = toTicks(4);
const STRIDE = toTicks(0.5);
/** Metres ahead of him at which he is told that the trouble is. */
const TROUBLE_AHEAD = 2;

/** An event that alerts him as he now is: best one that a meter of his sends. */
export function alertingEvent({ mind, archetype }: Guard): string | undefined {
  const states = statesOf(archetype.chart.root);
  const awarenessOf = (path: string): string | undefined =>
    states.findLast((state) => state.awareness && isInside(path, state.path))?.awareness;
  const transitions = mind.chart.situation.states.flatMap((state) => state.transitions);
  const leadingTo = (awareness: string): string[] =>
    transitions.flatMap(({ trigger, targets, guard }) => {
      const fits = !guard && targets.some((path) => awarenessOf(path) === awareness);
      return fits && trigger.kind === 'event' ? trigger.event : [];
    });
  const events = [...leadingTo('alerted'), ...leadingTo('combat')];
  const sent = Object.values(archetype.meters).map(({ sends }) => sends);
  return events.find((event) => sent.includes(event)) ?? events[0];
}

/** Alerts one guard in a real world, and follows the news until it stops spreading. */
export function* drill(
  setting: Setting,
  id: string,
  event: string,
  progress: Progress,
): Work<Drill> {
  const world = worldOf(setting);
  const { at, facing } = world.guard(id);
  world.send(id, event, { at: ahead(at, facing, TROUBLE_AHEAD) });

  const result: Drill = { guard: id, alerted: [] };
  let lastNews = 0;
  while (world.tick < LONGEST_DRILL && (world.tick < lastNews + LULL || hasOpenErrand(world))) {
    for (const happened of world.step(toSeconds(STRIDE))) {
      if (takeNote(happened, result, setting.level)) lastNews = world.tick;
    }
    if (result.alarm !== undefined && haveAllHeard(world)) break;
    yield progress;
  }
  return result;
}

/** Returns whether the event carried the news any further. */
function takeNote(happened: WorldEvent, result: Drill, level: Level): boolean {
  const time = rounded(happened.time);
  if (happened.type === 'sound' && happened.by === result.guard) result.cry ??= happened.sound;
  if (happened.type === 'alarm') result.alarm ??= time;
  if (happened.type !== 'transition') return happened.type === 'signal';

  const { guard, awareness } = happened;
  const isNews =
    isRoused(awareness) &&
    guard !== result.guard &&
    result.alerted.every((each) => each.guard !== guard) &&
    level.guards.some(({ id }) => id === guard);
  if (isNews) result.alerted.push({ guard, time });
  return isNews;
}

function isRoused(awareness: Awareness): boolean {
  return awareness === 'alerted' || awareness === 'combat';
}

function haveAllHeard({ debug }: World): boolean {
  return [...debug.mission.guards.values()].every(
    ({ awareness, profile }) =>
      isRoused(awareness) || !profile.senses.some(({ sense }) => sense.perceives.includes('sound')),
  );
}

function hasOpenErrand({ debug }: World): boolean {
  return debug.mission.state.incidents.some(({ errands }) => errands.some(({ done }) => !done));
}
