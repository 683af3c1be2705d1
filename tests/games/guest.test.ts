import { buildLevel, createWorld, distance, restoreWorld } from 'pengawal';
import { createWorld as createCoreWorld } from 'pengawal/core';
import { loadPack } from 'pengawal/node';
import { describe, expect, it } from 'vitest';

const pack = await loadPack('malacca');
const archetype = 'pengawal-istana';
const levelWith = (guard = {}, more = {}) =>
  buildLevel(
    { bounds: [-30, -30, 30, 30], guards: [{ id: 'a', archetype, at: [0, 0], ...guard }], ...more },
    pack,
  );
const sentry = levelWith();
const patrol = levelWith({
  route: [
    [0, 0],
    [10, 0],
    [10, 10],
  ],
});
const run = (world, frames: number, dt = 1 / 60) =>
  Array.from({ length: frames }, () => world.step(dt)).flat();
const moves = (events) => events.filter(({ type, kind }) => type === 'order' && kind === 'move');

describe('a game that moves the guards', () => {
  const hooks = { movement: 'game' } as const;

  /** Carries out every order at once, and gives the places that he was sent to. */
  function obey(world, seconds: number) {
    const sentTo = [];
    for (let tick = 0; tick < seconds * 60; tick++) {
      for (const order of world.step(1 / 60).filter(({ type }) => type === 'order')) {
        if (order.kind === 'move') sentTo.push(order.to.slice(0, 2).join());
        if (order.kind === 'move') world.placeGuard(order.guard, order.to);
        world.answer(order.order, 'arrived');
      }
    }
    return sentTo;
  }

  it('is given each leg of a patrol in turn', () => {
    expect(obey(createWorld({ pack, level: patrol, hooks }), 1).join(' ')).toContain(
      '10,0 10,10 0,0 10,0',
    );
  });

  it('keeps a guard where it put him until it answers, and a stale answer does nothing', () => {
    const world = createWorld({
      pack,
      level: levelWith({
        route: [
          [10, 0],
          [10, 10],
        ],
      }),
      hooks,
    });
    const [order, ...others] = moves(run(world, 120));
    expect(others).toEqual([]);
    world.answer(order.order + 99, 'arrived');
    expect(moves(run(world, 10))).toEqual([]);
    expect(world.guard('a').at).toEqual([0, 0, 0]);
  });

  it('is given an open order again after a restore', () => {
    const level = levelWith({
      route: [
        [10, 0],
        [10, 10],
      ],
    });
    const world = createWorld({ pack, level, hooks });
    const [{ order, to }] = moves(run(world, 30));
    const again = restoreWorld({
      pack,
      level,
      hooks,
      save: JSON.parse(JSON.stringify(world.save())),
    });
    expect(moves(run(again, 2))).toMatchObject([{ order, to }]);
  });

  it('can fail an order, and the patrol goes on', () => {
    const world = createWorld({
      pack,
      level: levelWith({
        route: [
          [10, 0],
          [10, 10],
        ],
      }),
      hooks,
    });
    world.answer(moves(run(world, 30))[0].order, 'failed');
    expect(obey(world, 10)).toContain('10,10');
  });
});

describe("a game's own rays", () => {
  const awarenessWith = (level, ray) => {
    const world = createWorld({ pack, level, hooks: { ray } });
    world.addIntruder({ id: 'hero', at: [8, 0] });
    run(world, 10);
    return world.guard('a').awareness;
  };

  it('hide an intruder behind what the level knows nothing of', () => {
    expect(awarenessWith(sentry, () => 4)).toBe('unaware');
  });

  it("replace the level's walls", () => {
    const walled = levelWith({}, { walls: [{ rect: [4, -2, 5, 2] }] });
    expect(awarenessWith(walled, undefined)).toBe('unaware');
    expect(awarenessWith(walled, () => Infinity)).toBe('curious');
  });

  it('may throw without stopping the world', () => {
    const cause = new Error('no physics yet');
    const ray = () => {
      throw cause;
    };
    const world = createWorld({ pack, level: sentry, hooks: { ray }, units: { perMetre: 2 } });
    world.addIntruder({ id: 'hero', at: [8, 0] });
    expect(run(world, 10).find(({ type }) => type === 'error').cause).toBe(cause);
    expect(world.tick).toBe(10);
  });
});

