import { distance } from '../geometry/point.ts';
import type { WorldEvent } from '../model/events.ts';
import type { World } from '../world/api.ts';
import { formatEvent, formatTime, formatValue, round } from './format.ts';
import type { Single } from './happenings.ts';
import type { Verdict } from './judge.ts';
import type { Outcome } from './play.ts';
import { createPlayer } from './player.ts';
import type { Playable } from './scenario.ts';

const TIMELINE_LINES = 40;

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** The events in order, with each run of one repeated sound, such as footsteps, on one line. */
export function timelineOf(events: readonly WorldEvent[]): string[] {
  const runs: { first: WorldEvent; last: WorldEvent; count: number }[] = [];
  for (const event of events) {
    const run = runs.at(-1);
    if (run && isRepeat(run.first, event))
      Object.assign(run, { last: event, count: run.count + 1 });
    else runs.push({ first: event, last: event, count: 1 });
  }
  return runs.map(({ first, last, count }) => {
    const repeats = count > 1 ? ` (${count} times, until ${formatTime(last.time)})` : '';
    return formatEvent(first) + repeats;
  });
}

export function isRepeat(first: WorldEvent, next: WorldEvent): boolean {
  if (first.type === 'attack' && next.type === 'attack') return first.guard === next.guard;
  if (first.type !== 'sound' || next.type !== 'sound' || first.by === undefined) return false;
  return first.sound === next.sound && first.by === next.by && first.radius === next.radius;
}

/** A timeline under its heading, cut short in the middle if it is long. */
export function describeTimeline(events: readonly WorldEvent[]): string[] {
  const lines = timelineOf(events);
  const excess = lines.length - TIMELINE_LINES;
  if (excess > 1) lines.splice(TIMELINE_LINES - 10, excess, `           … ${excess} more lines …`);
  return ['Timeline:', ...(lines.length > 0 ? lines : ['  nothing happened'])];
}

/** What each of a guard's senses makes of each intruder now. */
export function senseReasons(world: World, guard: string): string[] {
  return world
    .intruders()
    .flatMap(({ id }) => world.explain(guard, id))
    .map(({ sense, because }) => `${sense}: ${because}`);
}

/** Whether a guard is in earshot of the sounds among some events, from where he stands now. */
export function hearingReasons(
  world: World,
  guard: string,
  events: readonly WorldEvent[],
): string[] {
  return events.flatMap((event) => {
    if (event.type !== 'sound' || event.by !== undefined) return [];
    const { at, awareness, state } = world.guard(guard);
    if (awareness === 'none')
      return [`${event.sound} at ${formatTime(event.time)} found him senseless, in ${state}`];
    const gap = round(distance(at, event.at));
    const reach = `it carries ${round(event.radius)} m for ordinary hearing`;
    return [`${event.sound} at ${formatTime(event.time)} was ${gap} m away; ${reach}`];
  });
}

/** Plays the scenario again, to ask the guard at the time in question or else at his closest call. */
function replayForReasons(playable: Playable, entry: Single): string[] {
  const { guard } = entry;
  if (guard === undefined || (entry.becomes ?? entry.is ?? entry.meters) === undefined) return [];
  const moment = entry.time ?? entry.before;
  const player = createPlayer(playable);
  const { world } = player;
  const heard: string[] = [];
  let sensed: string[] = [];
  let nearest = Infinity;
  do {
    const events = player.step();
    const him = world.guards().find(({ id }) => id === guard);
    if (!him) continue;
    heard.push(...hearingReasons(world, guard, events));
    const gap = Math.min(...world.intruders().map(({ at }) => distance(at, him.at)));
    if (moment === undefined ? gap >= nearest : world.time < moment && !player.done) continue;
    nearest = gap;
    sensed = senseReasons(world, guard).map((line) => `at ${formatTime(world.time)}, ${line}`);
  } while (!player.done && world.time < (moment ?? Infinity));
  const reasons = [...sensed, ...heard.slice(-3)];
  return reasons.length > 0 ? [`What ${guard} could sense:`, ...indent(reasons)] : [];
}

export function describeVerdict({ expectation, failure }: Verdict): string {
  const { source, note, ...written } = expectation;
  const place = source ? `${source.file}:${source.line}:${source.column}: ` : '';
  return `${place}expected ${formatValue(written)}, but ${failure}${note ? ` (${note})` : ''}`;
}

/** Each failed expectation with the senses' reasons, and then the timeline. */
export function describeFailures(playable: Playable, outcome: Outcome): string[] {
  const failed = outcome.verdicts.filter(({ failure }) => failure !== undefined);
  const lines = failed.flatMap((verdict, index) => [
    ...describeVerdict(verdict).split('\n'),
    // Each needs a replay, and the first few tell the story.
    ...(index < 3 ? indent(replayForReasons(playable, verdict.expectation)) : []),
  ]);
  return outcome.world.tick > 0 ? [...lines, ...describeTimeline(outcome.events)] : lines;
}
