import { ahead } from '../../geometry/point.ts';
import type { Guard } from '../../mission/guard.ts';
import { isInside, statesOf } from '../../model/chart.ts';
import type { WorldEvent } from '../../model/events.ts';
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
    for (const each of world.step(toSeconds(STRIDE))) if (note(each, result)) lastNews = world.tick;
    yield progress;
  }
  return result;

  function note(happened: WorldEvent, result: Drill): boolean {
    const time = rounded(happened.time);
    if (happened.type === 'sound' && happened.by === id) result.cry ??= happened.sound;
    if (happened.type === 'alarm') result.alarm ??= time;
    if (happened.type !== 'transition') return happened.type === 'signal';

    const { guard, awareness } = happened;
    const isRoused = awareness === 'alerted' || awareness === 'combat';
    const isNew = guard !== id && result.alerted.every((each) => each.guard !== guard);
    const isOwn = setting.level.guards.some((placed) => placed.id === guard);
    if (isRoused && isNew && isOwn) result.alerted.push({ guard, time });
    return isRoused && isNew && isOwn;
  }
}

function hasOpenErrand({ debug }: World): boolean {
  return debug.mission.state.incidents.some(({ errands }) => errands.some(({ done }) => !done));
}
