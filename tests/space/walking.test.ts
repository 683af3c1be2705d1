import { describe, expect, it } from 'vitest';
import {
  closestApproach,
  gap,
  guard,
  HOUSE,
  many,
  pack,
  TICK,
  trailCrosses,
  trails,
  walker,
  wallWithGap,
  worldOf,
} from './support.ts';

const GATE = {
  id: 'gate',
  points: [
    [0, -0.5],
    [0, 0.5],
  ],
  open: true,
};

describe('one guard', () => {
  it('walks at his speed, and stops exactly at his goal', () => {
    const { a } = trails(worldOf({ guards: [walker('a', [0, 0], [14, 0])] }), 11);
    expect(a[300][0]).toBeCloseTo(5 * 1.4, 1);
    expect(a.at(-1)).toEqual([14, 0, 0]);
  });

  it('turns no faster than his rate, and does not walk backwards', () => {
    const world = worldOf({ guards: [walker('a', [0, 0], [-5, 0.1])] });
    let before = world.guard('a');
    for (let tick = 0; tick < 120; tick++) {
      world.step(TICK);
      const now = world.guard('a');
      expect(Math.abs(now.facing - before.facing)).toBeLessThanOrEqual(270 * TICK + 1e-6);
      if (gap(now.at, before.at) > 0) expect(now.facing).toBeGreaterThan(90);
      before = now;
    }
    expect(before.at[0]).toBeLessThan(-1);
  });

  it('is drawn between his last two ticks', () => {
    const world = worldOf({ guards: [walker('a', [0, 0], [14, 0])] });
    const { a } = trails(world, 1);
    world.step(TICK / 4);
    expect(world.pose('a').at[0]).toBeCloseTo(0.75 * a.at(-2)[0] + 0.25 * a.at(-1)[0], 9);
  });

  it('climbs a stair on its slope', () => {
    const { a } = trails(worldOf({ ...HOUSE, guards: [walker('a', [-3, 8], [12, 3, 4])] }), 25);
    const climbing = a.filter(([, , z]) => z > 0 && z < 4);
    expect(climbing.length).toBeGreaterThan(200);
    for (const [x, , z] of climbing) expect(z).toBeCloseTo(0.8 * x, 2);
    expect(a.at(-1)).toEqual([12, 3, 4]);
  });

  it('goes round water that he must keep off, even if it floods as he walks', () => {
    const regions = [{ id: 'creek', rect: [-2, -5, 2, 5] }];
    const world = worldOf({ regions, guards: [walker('a', [-8, 0], [8, 0])] });
    world.step(1);
    world.setFacts({ deep: true }, { in: 'creek' });
    const { a } = trails(world, 20);
    expect(a.filter((at) => world.factsAt(at).deep)).toEqual([]);
    expect(a.at(-1)).toEqual([8, 0, 0]);
  });

  it('finds another way when a door shuts ahead of him', () => {
    const walls = [
      {
        points: [
          [0, -6],
          [0, -0.5],
        ],
      },
      {
        points: [
          [0, 0.5],
          [0, 6],
        ],
      },
    ];
    const world = worldOf({ walls, doors: [GATE], guards: [walker('a', [-8, 0], [8, 0])] });
    world.step(3);
    world.setDoor('gate', false);
    const { a } = trails(world, 20);
    expect(
      trailCrosses(a, [
        [0, -6],
        [0, 6],
      ]),
    ).toBe(false);
    expect(a.at(-1)).toEqual([8, 0, 0]);
  });

  it('goes round a wall that an edit puts across his path', () => {
    const guards = [walker('a', [-8, 0], [8, 0])];
    const wall = [
      [0, -3],
      [0, 3],
    ];
    const world = worldOf({ guards });
    world.step(1);
    world.reload({ pack, level: worldOf({ guards, walls: [{ points: wall }] }).level });
    const { a } = trails(world, 15);
    expect(trailCrosses(a, wall)).toBe(false);
    expect(a.at(-1)).toEqual([8, 0, 0]);
  });

  it('goes as near as he can to a goal that is shut off', () => {
    const walls = [{ rect: [5, -3, 15, 3], solid: false }];
    const { a } = trails(worldOf({ walls, guards: [walker('a', [0, 0], [12, 2])] }), 20);
    expect(gap(a.at(-1), [12, 3.3])).toBeLessThan(0.1);
  });

  it('walks out of a block that he was put in', () => {
    const world = worldOf({
      walls: [{ rect: [-1, -1, 1, 1] }],
      guards: [walker('a', [-5, 5], [8, 0])],
    });
    world.placeGuard('a', [0.5, 0]);
    expect(trails(world, 12).a.at(-1)).toEqual([8, 0, 0]);
  });

  it('turns to a noise and holds his place at a height with no floor', () => {
    const world = worldOf({ guards: [guard('a', [0, 0, 5])] });
    world.sound('lock-pick', [0, 3.5, 5]);
    world.step(1);
    expect(world.guard('a').at).toEqual([0, 0, 5]);
    expect(world.guard('a').facing).toBeGreaterThan(30);
  });

  it('reaches a gong that hangs inside a pillar', () => {
    const world = worldOf({
      walls: [
        { rect: [9.5, 4.5, 10.5, 5.5] },
        {
          points: [
            [5, -3],
            [5, 8],
          ],
        },
      ],
      devices: [{ id: 'gong', kind: 'gong', at: [10, 5] }],
      guards: [guard('a', [0, 0])],
    });
    world.sound('latch-break', [-3, 0]);
    expect(world.step(12)).toContainEqual(
      expect.objectContaining({ type: 'signal', device: 'gong' }),
    );
  });
});

