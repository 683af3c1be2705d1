import type { WorldEvent } from '../model/events.ts';
import { toSeconds, toTicks } from '../model/time.ts';
import type { Expectation, Happening } from '../model/written/scenario/expect.ts';
import { ANY_GUARD } from '../model/written/scenario/kinds.ts';
import { fits, inRange, isNear } from './compare.ts';
import { formatTime, formatValue } from './format.ts';
import { type History, isIn } from './history.ts';

const DEFAULT_TOLERANCE = 0.1;

/** An expectation with at most one guard named. */
export type Single = Omit<Expectation, 'guard'> & { guard?: string };

export function windowOf(entry: Happening, tolerance: number): { min: number; max: number } {
  const { time, after = 0, before = Infinity } = entry;
  // With no slack, a time between two ticks would match nothing.
  const snap = (seconds: number): number => toSeconds(toTicks(seconds));
  if (time === undefined) return { min: snap(after), max: snap(before) };
  const slack = entry.tolerance ?? tolerance;
  return { min: Math.min(time - slack, snap(time)), max: Math.max(time + slack, snap(time)) };
}

export function isChosen(entry: Happening, guard: string, archetype: string | undefined): boolean {
  if (entry.archetype !== undefined && entry.archetype !== archetype) return false;
  return entry.guard === undefined || entry.guard === ANY_GUARD || entry.guard === guard;
}

function isNamed(actual: string | undefined, wanted: string | boolean): boolean {
  return typeof wanted === 'boolean' || actual === wanted;
}

function isOfKind(entry: Happening, event: WorldEvent, history: History): boolean {
  if (entry.becomes !== undefined) {
    if (event.type !== 'transition') return false;
    const before = history.before.get(event.id) ?? { state: event.from };
    const after = { state: event.to, awareness: event.awareness };
    if (entry.from !== undefined && !isIn(before, entry.from)) return false;
    return isIn(after, entry.becomes) && !isIn(before, entry.becomes);
  }
  if (entry.sound !== undefined) return event.type === 'sound' && event.sound === entry.sound;
  if (entry.signal !== undefined) {
    return event.type === 'signal' && isNamed(event.device, entry.signal);
  }
  if (entry.alarm !== undefined) return event.type === 'alarm' && isNamed(event.zone, entry.alarm);
  if (entry.missionFailed !== undefined) return event.type === 'mission-failed';
  return event.type === entry.event;
}

function guardOf(event: WorldEvent): string | undefined {
  if (event.type === 'sound' || event.type === 'light') return event.by;
  if (event.type === 'alarm') return event.cause.guard;
  return 'guard' in event ? event.guard : undefined;
}

/** The events that an entry describes, whenever they happened. */
function matching(entry: Happening, history: History): WorldEvent[] {
  const { by, intruder, cause, at, within } = entry;
  return history.events.filter((event) => {
    if (!isOfKind(entry, event, history)) return false;
    if (entry.guard !== undefined || entry.archetype !== undefined) {
      const guard = guardOf(event) ?? '';
      const known = history.guards.get(guard);
      if (!known || !isChosen(entry, guard, known.archetype)) return false;
    }
    if (at && !('at' in event && event.at && isNear(event.at, at, within))) return false;
    return fits(event, { by, intruder, cause }) && fits(event, entry.with);
  });
}

function listTimes(events: readonly WorldEvent[]): string {
  const shown = events.slice(0, 6).map((event) => formatTime(event.time));
  return `${shown.join(', ')}${events.length > shown.length ? ` and ${events.length - 6} more` : ''}`;
}

function wantsAbsence({ signal, alarm, missionFailed }: Happening): boolean {
  return signal === false || alarm === false || missionFailed === false;
}

/** These return what went wrong, or `undefined` if the expectation holds. */
export function judgeHappening(entry: Single, history: History): string | undefined {
  const all = matching(entry, history);
  const window = windowOf(entry, DEFAULT_TOLERANCE);
  const found = all.filter((event) => inRange(event.time, window));
  if (fits(found.length, entry.count ?? (wantsAbsence(entry) ? 0 : { min: 1 }))) return undefined;
  if (all.length === 0) return 'it never happened';
  if (found.length === 0) return `it happened only at ${listTimes(all)}`;
  return `it happened ${found.length === 1 ? 'once' : `${found.length} times`}, at ${listTimes(found)}`;
}

export function judgeNever(entry: Single, name: string, history: History): string | undefined {
  const { min, max } = windowOf(entry, DEFAULT_TOLERANCE);
  const chosen = [...history.guards].filter(([id, each]) => isChosen(entry, id, each.archetype));
  if (chosen.length === 0) return 'no such guard was ever in the level';
  for (const [id, { stays }] of chosen) {
    const stay = stays.find(
      (each) => isIn(each, name) && each.since <= max && (each.until > min || each.since >= min),
    );
    if (!stay) continue;
    const since = stay.since === 0 ? 'the start' : formatTime(stay.since);
    return `${id} was ${stay.state} from ${since}`;
  }
  return undefined;
}

export function judgeOrder(
  entry: Single,
  steps: readonly Happening[],
  history: History,
): string | undefined {
  // Every event that could end the steps so far is kept, since a delay may suit only a later one.
  let ends: WorldEvent[] | undefined;
  const overall = windowOf(entry, DEFAULT_TOLERANCE);
  for (const [index, written] of steps.entries()) {
    const step = { guard: written.becomes === undefined ? undefined : entry.guard, ...written };
    const window = windowOf(step, DEFAULT_TOLERANCE);
    const all = matching(step, history);
    const earlier = ends;
    ends = all
      .filter((event) => inRange(event.time, window) && inRange(event.time, overall))
      .filter((event) => earlier?.some((last) => follows(event, last, step)) ?? true);
    if (ends.length > 0) continue;
    const when = all.length === 0 ? 'never happened' : `happened at ${listTimes(all)}`;
    const before = earlier ? `; the step before it was at ${listTimes(earlier)}` : '';
    return `step ${index + 1}, ${formatValue(written)}, ${when}${before}`;
  }
  return undefined;
}

function follows(event: WorldEvent, last: WorldEvent, step: Happening): boolean {
  const { delay, tolerance = DEFAULT_TOLERANCE } = step;
  if (event.id <= last.id) return false;
  if (typeof delay !== 'number') return inRange(event.time - last.time, delay ?? {});
  return inRange(event.time - last.time, { min: delay - tolerance, max: delay + tolerance });
}
