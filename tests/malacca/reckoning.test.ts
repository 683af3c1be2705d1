import fc from 'fast-check';
import { buildLevel, createWorld, type World } from 'pengawal';
import { expect, test } from 'vitest';
import {
  RADII,
  ROSTER,
  reckonHearing,
  reckonSight,
  type Situation,
  type Times,
} from './reckoning.ts';
import { pack } from './support.ts';

/** Evenly spread, and half a step off every threshold, so that rounding decides nothing. */
const between = (from: number, to: number) =>
  fc.noBias(fc.integer({ min: from * 1000, max: to * 1000 })).map((n) => (n + 0.37) / 1000);
const keyOf = <T extends object>(table: T) =>
  fc.constantFrom(...(Object.keys(table) as (keyof T)[]));
const seldom = fc.constantFrom(false, false, false, true);

const situations = (farthest: number, widest: number) =>
  fc.record({
    archetype: keyOf(ROSTER),
    corruption: fc.constantFrom('active' as const, 'compromised' as const, 'hostile' as const),
    alert: seldom,
    distance: between(1.6, farthest),
    angle: between(-widest, widest),
    height: fc.constantFrom(0, 0, 0, 1.9, 2, 3.5),
    lamp: seldom,
    facts: fc.record({
      night: seldom,
      dark: seldom,
      crowd: seldom,
      water: seldom,
      rain: seldom,
      confined: seldom,
    }),
    x: between(-20, 20),
    y: between(-20, 20),
    facing: between(0, 360),
  });

/** The facts hold only round the mark, and corruption only round the guard. */
function stage(situation: Situation & { x: number; y: number; facing: number }) {
  const { archetype, corruption, distance, angle, height, facts, x, y, facing } = situation;
  const turn = ((facing + angle) * Math.PI) / 180;
  const mark: [number, number, number] = [
    x + distance * Math.cos(turn),
    y + distance * Math.sin(turn),
    height,
  ];
  const round = (x: number, y: number): [number, number, number, number] => [
    x - 0.5,
    y - 0.5,
    x + 0.5,
    y + 0.5,
  ];
  const level = buildLevel(
    {
      bounds: [-70, -70, 70, 70],
      regions: [
        { rect: round(x, y), facts: { corruption } },
        { rect: round(mark[0], mark[1]), facts },
      ],
      lights: situation.lamp ? [{ at: mark, radius: 1 }] : [],
      guards: [{ id: 'guard', archetype, at: [x, y], facing }],
    },
    pack,
  );
  const world = createWorld({ pack, level, seed: 1 });
  if (situation.alert) world.alert('level');
  return { world, mark };
}

function expectTimes(world: World, seconds: number, times: Times) {
  const seen = world.step(seconds).flatMap((event) => (event.type === 'transition' ? [event] : []));
  expect(seen.map(({ awareness }) => awareness)).toEqual(Object.keys(times));
  for (const [index, time] of Object.values(times).entries()) {
    expect(Math.abs((seen[index]?.time ?? Infinity) - time)).toBeLessThan(0.05);
  }
}

test('what a guard sees, and when he reacts, agrees with the tables', () => {
  const outcomes = new Set<string>();
  const agrees = fc.property(situations(23, 75), (situation) => {
    const { world, mark } = stage(situation);
    const times = reckonSight(situation);
    world.addIntruder({ id: 'hero', at: mark });
    expectTimes(world, 12, times);
    outcomes.add(Object.keys(times).join());
  });
  fc.assert(agrees, { seed: 1511, numRuns: 300 });
  // Unseen, and then seen with and without an alert, by those who will fight and those who will not.
  expect(outcomes.size).toBe(5);
});

test('what a guard hears agrees with the tables', () => {
  const outcomes = new Set<string>();
  const reach = between(0.4, 2);
  const agrees = fc.property(situations(2, 180), keyOf(RADII), reach, (drawn, sound, share) => {
    const situation = { ...drawn, distance: Math.max(1.6, RADII[sound] * share + 0.0001) };
    const { world, mark } = stage(situation);
    const times = reckonHearing(sound, situation);
    world.sound(sound, mark);
    expectTimes(world, 0.1, times);
    outcomes.add(Object.keys(times).join());
  });
  fc.assert(agrees, { seed: 1511, numRuns: 300 });
  expect(outcomes.size).toBe(3);
});
