import { restoreWorld } from 'pengawal';
import { describe, expect, it } from 'vitest';
import { HOUSE, worldOf } from './support.ts';

const LAYERS = {
  facts: { district: 'hinterlands', rain: true },
  zones: [{ id: 'port', rect: [0, -30, 30, 30], facts: { district: 'upeh' } }],
  regions: [
    { id: 'yard', rect: [5, 0, 15, 10], facts: { district: 'gedung', crowd: true } },
    { id: 'shed', rect: [10, 0, 20, 10], facts: { crowd: false, rain: false } },
  ],
};

describe('facts at a place', () => {
  it("layers the pack's defaults, the level, the zone and each region in turn", () => {
    const world = worldOf(LAYERS);
    expect(world.factsAt([-5, 0])).toMatchObject({ district: 'hinterlands', corruption: 'active' });
    expect(world.factsAt([2, 0])).toMatchObject({ district: 'upeh', rain: true });
    expect(world.factsAt([7, 5])).toMatchObject({ district: 'gedung', crowd: true });
    expect(world.factsAt([12, 5])).toMatchObject({ district: 'gedung', crowd: false, rain: false });
  });

  it('counts the edges and corners of a region as inside', () => {
    const world = worldOf({
      regions: [
        {
          points: [
            [0, 0],
            [9, 0],
            [0, 3],
          ],
          facts: { crowd: true },
        },
      ],
    });
    for (const at of [
      [0, 0],
      [9, 0],
      [0, 1],
      [3, 2],
    ])
      expect(world.factsAt(at).crowd).toBe(true);
    for (const at of [
      [9.001, 0],
      [-0.001, 1],
      [3, 2.001],
    ])
      expect(world.factsAt(at).crowd).toBe(false);
  });

  it('keeps a region with heights to those heights', () => {
    const world = worldOf({
      regions: [{ rect: [0, 0, 5, 5], heights: [3, 6], facts: { dark: true } }],
    });
    expect([0, 3, 6, 7].map((z) => world.factsAt([1, 1, z]).dark)).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });

  it("lets a region's own fact stand against a change to the whole level, through a save", () => {
    const world = worldOf(LAYERS);
    world.setFacts({ crowd: true });
    world.setFacts({ night: true }, { in: 'port' });
    const save = JSON.parse(JSON.stringify(world.save()));
    for (const each of [world, restoreWorld({ pack: world.pack, level: world.level, save })]) {
      expect(each.factsAt([-5, 0])).toMatchObject({ crowd: true, night: false });
      expect(each.factsAt([12, 5])).toMatchObject({ crowd: false, night: true });
    }
  });

  it('treats ground outside every zone as the zone "level"', () => {
    const world = worldOf(LAYERS);
    world.setFacts({ night: true }, { in: 'level' });
    expect([world.factsAt([-5, 0]).night, world.factsAt([5, 0]).night]).toEqual([true, false]);
  });

  it('measures to the nearest ground where a fact holds, less what later regions take away', () => {
    const world = worldOf(LAYERS);
    expect(world.distanceToFact([7, 5], 'crowd')).toBe(0);
    expect(world.distanceToFact([2, 14], 'crowd')).toBeCloseTo(5);
    expect(world.distanceToFact([18, 5], 'crowd')).toBeCloseTo(8);
    expect(world.distanceToFact([0, 0], 'hardLine')).toBe(Infinity);
  });
});

describe('lights', () => {
  const lamp = { id: 'lamp', at: [0, 0], radius: 6 };

  it('reach to their radius and no further', () => {
    const world = worldOf({ lights: [lamp] });
    expect([world.factsAt([6, 0]).lit, world.factsAt([6.01, 0]).lit]).toEqual([true, false]);
    world.setLight('lamp', false);
    expect(world.factsAt([1, 0]).lit).toBe(false);
  });

  it('are stopped by a closed door, and not by the wall that they hang on', () => {
    const world = worldOf({
      lights: [lamp],
      walls: [{ rect: [-3, -3, 0, 3] }],
      doors: [
        {
          id: 'gate',
          points: [
            [2, -1],
            [2, 1],
          ],
        },
      ],
    });
    const litAt = (...points) => points.map((at) => world.factsAt(at).lit);
    expect(litAt([1, 0], [4, 0], [-4, 0])).toEqual([true, false, false]);
    world.setDoor('gate', true);
    expect(litAt([4, 0])).toEqual([true]);
  });

  it('do not shine through a floor', () => {
    const world = worldOf({ floors: HOUSE.floors, lights: [{ at: [10, 0, 3], radius: 6 }] });
    expect([world.factsAt([11, 0]).lit, world.factsAt([11, 0, 4]).lit]).toEqual([true, false]);
  });
});