describe('several guards', () => {
  const corridor = [{ rect: [-3, -30, 3, -0.5] }, { rect: [-3, 0.5, 3, 30] }];

  it.each([
    ['in the open', []],
    ['in a doorway a metre wide', wallWithGap(1)],
    ['in a corridor a metre wide', corridor],
  ])('pass head-on %s', (_name, walls) => {
    const guards = [walker('a', [-6, 0], [6, 0]), walker('b', [6, 0], [-6, 0])];
    const paths = trails(worldOf({ walls, guards }), 11);
    expect([paths.a.at(-1), paths.b.at(-1)]).toEqual([
      [6, 0, 0],
      [-6, 0, 0],
    ]);
    expect(closestApproach(paths)).toBeGreaterThan(0.5);
  });

  it('get through one door in two crowds that meet', () => {
    const ends = (n) => [-7, 9].map((x) => [n % 2 ? x : -x, Math.floor(n / 2) - 5]);
    const guards = many(20, (n) => walker(`g${n}`, ...ends(n)));
    const paths = trails(worldOf({ walls: wallWithGap(1), guards }), 35);
    for (const [n, trail] of Object.values(paths).entries()) {
      expect(gap(trail.at(-1), ends(n)[1])).toBe(0);
      for (const { points } of wallWithGap(1)) expect(trailCrosses(trail, points)).toBe(false);
    }
    expect(closestApproach(paths)).toBeGreaterThan(0.3);
  });

  it('pass on a stair', () => {
    const guards = [walker('up', [-3, 0], [8, 0, 4]), walker('down', [8, 0, 4], [-3, 0])];
    const paths = trails(worldOf({ ...HOUSE, guards }), 15);
    expect([paths.up.at(-1), paths.down.at(-1)]).toEqual([
      [8, 0, 4],
      [-3, 0, 0],
    ]);
    expect(closestApproach(paths)).toBeGreaterThan(0.4);
  });

  it('settle round a goal that they share', () => {
    const guards = many(12, (n) => walker(`g${n}`, [-10 + (n % 4), Math.floor(n / 4)], [5, 0]));
    const world = worldOf({ guards });
    const paths = trails(world, 20);
    expect(closestApproach(paths)).toBeGreaterThan(0.4);
    for (const { at, gait } of world.guards()) {
      expect(gap(at, [5, 0])).toBeLessThan(2.5);
      expect(gait).toBeUndefined();
    }
  });

  it('walk round a sentry without moving him', () => {
    const paths = trails(
      worldOf({ guards: [walker('a', [-6, 0], [6, 0]), guard('sentry', [0, 0])] }),
      11,
    );
    expect(paths.sentry.every((at) => gap(at, [0, 0]) === 0)).toBe(true);
    expect(paths.a.at(-1)).toEqual([6, 0, 0]);
    expect(closestApproach(paths)).toBeGreaterThan(0.5);
  });

  it('go round the open side of a sentry who stands by a wall', () => {
    const guards = [walker('a', [6, -0.3], [-6, -0.3]), guard('sentry', [0, -0.5])];
    const paths = trails(
      worldOf({
        walls: [
          {
            points: [
              [-9, 0],
              [9, 0],
            ],
          },
        ],
        guards,
      }),
      11,
    );
    expect(paths.a.at(-1)).toEqual([-6, -0.3, 0]);
    expect(paths.sentry.every((at) => gap(at, [0, -0.5]) === 0)).toBe(true);
    expect(closestApproach(paths)).toBeGreaterThan(0.5);
  });

  it('get past a sentry in a doorway, who then takes his place again', () => {
    const guards = [walker('a', [-6, 0], [6, 0]), guard('sentry', [0, 0], { facing: 180 })];
    const world = worldOf({ walls: wallWithGap(1), guards });
    expect(trails(world, 15).a.at(-1)).toEqual([6, 0, 0]);
    expect(world.guard('sentry')).toMatchObject({ at: [0, 0, 0], facing: 180 });
  });

  it('walk straight through where someone stands on the floor above', () => {
    const guards = [walker('a', [6, 0], [14, 0]), guard('above', [10, 0, 4])];
    const { a } = trails(worldOf({ floors: HOUSE.floors, guards }), 7);
    expect(a.every(([, y]) => y === 0)).toBe(true);
    expect(a.at(-1)).toEqual([14, 0, 0]);
  });
});
