import fc from 'fast-check';
import { defineSense, distance } from 'pengawal';
import { describeRoute, findRoute, withFacts } from 'pengawal/analysis';
import { describe, expect, test } from 'vitest';
import {
  corridor,
  expectUnseen,
  levelOf,
  malacca,
  noRouteThrough,
  routeThrough,
  sentry,
  shogun,
  turnsAwayFor,
} from './support.ts';

const FIELD = { bounds: [-20, -20, 20, 20], start: [-14, 0], goal: [14, 0] };

describe('a level that can be beaten', () => {
  test('with no guards is crossed in a straight walk', async () => {
    const route = await routeThrough(FIELD);
    expect(route.stretches).toHaveLength(1);
    expect(route.seconds).toBeGreaterThanOrEqual(28 / 1.4);
    expect(route.seconds).toBeLessThan(20.5);
    expect(route.tightest).toBeUndefined();
  });

  test('needs no step when the start is the goal', async () => {
    expect(await routeThrough(FIELD, { to: [-14, 0] })).toMatchObject({
      seconds: 0,
      stretches: [],
    });
  });

  test.each([1, 0.7])('is crossed by a gap of %s m that lies off the grid', async (gap) => {
    const walls = [{ rect: [-1, -20, 1, 7.13] }, { rect: [-1, 7.13 + gap, 1, 20] }];
    const route = await routeThrough({ ...FIELD, walls, guards: [sentry([3, 10], 90)] });
    expect(route.metres).toBeGreaterThan(2 * Math.hypot(13, 7));
  });

  test('is crept through within earshot, and walked beyond it', async () => {
    const { stretches } = await routeThrough(
      corridor(sentry([0, 3], 90), 2, { start: [-11.9, 0] }),
    );
    const near = stretches.filter(({ from, to }) => from[0] < 9 && to[0] > -9);
    expect(new Set(near.map(({ gait }) => gait))).toEqual(new Set(['crouch']));
  });

  // The stretch in view is 2.15 m, or 2.7 s at a crouch. He looks away for 0.3 s more than his pause.
  test('has its one narrow window found', async () => {
    const route = await routeThrough(corridor(turnsAwayFor(3.2)));
    expect(route.seconds).toBeGreaterThan(12 + 9 / 1.4);
    expect(route.tightest).toMatchObject({ guard: 'sentry' });
  });

  test('is crossed in the edge of a cone, for less than the edge takes to fill', async () => {
    const { tightest } = await routeThrough(corridor(sentry([0, 14], 270)));
    // A little over 2 m in view, at 1.4 m/s, against 3.5 s.
    expect(tightest).toMatchObject({ kind: 'meter', guard: 'sentry', meter: 'window' });
    expect(tightest.kind === 'meter' && tightest.secondsToSpare).toBeCloseTo(2, 0);
  });

  test('is left in time from a start in the edge of a cone', async () => {
    await routeThrough({ ...FIELD, guards: [sentry([1, 0], 180)] });
  });

  test('is crossed overhead, by its stairs', async () => {
    const gallery = {
      bounds: [-16, -2, 16, 9],
      walls: [{ rect: [-16, 2, -2, 9] }, { rect: [2, 2, 16, 9] }],
      floors: [{ id: 'gallery', rect: [-6, -2, 6, 0], height: 3 }],
      stairs: [
        { id: 'west', from: [-11, -1, 0], to: [-6, -1, 3], width: 1.5 },
        { id: 'east', from: [11, -1, 0], to: [6, -1, 3], width: 1.5 },
      ],
      guards: [sentry([0, 7], 270)],
    };
    const route = await routeThrough(gallery, { from: [-15, 1], to: [15, 1] });
    expect(Math.max(...route.stretches.map(({ to }) => to[2]))).toBe(3);
  });

  test('by night only is beaten by night only', async () => {
    // Darkness brings 16 m down to 9.6 m.
    const setting = levelOf(corridor(sentry([0, 10.5], 270), 6));
    const facts = { night: true };
    expect((await findRoute(setting)).found).toBe(false);
    const level = withFacts(setting.level, facts);
    expectUnseen(await findRoute({ ...setting, facts }), { ...setting, level });
  });

  test('at a change of shift is waited for', async () => {
    const shifts = [
      { id: 'first', lasts: 40 },
      { id: 'second', lasts: 40 },
    ];
    const routes = [{ when: { shift: 'second' }, route: [{ at: [0, 8], pause: 60, facing: 90 }] }];
    const route = await routeThrough(corridor(sentry([0, 5], 270, { routes }), 2, { shifts }));
    expect(route.seconds).toBeGreaterThan(40);
  });

  test('is crossed however large it is', async () => {
    const guards = [100, 200, 300].map((at) => sentry([at, at], 225, { id: `g-${at}` }));
    await routeThrough({ bounds: [0, 0, 2000, 2000], guards }, { from: [5, 5], to: [400, 400] });
  });
});

