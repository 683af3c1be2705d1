import { restoreWorld } from 'pengawal';
import { createWorld as createWithoutPaths } from 'pengawal/core';
import { describe, expect, it } from 'vitest';
import { guard, TICK, trailCrosses, trails, walker, worldOf } from './support.ts';

const WALL = [
  [0, -4],
  [0, 4],
];
const GAME_MOVES = { hooks: { movement: 'game' } };
const moves = (events) => events.filter(({ type, kind }) => type === 'order' && kind === 'move');
const patrol = (options) =>
  worldOf(
    {
      walls: [{ points: WALL }],
      guards: [
        guard('a', [-5, 0], {
          route: [
            [5, 0],
            [5, 9],
          ],
        }),
      ],
    },
    options,
  );

describe('a game that moves the guards', () => {
  it('is given a path round walls, and nobody moves until it moves him', () => {
    const world = patrol(GAME_MOVES);
    const orders = moves(world.step(2));
    expect(orders).toMatchObject([{ guard: 'a', to: [5, 0, 0], gait: 'walk', speed: 1.4 }]);
    expect(trailCrosses([[-5, 0], ...orders[0].path], WALL)).toBe(false);
    expect(world.guard('a').at).toEqual([-5, 0, 0]);
  });

  it('gets the next order once it answers, and a stale answer changes nothing', () => {
    const world = patrol(GAME_MOVES);
    const [{ order }] = moves(world.step(1));
    world.placeGuard('a', [5, 0]);
    world.answer(order, 'arrived');
    expect(moves(world.step(1))).toMatchObject([{ to: [5, 9, 0] }]);
    world.answer(order, 'arrived');
    expect(moves(world.step(1))).toEqual([]);
  });

  it('is given an open order again after a restore, from where he has got to', () => {
    const world = patrol(GAME_MOVES);
    const [{ order }] = moves(world.step(1));
    world.placeGuard('a', [3, -2]);
    const save = JSON.parse(JSON.stringify(world.save()));
    const again = restoreWorld({ pack: world.pack, level: world.level, save, ...GAME_MOVES });
    expect(moves(again.step(TICK))).toMatchObject([{ order, to: [5, 0, 0], path: [[5, 0, 0]] }]);
  });

  it('is given the goal alone when it has left our navigation out', () => {
    const { pack, level } = patrol();
    const [order] = moves(createWithoutPaths({ pack, level, ...GAME_MOVES }).step(1));
    expect([order.to, order.path]).toEqual([[5, 0, 0], undefined]);
  });

  it('has its guards sense from wherever it puts them', () => {
    const world = patrol(GAME_MOVES);
    world.step(1);
    world.placeGuard('a', [25, 25]);
    expect(world.previewSound('lock-pick', [24, 24]).hearers).toMatchObject([{ guard: 'a' }]);
  });
});

describe('a game that finds the paths', () => {
  it('has them followed, with no navigation of ours in the world', () => {
    const { pack, level } = worldOf({ guards: [walker('a', [0, 0], [6, 0])] });
    const path = (_from, to) => [[3, 4], to];
    const { a } = trails(createWithoutPaths({ pack, level, hooks: { path } }), 10);
    expect(a).toContainEqual([3, 4, 0]);
    expect(a.at(-1)).toEqual([6, 0, 0]);
  });

  it('may lead guards up to heights that the level does not describe', () => {
    const hooks = { path: (_from, to) => [[2, 0, 0], [5, 0, 3], to] };
    const world = worldOf({ guards: [walker('a', [0, 0], [8, 0, 3])] }, { hooks });
    expect(trails(world, 10).a.at(-1)).toEqual([8, 0, 3]);
  });

  it('leaves a guard where he is when it has none', () => {
    const world = worldOf(
      { guards: [walker('a', [0, 0], [6, 0])] },
      { hooks: { path: () => undefined } },
    );
    expect(trails(world, 3).a.at(-1)).toEqual([0, 0, 0]);
  });
});
