import fc from 'fast-check';
import { outlineCone, UsageError } from 'pengawal';
import { loadPack } from 'pengawal/node';
import { describe, expect, it } from 'vitest';
import { guard, pack, sees, worldOf } from './support.ts';

/** Curves are drawn as chords, so points this near to an edge prove nothing. */
const MARGIN = 0.006;

const edges = (polygon) => polygon.map((a, index) => [a, polygon[(index + 1) % polygon.length]]);

const areaOf = ({ bands }) =>
  bands
    .flatMap(({ polygons }) => polygons.flatMap(edges))
    .reduce((sum, [a, b]) => sum + (a[0] * b[1] - a[1] * b[0]) / 2, 0);

const holds = (polygon, [x, y]) =>
  edges(polygon).filter(
    ([a, b]) => a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1]),
  ).length %
    2 ===
  1;

function gapTo([a, b], [x, y]) {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const share = Math.max(0, Math.min(1, ((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy)));
  return Math.hypot(a[0] + dx * share - x, a[1] + dy * share - y);
}

const sector = (arc, range) => (Math.PI * range ** 2 * arc) / 360;

describe('the outline of a cone', () => {
  const guards = [guard('eye', [0, 0])];

  it('is a sector in the open, in bands from near to far', () => {
    const cone = outlineCone(worldOf({ guards }), 'eye');
    expect(cone).toMatchObject({ colour: 'green', fill: 0, at: [0, 0, 0] });
    expect(cone.bands.map(({ name }) => name)).toEqual(['reach', 'near', 'edge']);
    expect(cone.bands.map(({ polygons }) => polygons.length)).toEqual([1, 1, 1]);
    expect(areaOf(cone) / sector(100, 16)).toBeCloseTo(1, 2);
  });

  it('shrinks at night', () => {
    const cone = outlineCone(worldOf({ guards, facts: { night: true } }), 'eye');
    expect(areaOf(cone) / sector(80, 9.6)).toBeCloseTo(1, 2);
  });

  it('fills and changes colour as he notices someone', () => {
    const world = worldOf({ guards });
    world.addIntruder({ id: 'hero', at: [8, 0] });
    world.step(1.5);
    expect(outlineCone(world, 'eye')).toMatchObject({ colour: 'yellow', icon: 'question' });
    expect(outlineCone(world, 'eye').fill).toBeCloseTo(0.5, 1);
  });

  it('is empty for the dead, and above where he looks', () => {
    const world = worldOf({ guards });
    expect(outlineCone(world, 'eye', { height: 3 }).bands).toEqual([]);
    world.deed('kill', { target: 'eye' });
    world.step(0.1);
    expect(outlineCone(world, 'eye').bands).toEqual([]);
  });

  it("is cut by the game's rays", () => {
    // A wall at x = 4 hides all beyond it.
    const ray = (from, to) =>
      to[0] > 4 ? (Math.hypot(...to.map((n, axis) => n - from[axis])) * 4) / to[0] : Infinity;
    const triangle = 4 * 4 * Math.tan((50 * Math.PI) / 180);
    expect(areaOf(outlineCone(worldOf({ guards }, { hooks: { ray } }), 'eye'))).toBeCloseTo(
      triangle,
      1,
    );
  });

  it("is given in the game's units", () => {
    const world = worldOf({ guards }, { units: { perMetre: 10, levelY: '-z' } });
    const points = outlineCone(world, 'eye', { height: 5 }).bands.flatMap((band) =>
      band.polygons.flat(),
    );
    expect(Math.max(...points.map(([x, , z]) => Math.hypot(x, z)))).toBeCloseTo(160);
    expect(new Set(points.map(([, up]) => up))).toEqual(new Set([5]));
  });

  it('refuses an unknown guard or gait', () => {
    expect(() => outlineCone(worldOf({ guards }), 'nobody')).toThrow(UsageError);
    expect(() => outlineCone(worldOf({ guards }), 'eye', { gait: 'fly' })).toThrow(UsageError);
  });
});

describe.each([
  { name: 'malacca', archetype: 'pengawal-istana', cover: { dark: true } },
  { name: 'shogun', archetype: 'guard', cover: { bush: true } },
])(
  'in $name, a point is inside the drawn cone exactly when it is seen',
  ({ name, archetype, cover }) => {
    // Whole metres make edges meet, overlap and pass through the guard. Tenths do not.
    it.each([1, 10])('with shapes laid out in 1/%i m', async (parts) => {
      const rules = name === 'malacca' ? pack : await loadPack(name);
      const length = (min, max) =>
        fc.integer({ min: min * parts, max: max * parts }).map((n) => n / parts);
      const point = fc.tuple(length(-14, 14), length(-14, 14));
      const rect = fc
        .tuple(point, length(1, 6), length(1, 6))
        .map(([[x, y], w, h]) => [x, y, x + w, y + h]);
      const line = rect.chain(([x0, y0, x1, y1]) =>
        fc.constantFrom(
          [
            [x0, y0],
            [x1, y1],
          ],
          [
            [x0, y1],
            [x1, y1],
          ],
          [
            [x0, y1],
            [x1, y0],
          ],
        ),
      );
      const height = fc.constantFrom(undefined, undefined, 1.2, 3);
      const some = (item, maxLength) => fc.array(item, { maxLength, size: 'max' });
      const scenes = fc.record({
        level: fc.record({
          facts: fc.record({ night: fc.boolean() }),
          walls: some(
            fc.oneof(fc.record({ rect, height }), fc.record({ points: line, height })),
            10,
          ),
          regions: some(fc.record({ rect, facts: fc.constantFrom(cover, { night: false }) }), 5),
          lights: some(fc.record({ at: point, radius: length(2, 9) }), 4),
          floors: some(fc.record({ rect, height: fc.constantFrom(3, -3) }), 2),
        }),
        at: fc.tuple(length(-3, 3), length(-3, 3), fc.constantFrom(0, 0, 3)),
        facing: fc.integer({ min: -12, max: 24 }).map((n) => n * 15),
        options: fc.record({
          gait: fc.constantFrom('walk', 'crouch'),
          height: fc.constantFrom(0, 0, 3, -3),
        }),
      });

      const counts = { seen: 0, unseen: 0 };
      fc.assert(
        fc.property(scenes, ({ level, at, facing, options }) => {
          const world = worldOf(
            { ...level, guards: [{ id: 'eye', archetype, at: [29, 29] }] },
            { pack: rules },
          );
          // A game may put him where a level may not, such as inside a wall.
          world.placeGuard('eye', at, facing);
          const { bands } = outlineCone(world, 'eye', options);
          const outline = bands.flatMap(({ polygons }) => polygons.flatMap(edges));
          for (let n = 1; n <= 300; n++) {
            const angle = (facing + ((n * 0.618034) % 1) * 140 - 70) * (Math.PI / 180);
            const reach = (n * 24) / 300.7;
            const spot = [
              at[0] + Math.cos(angle) * reach,
              at[1] + Math.sin(angle) * reach,
              options.height,
            ];
            if (outline.some((edge) => gapTo(edge, spot) < MARGIN)) continue;
            const { sensed, band } = sees(world, 'eye', spot, options.gait);
            const drawn = bands.flatMap(({ name, polygons }) =>
              polygons.filter((each) => holds(each, spot)).map(() => name),
            );
            expect(drawn, `at ${spot}`).toEqual(sensed ? [band] : []);
            counts[sensed ? 'seen' : 'unseen'] += 1;
          }
        }),
        { seed: 4, numRuns: 100 },
      );
      expect(Math.min(counts.seen, counts.unseen)).toBeGreaterThan(2000);
    });
  },
);