describe('a level that cannot be beaten', () => {
  test('is reported with where it is shut, by whom, and how it was searched', async () => {
    const idle = sentry([0, 15], 90, { id: 'idle' });
    const report = await noRouteThrough(corridor({}, 2, { guards: [sentry([0, 5], 270), idle] }));
    expect(report.blockages).toMatchObject([{ guards: ['sentry'], watched: 1, window: 0 }]);
    expect(Math.abs(report.blockages[0].at[0])).toBeLessThan(1.5);
    expect(report.attempts.at(-1)).toMatchObject({ spacing: 0.25, ended: 'exhausted' });
    expect(describeRoute(report).join(' ')).toMatch(
      /by sentry.*Searched \d+ s at 0.25 m.*no proof/,
    );
  });

  test('has a window that is too short', async () => {
    const { blockages } = await noRouteThrough(corridor(turnsAwayFor(1)), { before: 60 });
    expect(blockages[0].window).toBeCloseTo(1.3, 0);
  });

  test('has an edge of a cone that takes too long to cross', async () => {
    // 6 m take 4.3 s at a walk.
    await noRouteThrough(corridor(sentry([0, 14], 270), 6));
  });

  test('starts in plain view', async () => {
    const report = await noRouteThrough({ ...FIELD, guards: [sentry([-10, 0], 180)] });
    expect(report.blockages).toMatchObject([{ at: [-14, 0, 0], guards: ['sentry'] }]);
    expect(describeRoute(report)).toContain('He is noticed where he starts.');
  });

  test('has a hard line across it, however thin', async () => {
    const regions = [{ id: 'sill', rect: [0.3, -1, 0.4, 17], facts: { hardLine: true } }];
    const { blockages } = await noRouteThrough(corridor(sentry([0.35, 15], 90), 2, { regions }));
    expect(blockages[0].guards).toEqual(['sentry']);
  });

  test('is watched through a slit that is finer than any grid', async () => {
    await noRouteThrough(
      corridor(sentry([0.1, 5], 270), 2, {
        walls: [
          {
            points: [
              [-12, 1],
              [0.06, 1],
            ],
          },
          {
            points: [
              [0.16, 1],
              [12, 1],
            ],
          },
        ],
      }),
      { before: 60 },
    );
  });

  test('is walled off, or too far for the time', async () => {
    const walls = [
      {
        points: [
          [0, -20],
          [0, 20],
        ],
      },
    ];
    expect((await noRouteThrough({ ...FIELD, walls })).reason).toBe('walled-off');
    expect((await noRouteThrough(FIELD, { before: 19 })).reason).toBe('too-far');
  });

  test('stirs a guard by itself', async () => {
    const bodies = [{ id: 'body', at: [0, 18], state: 'dead' }];
    const report = await noRouteThrough({ ...FIELD, bodies, guards: [sentry([0, 15], 90)] });
    expect(report.stirredAnyway.guard).toBe('sentry');
  });

  test('is said to have been cut short when the effort ran out', async () => {
    const report = await noRouteThrough(corridor(turnsAwayFor(1)), { effort: 0.001, before: 200 });
    expect(report.attempts.at(-1).ended).toBe('out-of-effort');
  });
});

