import fc from 'fast-check';
import { createWorld, type Level, restoreWorld, type World, type WorldEvent } from 'pengawal';
import { describe, expect, test } from 'vitest';
import { LEVELS, pack, shippedLevel } from './support.ts';

const apart = (a: readonly number[], b: readonly number[]) =>
  Math.hypot(...a.map((value, axis) => value - (b[axis] ?? 0)));

const ofType = (events: WorldEvent[], type: WorldEvent['type']) =>
  events.filter((event) => event.type === type);

/** Those who, over the next two minutes, never keep a post or pass two points of a route. */
function stuck(world: World) {
  const reached = new Map(world.guards().map(({ id }) => [id, new Set<string>()]));
  for (let step = 0; step < 240; step++) {
    expect(ofType(world.step(0.5), 'transition')).toEqual([]);
    for (const { id, at } of world.guards()) {
      const placed = world.level.guards.find((each) => each.id === id);
      const { route } = world.debug.mind(id);
      for (const point of route.filter((each) => apart(each, at) < 1))
        reached.get(id)?.add(`${point}`);
      const atPost = placed && apart(placed.at, at) < (placed.wander ?? 0) + 0.3;
      if (route.length === 0 && atPost) reached.delete(id);
    }
  }
  const present = world.guards().map(({ id }) => id);
  return [...reached]
    .filter(([id, points]) => points.size < 2 && present.includes(id))
    .map(([id]) => id);
}

/** Where a noise is sure to be heard: beside the first man of each zone who has ears. */
function noisyPlaces(level: Level) {
  const world = createWorld({ pack, level, seed: 1 });
  const listeners = world
    .guards()
    .filter(({ archetype }) => pack.archetypes[archetype]?.senses.hearing);
  return level.zones.flatMap(({ id }) => listeners.find(({ zone }) => zone === id) ?? []);
}

const levels = await Promise.all(LEVELS.map(shippedLevel));

describe.each(levels.map((level) => [level.id, level] as const))('%s', (_id, level) => {
  test('left alone, everyone goes about his duty, and nobody sees a player at the start', () => {
    const world = createWorld({ pack, level, seed: 1 });
    world.addIntruder({ id: 'hero', at: level.start ?? [Number.NaN, 0] });
    expect(stuck(world)).toEqual([]);
  });

  test.each(noisyPlaces(level))(
    'five minutes after a loud noise in $zone, all is as it was',
    ({ at }) => {
      const world = createWorld({ pack, level, seed: 1 });
      world.sound('melee', at);
      expect(ofType(world.step(60), 'alarm')).not.toEqual([]);
      expect(ofType(world.step(240), 'error')).toEqual([]);

      expect(world.alerts()).toEqual([]);
      for (const { id, state } of world.guards()) {
        const { claims, incident } = world.debug.mind(id);
        expect({ id, state, claims, incident }).toEqual({ id, state: 'unaware', claims: [] });
        expect(
          level.guards.map((placed) => placed.id),
          'reinforcements have gone',
        ).toContain(id);
      }
      expect(stuck(world)).toEqual([]);
    },
  );

  test('a save at any tick of a troubled minute plays on exactly', () => {
    const mischief = fc.record({
      ticks: fc.noBias(fc.integer({ min: 1, max: 600 })),
      near: fc.noBias(fc.nat(99)),
      deed: fc.constantFrom('kill', 'knock-out', 'attack', 'frighten', 'remove', 'distraction'),
      stays: fc.boolean(),
    });
    const playsOn = fc.property(fc.array(mischief, { minLength: 5, maxLength: 5 }), (script) => {
      const world = createWorld({ pack, level, seed: 7 });
      world.addIntruder({ id: 'hero', at: level.start ?? [Number.NaN, 0] });
      for (const { ticks, near, deed, stays } of script) {
        const twin = restoreWorld({ pack, level, save: JSON.parse(JSON.stringify(world.save())) });
        const guards = world.guards();
        const { id, at } = guards[near % guards.length] ?? expect.unreachable();
        const [events, twinEvents] = [world, twin].map((each) => {
          each.intruder('hero').update({ at: stays ? at : level.start, jump: true });
          each.intruder('hero').does(deed, { target: id });
          each.sound('latch-break', at);
          return each.step(ticks / 60);
        });
        expect(twinEvents).toEqual(events);
        expect(twin.save().hash).toBe(world.save().hash);
      }
    });
    fc.assert(playsOn, { seed: 1511, numRuns: 2 });
  });
});

test.each(['compromised', 'hostile', 'dark'])(
  'the garrison of a %s compound takes up its posts',
  async (corruption) => {
    const world = createWorld({ pack, level: await shippedLevel('gedung'), seed: 1 });
    world.setFacts({ corruption });
    world.step(90);
    expect(world.guards()).toHaveLength({ compromised: 9, hostile: 12, dark: 2 }[corruption] ?? 0);
    expect(stuck(world)).toEqual([]);
  },
);

test('the Citadel has three hard lines, and the game can warn of each', async () => {
  const world = createWorld({ pack, level: await shippedLevel('citadel'), seed: 1 });
  const thresholds = [
    [53, 56],
    [16, 77],
    [52, 77],
  ] as const;
  expect(thresholds.map((at) => world.distanceToFact(at, 'hardLine'))).toEqual([3, 3, 3]);
});

test('the named dead stay dead through a save and a restock, and the rest come back', async () => {
  const level = await shippedLevel('citadel');
  const before = createWorld({ pack, level, seed: 1 });
  const hero = before.addIntruder({ id: 'hero', at: [2, 94] });
  const victims = ['upper-gate', 'treasury-sentinel', 'garden-round'];
  for (const target of victims) hero.does('kill', { target });
  before.step(1);
  hero.update({ at: [2, 2], jump: true });
  before.step(1);

  const world = restoreWorld({ pack, level, save: JSON.parse(JSON.stringify(before.save())) });
  world.step(300);
  world.intruder('hero').update({ at: [2, 94], jump: true });
  world.step(0.1);
  expect(victims.map((id) => world.guard(id).health)).toEqual(['dead', 'dead', 'well']);
  expect(world.factsAt([16, 90]).hardLine).toBe(false);
});