it.each([
  ['pengawal', createWorld],
  ['pengawal/core', createCoreWorld],
])("walks a game's own paths with %s", (_, create) => {
  const path = (from, to) => [[(from[0] + to[0]) / 2, -6], to];
  const world = create({
    pack,
    level: levelWith({
      route: [
        [10, 0],
        [0, 0],
      ],
    }),
    hooks: { path },
  });
  const trail = Array.from({ length: 900 }, () => world.step(1 / 60) && world.guard('a').at);
  for (const point of [
    [5, -6],
    [10, 0],
  ]) {
    expect(Math.min(...trail.map((at) => distance(at, point)))).toBeLessThan(0.6);
  }
});

describe("a game's clock", () => {
  const chase = () => {
    const world = createWorld({ pack, level: patrol });
    world.addIntruder({ id: 'hero', at: [10, 20] });
    return world;
  };
  const steady = run(chase(), 1800);

  it('has a chase to compare with', () => {
    expect(steady.some(({ awareness }) => awareness === 'combat')).toBe(true);
  });

  it('changes nothing while paused', () => {
    const world = chase();
    const before = run(world, 900);
    const { hash } = world.save();
    expect(run(world, 100, 0)).toEqual([]);
    expect(world.save().hash).toBe(hash);
    expect([...before, ...run(world, 900)]).toEqual(steady);
  });

  it('plays the same in slow motion', () => {
    expect(run(chase(), 18_000, 1 / 600)).toEqual(steady);
  });

  it('draws smoothly between ticks in slow motion', () => {
    const world = createWorld({ pack, level: patrol });
    run(world, 120);
    const places = Array.from({ length: 40 }, () => world.step(1 / 600) && world.pose('a').at[0]);
    for (let frame = 1; frame < places.length; frame++) {
      expect(places[frame] - places[frame - 1]).toBeCloseTo(1.4 / 600, 5);
    }
  });

  it('catches up exactly after 30 s in a background tab', () => {
    expect(chase().step(30)).toEqual(steady);
  });

  it('drops the stall instead, given maxStep', () => {
    const world = createWorld({ pack, level: patrol, maxStep: 0.25 });
    world.step(30);
    expect(world.time).toBeCloseTo(0.25);
  });
});

describe('in play', () => {
  it('a new guard sees, and a removed one is gone', () => {
    const world = createWorld({ pack, level: sentry });
    world.addIntruder({ id: 'hero', at: [-8, 0] });
    run(world, 60);
    world.addGuard({ id: 'b', archetype, at: [-16, 0] });
    run(world, 60);
    expect(world.guard('b')).toMatchObject({ awareness: 'curious', suspect: 'hero' });
    expect(world.guard('b').meter).toBeCloseTo(1 / 3, 1);

    world.removeGuard('b');
    expect(run(world, 600).filter(({ type }) => type === 'transition')).toEqual([]);
    expect(world.guards().map(({ id }) => id)).toEqual(['a']);
  });

  it('an intruder can be removed in mid-fight, and his id used again', () => {
    const world = createWorld({ pack, level: sentry });
    world.addIntruder({ id: 'hero', at: [3, 0] });
    expect(run(world, 600).some(({ type }) => type === 'attack')).toBe(true);
    world.removeIntruder('hero');
    expect(run(world, 600).filter(({ type }) => type === 'attack' || type === 'error')).toEqual([]);
    expect(world.addIntruder({ id: 'hero', at: [-25, -25] }).at).toEqual([-25, -25, 0]);
  });
});