describe("the pack's own rules count", () => {
  const guard = { id: 'guard', archetype: 'guard', at: [0, 14], facing: 270 };

  test('a crouch passes the far band, unless it leaves prints there', async () => {
    await routeThrough(corridor(guard, 6), {}, shogun);
    await noRouteThrough(corridor(guard, 6, { facts: { snow: true } }), {}, shogun);
  });

  test('prints are left only when they will fade before the guard turns back', async () => {
    const turning = (pause: number) => {
      const route = [
        { at: [0, 5], pause: 5, facing: 270 },
        { at: [0, 5], pause, facing: 90 },
      ];
      return corridor({ ...guard, at: [0, 5], route }, 2, { facts: { snow: true } });
    };
    // They last 20 s.
    await routeThrough(turning(26), {}, shogun);
    await noRouteThrough(turning(12), { before: 60 }, shogun);
  });

  test('a sense of its own keeps him away', async () => {
    const scent = defineSense({
      name: 'scent',
      description: 'Smells anyone within 6 m.',
      params: {},
      perceives: ['intruder'],
      reach: () => 6,
      perceive: (dog, { at }) => ({ sensed: distance(dog.at, at) <= 6, why: () => 'he smelt him' }),
    });
    const usual = malacca.archetypes['pengawal-istana'];
    const meters = { window: { ...usual.meters.window, fills: { scent: 0 } } };
    const dog = { ...usual, senses: { scent: {} }, meters };
    const archetypes = { ...malacca.archetypes, 'pengawal-istana': dog };
    const pack = { ...malacca, archetypes, vocabulary: [scent] };
    const route = await routeThrough({ ...FIELD, guards: [sentry([0, 0], 0)] }, {}, pack);
    expect(route.stretches.some(({ to }) => Math.abs(to[1]) > 6)).toBe(true);
  });
});

describe('a mistaken request', () => {
  const setting = levelOf({
    bounds: FIELD.bounds,
    walls: [
      { rect: [0, 0, 4, 4] },
      {
        points: [
          [9, 0],
          [9, 4],
        ],
      },
    ],
  });
  test.each([
    [{ from: [2, 2], to: [-5, 0] }, 'The start, [2, 2], is inside a wall'],
    [{ from: [-5, 0], to: [9, 2] }, 'The goal, [9, 2], is inside a wall'],
    [{ from: [-5, 0], to: [50, 0] }, "outside the level's bounds"],
    [{ from: [-5, 0, 6], to: [5, -5] }, 'is not on any floor'],
    [{ from: [-5, 0] }, 'no `goal`'],
    [{ from: [-5, 0], to: [Number.NaN, 0] }, 'must be a point'],
    [{ from: [-5, 0], to: [-6, 0], facts: { fog: true } }, 'no fact "fog"'],
  ])('%j is refused', async (options, words) => {
    await expect(findRoute({ ...setting, ...(options as object) })).rejects.toThrow(words);
  });
});

test('every route found on a random level stirs nobody when it is played', async () => {
  const along = fc.integer({ min: -90, max: 90 }).map((tenths) => tenths / 10);
  const spot = fc.tuple(along, along);
  const guard = fc.record({
    at: spot,
    facing: fc.integer({ min: 0, max: 359 }),
    route: fc.option(fc.array(spot, { minLength: 2, maxLength: 3 }), { nil: undefined }),
  });
  const levels = fc.record({
    isShogun: fc.boolean(),
    night: fc.boolean(),
    walls: fc.array(
      fc.tuple(spot, spot).filter(([a, b]) => distance(a, b) > 1),
      { maxLength: 4 },
    ),
    guards: fc.array(guard, { minLength: 1, maxLength: 3 }),
  });
  let found = 0;
  const property = fc.asyncProperty(levels, async ({ isShogun, night, walls, guards }) => {
    const archetype = isShogun ? 'guard' : 'pengawal-pasar';
    const written = {
      bounds: [-22, -14, 22, 14],
      facts: { night },
      walls: walls.map((points) => ({ points })),
      guards: guards.map((each, index) => ({ id: `g-${index}`, archetype, ...each })),
    };
    const setting = levelOf(written, isShogun ? shogun : malacca);
    const report = await findRoute({
      ...setting,
      from: [-21, 0],
      to: [21, 0],
      before: 90,
      effort: 0.05,
    });
    if (!report.found) return;
    expectUnseen(report, setting);
    found += 1;
  });
  await fc.assert(property, { seed: 9, numRuns: 16 });
  expect(found).toBeGreaterThan(8);
});
