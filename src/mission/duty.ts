import { type Facts, matches } from '../model/facts.ts';
import type { PlacedGuard, Waypoint } from '../model/level.ts';
import { toTicks } from '../model/time.ts';
import type { Guard } from './guard.ts';
import type { Mission } from './mission.ts';

export function shouldServe({ pack, space }: Mission, placed: PlacedGuard): boolean {
  const when = placed.when ?? pack.archetypes[placed.archetype]?.when;
  return !when || matches(when, space.groundFactsAt(placed.at));
}

export function isDismissed({ mission, placed, state }: Guard): boolean {
  if (state.sentBy !== undefined) return !mission.pack.alarm.reinforcementsStay;
  return !shouldServe(mission, placed);
}

export function listExpected(mission: Mission): void {
  const { level, guards, state } = mission;
  mission.expected = level.guards.filter(
    (placed) =>
      !guards.has(placed.id) &&
      !state.gone.some(({ id }) => id === placed.id) &&
      shouldServe(mission, placed),
  );
}

/** Which of his `routes` is in force, or -1 for his plain `route`. */
function routeNumber({ placed, facts }: Guard): number {
  return placed.routes.findIndex(({ when }) => matches(when, facts));
}

export function routeName(guard: Guard): string {
  return `route ${routeNumber(guard) + 1}`;
}

export function routeOf(guard: Guard): Waypoint[] {
  const { route, routes } = guard.placed;
  return routes.length === 0 ? route : (routes[routeNumber(guard)]?.route ?? route);
}

/** Changes facts, and lets the guards whom that concerns know. */
export function setFacts(mission: Mission, facts: Facts, area?: string): void {
  const { space } = mission;
  const version = space.factsVersion;
  space.setFacts(facts, area);
  if (space.factsVersion === version) return;

  const inZone = mission.level.zones.some(({ id }) => id === area);
  for (const guard of mission.guards.values()) {
    if (inZone && guard.zone !== area) continue;
    const route = routeNumber(guard);
    if (!guard.readFacts()) continue;
    if (routeNumber(guard) !== route) guard.state.waypoint = 0;
    guard.mind.wake();
    if (guard.mind.chart.heeds('factsChanged')) {
      const changes = Object.entries(facts).map(([name, value]) => `${name} became ${value}`);
      mission.mail(guard, { stimulus: 'factsChanged', because: changes.join(', ') });
    }
  }
  listExpected(mission);
}

function shiftAt({ level }: Mission, tick: number): string | undefined {
  const lengthOf = ({ lasts }: { lasts: number }): number => Math.max(1, toTicks(lasts));
  let left = tick % level.shifts.reduce((sum, shift) => sum + lengthOf(shift), 0);
  for (const shift of level.shifts) {
    left -= lengthOf(shift);
    if (left < 0) return shift.id;
  }
  return undefined;
}

export function startShift(mission: Mission): void {
  const shift = shiftAt(mission, mission.tick);
  if (shift !== undefined) setFacts(mission, { shift });
}

export function changeShift(mission: Mission): void {
  if (shiftAt(mission, mission.tick) !== shiftAt(mission, mission.tick - 1)) startShift(mission);
}
