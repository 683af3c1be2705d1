import { buildLevel, type Level, type Pack, type WrittenLevel } from 'pengawal';
import { findRoute, type NoRoute, type RouteReport, type UnseenRoute } from 'pengawal/analysis';
import { loadPack } from 'pengawal/node';
import { playScenario } from 'pengawal/scenario';
import { expect } from 'vitest';

export const malacca = await loadPack('malacca');
export const shogun = await loadPack('shogun');

/** A palace guard: 100° and 16 m, of which the last 4 m take 3.5 s. He hears a walk at 10 m. */
export function sentry(at: number[], facing: number, more = {}) {
  return { id: 'sentry', archetype: 'pengawal-istana', at, facing, ...more };
}

export function levelOf(written: object, pack = malacca) {
  return { pack, level: buildLevel(written as WrittenLevel, pack) };
}

/** A corridor along y = 0, 2 m wide, with a side passage up which a guard can stand. */
export function corridor(guard: object, passage = 2, more = {}) {
  return {
    bounds: [-12, -1, 12, 17],
    walls: [{ rect: [-12, 1, -passage / 2, 17] }, { rect: [passage / 2, 1, 12, 17] }],
    start: [-10, 0],
    goal: [10, 0],
    guards: [guard],
    ...more,
  };
}

/** He watches the corridor for 12 s, and then turns his back for a while. */
export function turnsAwayFor(seconds: number) {
  const route = [
    { at: [0, 5], pause: 12, facing: 270 },
    { at: [0, 5], pause: seconds, facing: 90 },
  ];
  return sentry([0, 5], 270, { route });
}

/** Plays a route afresh, and checks by the events alone that it was an honest one. */
export function expectUnseen(report: RouteReport, { pack, level }: { pack: Pack; level: Level }) {
  expect(report).toMatchObject({ found: true });
  const route = report as UnseenRoute;
  const { events, world, passed } = playScenario({ scenario: route.scenario, pack, level });
  expect(
    events.filter((each) => each.type === 'transition' && each.awareness !== 'unaware'),
  ).toEqual([]);
  const [x, y, z] = world.intruders()[0].at;
  expect(Math.hypot(x - route.to[0], y - route.to[1], z - route.to[2])).toBeLessThan(0.1);
  for (const { time: _time, intruder: _intruder, moveTo: _to, ...rest } of route.scenario.script) {
    expect([{}, { set: { gait: 'walk' } }, { set: { gait: 'crouch' } }]).toContainEqual(rest);
  }
  expect(passed).toBe(true);
  return route;
}

export async function routeThrough(written: object, options = {}, pack = malacca) {
  const setting = levelOf(written, pack);
  return expectUnseen(await findRoute({ ...setting, ...options }), setting);
}

export async function noRouteThrough(written: object, options = {}, pack = malacca) {
  const report = await findRoute({ ...levelOf(written, pack), ...options });
  expect(report.found).toBe(false);
  return report as NoRoute;
}
