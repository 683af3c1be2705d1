import { distance, type PointLike, turnBetween } from '../geometry/point.ts';
import type { GuardView, IntruderView } from '../model/views.ts';
import { ANY_GUARD } from '../model/written/scenario/kinds.ts';
import type { World } from '../world/api.ts';
import { fits, inRange, isNear } from './compare.ts';
import { formatPoint, formatValue, round } from './format.ts';
import { isChosen, type Single } from './happenings.ts';
import { isIn } from './history.ts';

const FACING_SLACK = 5;
const METER_SLACK = 0.02;

/** How the world differs from an expectation now, or `undefined` if it does not. */
export function checkNow(entry: Single, world: World): string | undefined {
  if (entry.beatable !== undefined) return 'that needs `judgeBeatable` from pengawal/analysis';
  if (entry.ledger) return differ('the ledger', world.ledger(), entry.ledger);
  if (entry.facts) return differ('that place', world.factsAt(entry.at ?? [0, 0]), entry.facts);
  if (entry.alerts) {
    const zones = world.alerts().map(({ zone }) => zone);
    return differ('the level', { alerts: zones.sort() }, { alerts: entry.alerts.toSorted() });
  }
  if (entry.light) {
    const light = world.lights().find(({ id }) => id === entry.light);
    return differ(entry.light, light ?? {}, { lit: entry.lit });
  }
  if (entry.door)
    return differ(entry.door, { open: world.isOpen(entry.door) }, { open: entry.open });
  if (entry.things) {
    const things = world.things().filter(({ kind }) => kind === entry.things);
    return checkCount(entry, things);
  }
  if (entry.guards) {
    const guards = world.guards().filter(({ awareness }) => awareness !== 'none');
    const wanted = guards.filter(({ archetype }) =>
      [ANY_GUARD, archetype].includes(entry.guards ?? ''),
    );
    return checkCount(entry, wanted);
  }
  if (entry.intruder) {
    const found = world.intruders().filter(({ id }) => id === entry.intruder);
    return checkEach(entry, found, (intruder) => checkBody(entry, intruder, world));
  }
  const found = world.guards().filter(({ id, archetype }) => isChosen(entry, id, archetype));
  return checkEach(entry, found, (guard) => checkGuard(entry, guard, world));
}

function differ(subject: string, actual: object, wanted: object | undefined): string | undefined {
  for (const [key, value] of Object.entries(wanted ?? {})) {
    const found = Reflect.get(actual, key);
    if (!fits(found, value)) return `${subject} had ${key}: ${formatValue(found)}`;
  }
  return undefined;
}

function checkCount(entry: Single, items: readonly { at: PointLike }[]): string | undefined {
  const { length } = items
    .filter((item) => fits(item, entry.with))
    .filter((item) => !entry.at || isNear(item.at, entry.at, entry.within));
  if (fits(length, entry.count ?? { min: 1 })) return undefined;
  return length === 1 ? 'there was 1' : `there were ${length}`;
}

function checkEach<Someone extends { id: string }>(
  entry: Single,
  found: readonly Someone[],
  check: (someone: Someone) => string | undefined,
): string | undefined {
  const [first] = found;
  if (entry.present === false) return first && `${first.id} was in the level`;
  return first ? found.map(check).find(Boolean) : 'he was not in the level';
}

function checkBody(
  entry: Single,
  body: GuardView | IntruderView,
  world: World,
): string | undefined {
  if (entry.at && !isNear(body.at, entry.at, entry.within)) {
    return `${body.id} was at ${formatPoint(body.at)}`;
  }
  if (entry.distance) {
    const { to } = entry.distance;
    const isHim = ({ id }: { id: string }): boolean => id === to;
    const other =
      typeof to === 'string'
        ? (world.intruders().find(isHim) ?? world.guards().find(isHim))?.at
        : to;
    if (!other) return `${to} was not in the level`;
    const gap = distance(body.at, other);
    if (!inRange(gap, entry.distance))
      return `${body.id} was ${round(gap)} m from ${formatValue(to)}`;
  }
  return differ(body.id, body, entry.with);
}

function checkGuard(entry: Single, guard: GuardView, world: World): string | undefined {
  if (entry.is !== undefined && !isIn(guard, entry.is)) return `${guard.id} was ${guard.state}`;
  const turn = Math.abs(turnBetween(guard.facing, entry.facing ?? guard.facing));
  if (!inRange(turn, { max: entry.facingWithin ?? FACING_SLACK })) {
    return `${guard.id} faced ${round(guard.facing, 1)}°`;
  }
  return checkBody(entry, guard, world) ?? checkMind(entry, guard.id, world);
}

function checkMind(entry: Single, guard: string, world: World): string | undefined {
  if (!entry.meters && !entry.memory && !entry.numbers) return undefined;
  const mind = world.debug.mind(guard);
  for (const [name, wanted] of Object.entries(entry.meters ?? {})) {
    const levels = mind.meters.filter((meter) => meter.name === name).map(({ level }) => level);
    const level = Math.max(0, ...levels);
    const range =
      typeof wanted === 'number'
        ? { min: wanted - METER_SLACK, max: wanted + METER_SLACK }
        : wanted;
    if (!inRange(level, range)) return `${guard}'s ${name} was ${round(level, 3)}`;
  }
  return (
    differ(`${guard}'s memory`, mind.memory, entry.memory) ??
    differ(guard, mind.numbers, entry.numbers)
  );
}
