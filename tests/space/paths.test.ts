import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { HOUSE, lengthOf, many, trailCrosses, wallWithGap, worldOf } from './support.ts';

describe('paths', () => {
  it('are one straight leg across open ground', () => {
    expect(worldOf({}).findPath([-20, 3], [25, -7])).toEqual([[25, -7, 0]]);
  });

  it('go round the nearer end of a wall', () => {
    const wall = [
      [0, -2],
      [0, 10],
    ];
    const path = [[-5, 0], ...worldOf({ walls: [{ points: wall }] }).findPath([-5, 0], [5, 0])];
    expect(trailCrosses(path, wall)).toBe(false);
    expect(lengthOf(path)).toBeLessThan(1.05 * 2 * Math.hypot(5, 2));
  });

  it.each([
    [1, true],
    [0.7, true],
    [0.5, false],
  ])('through a gap of %s m: %s', (width, passes) => {
    const path = worldOf({ walls: wallWithGap(width) }).findPath([-5, 8], [5, 8]);
    expect(path !== undefined).toBe(passes);
  });

  it('use a door only while it is open', () => {
    const door = {
      id: 'gate',
      points: [
        [0, -0.5],
        [0, 0.5],
      ],
    };
    const world = worldOf({ walls: wallWithGap(1), doors: [door] });
    const found = [false, true, false].map((open) => {
      world.setDoor('gate', open);
      return world.findPath([-5, 8], [5, 8]) !== undefined;
    });
    expect(found).toEqual([false, true, false]);
  });

  it('go through a curtain, and under a beam', () => {
    const across = [
      [0, -30],
      [0, 30],
    ];
    const walls = [
      { points: across, blocks: { walking: false } },
      { points: across, base: 2, height: 1 },
    ];
    expect(worldOf({ walls }).findPath([-5, 0], [5, 0])).toEqual([[5, 0, 0]]);
  });

  it('reach a point against a wall, and not one inside a block', () => {
    const world = worldOf({ walls: [{ rect: [0, 0, 4, 4] }] });
    expect(world.findPath([-5, 2], [4.1, 2]).at(-1)).toEqual([4.1, 2, 0]);
    expect(world.findPath([-5, 2], [2, 2])).toBeUndefined();
  });

  it('climb to a roof by its stair, and not without one', () => {
    const path = worldOf(HOUSE).findPath([20, 0], [12, 3, 4]);
    expect(path.filter(([x]) => x === 0 || x === 5).map(([x, , z]) => [x, z])).toEqual([
      [0, 0],
      [5, 4],
    ]);
    expect(worldOf({ ...HOUSE, stairs: [] }).findPath([20, 0], [12, 3, 4])).toBeUndefined();
  });

  it('go down a stairwell into a cellar', () => {
    const world = worldOf({
      floors: [{ rect: [0, -6, 12, 6], height: -3 }],
      stairs: [{ from: [2, 0, 0], to: [7, 0, -3] }],
    });
    expect(world.findPath([10, 4], [1, 4, -3]).at(-1)).toEqual([1, 4, -3]);
  });

  it('step on to a low jetty with no stair', () => {
    const world = worldOf({ floors: [{ rect: [0, 0, 9, 3], height: 0.3 }] });
    expect(world.findPath([-3, 1], [5, 1, 0.3])).toEqual([[5, 1, 0.3]]);
  });

  it('exist on a grid exactly when a search by cells finds one, and are hardly longer', () => {
    const size = 24;
    const cell = fc.nat(size * size - 1);
    const centre = (index) => [(index % size) + 0.5, Math.floor(index / size) + 0.5];
    const grids = fc.uniqueArray(cell, { minLength: 60, maxLength: 240, size: 'max' });

    fc.assert(
      fc.property(grids, ([start, ...rest]) => {
        const goals = rest.splice(0, 10);
        const blocked = new Set(rest);
        const walls = rest
          .map(centre)
          .map(([x, y]) => ({ rect: [x - 0.5, y - 0.5, x + 0.5, y + 0.5] }));
        const world = worldOf({ bounds: [0, 0, size, size], walls });

        const steps = new Map([[start, 0]]);
        for (const [at, count] of steps) {
          const across = [-1, 1].filter(
            (way) => (at % size) + way >= 0 && (at % size) + way < size,
          );
          for (const next of [...across, -size, size].map((way) => at + way)) {
            const isNew = next >= 0 && next < size * size && !blocked.has(next) && !steps.has(next);
            if (isNew) steps.set(next, count + 1);
          }
        }
        for (const goal of goals) {
          const path = world.findPath(centre(start), centre(goal));
          expect(path !== undefined).toBe(steps.has(goal));
          if (path) expect(lengthOf([centre(start), ...path])).toBeLessThan(1.1 * steps.get(goal));
        }
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it('are the same whatever was asked before', () => {
    const corner = (n) => [-28 + 6 * Math.floor(n / 10), -28 + 6 * (n % 10)];
    const walls = many(100, corner).map(([x, y]) => ({ rect: [x, y, x + 3, y + 3] }));
    const trips = many(12, (n) => [
      [-29, -29 + 5 * n],
      [30 - 6 * (n % 3), 30 - 5 * n],
    ]);
    const used = worldOf({ walls });
    const backwards = trips
      .toReversed()
      .map(([from, to]) => used.findPath(from, to))
      .reverse();
    expect(backwards.filter(Boolean).length).toBeGreaterThan(6);
    expect(backwards).toEqual(trips.map(([from, to]) => worldOf({ walls }).findPath(from, to)));
  });
});
