import { describe, expect, it } from 'vitest';
import { entity, grid, imported, ldtk, ldtkLevel, oneTile, ROOM, ROOM_WALLS } from './support.ts';

const archetype = 'pengawal-istana';
const EMPTY = grid(() => 0);
const project = (levels: object[], mapping = {}, more = {}) =>
  imported({ 'a.ldtk': ldtk(levels, more) }, mapping);

describe('an IntGrid', () => {
  const cells = grid((x, y) => ROOM[y * 8 + x] || (y === 2 && [0, 2, 2, 3][x]) || 0);

  it.each([{}, { walls: 'Terrain' }])(
    'is read by the names of its values (%o)',
    async (mapping) => {
      const { written, report } = await project([ldtkLevel('Yard', cells)], mapping);
      expect(written.walls).toEqual(ROOM_WALLS);
      expect(written.regions).toMatchObject([{ rect: [1, 2, 3, 3], facts: { water: true } }]);
      expect(report.leftOut.map(({ what }) => what)).toContain(
        'layer "Terrain", value 3 ("rubble")',
      );
    },
  );

  it.each(['Terrain:rubble', 'Terrain:3'])('gives one value as walls for %s', async (walls) => {
    const { written } = await project([ldtkLevel('Yard', cells)], { walls });
    expect(written.walls).toEqual([{ rect: [3, 2, 4, 3] }]);
  });

  it('is all wall if it is named and its values are not', async () => {
    const { written } = await project(
      [ldtkLevel('Yard', ROOM)],
      { walls: 'Terrain' },
      { defs: {} },
    );
    expect(written.walls).toEqual(ROOM_WALLS);
  });
});

describe('an entity', () => {
  it('stands at the middle of its box, and walks its list of points from there', async () => {
    const fields = {
      Stops: [
        { cx: 5, cy: 1 },
        { cx: 5, cy: 3 },
      ],
      Life: 3,
    };
    const sentry = entity('Sentry', [25, 20], fields, { __pivot: [0.5, 1] });
    const { written, report } = await project([ldtkLevel('Yard', ROOM, [sentry])], {
      guards: { Sentry: archetype },
    });
    expect(written.guards).toEqual([
      {
        id: 'sentry',
        archetype,
        at: [2.5, 1.5],
        route: [
          [2.5, 1.5],
          [5.5, 1.5],
          [5.5, 3.5],
        ],
      },
    ]);
    expect(report.leftOut).toMatchObject([{ what: 'property "Life" of entity "Sentry"' }]);
  });

  it('takes its name, an enum and a reference from its fields', async () => {
    const guard = (name, x, more) =>
      entity('Guard', [x, 10], { name, archetype: 'Pengawal_istana', ...more });
    const guards = [
      guard('Ali', 10, { partner: { entityIid: 'Guard-30,10' } }),
      guard('Bakar', 30, { partner: null }),
    ];
    const { written } = await project([ldtkLevel('Yard', ROOM, guards)]);
    expect(written.guards).toMatchObject([
      { id: 'ali', archetype, partner: 'bakar' },
      { id: 'bakar' },
    ]);
  });

  it("moves with its layer's offset", async () => {
    const level = ldtkLevel('Yard', EMPTY, [entity('Bell', [10, 10])]);
    Object.assign(level.layerInstances[0], { __pxTotalOffsetX: 5, __pxTotalOffsetY: 10 });
    expect((await project([level])).written.devices[0].at).toEqual([2, 2.5]);
  });
});

describe('several levels', () => {
  const west = ldtkLevel('West', EMPTY, [], { worldX: -80 });
  const east = ldtkLevel('East', oneTile(1), [], { worldY: 20 });
  const loft = ldtkLevel('Loft', oneTile(1), [entity('Bell', [50, 10])], {
    worldDepth: 1,
    worldX: -80,
  });

  it('become zones where the world puts them, with wall between', async () => {
    const { written } = await project([west, east]);
    expect(written).toMatchObject({
      bounds: [-8, 0, 8, 8],
      zones: [
        { id: 'west', rect: [-8, 0, 0, 6] },
        { id: 'east', rect: [0, 2, 8, 8] },
      ],
      walls: [{ rect: [0, 0, 8, 2] }, { rect: [2, 5, 3, 6] }, { rect: [-8, 6, 0, 8] }],
    });
  });

  it.each([
    ['LinearHorizontal', [8, 0, 16, 6]],
    ['LinearVertical', [0, 6, 8, 12]],
  ])('go end to end in a %s world', async (worldLayout, rect) => {
    expect((await project([west, east], {}, { worldLayout })).written.zones[1].rect).toEqual(rect);
  });

  it('give one by name, at its own origin', async () => {
    const { written, report } = await project([west, east], { level: 'east' });
    expect(written).toMatchObject({ bounds: [0, 0, 8, 6], walls: [{ rect: [2, 3, 3, 4] }] });
    expect(report.leftOut.map(({ what }) => what)).toContain('level "West"');
  });

  it('are taken from one depth, and the rest reported', async () => {
    const ground = await project([loft, west]);
    expect(ground.written.devices).toBeUndefined();
    expect(ground.report.leftOut.map(({ what }) => what)).toContain('level "Loft"');
    expect((await project([loft, west], { depth: 1 })).written.devices).toHaveLength(1);
  });

  it('stack as floors when given the height of a storey', async () => {
    expect((await project([west, loft], { storeyHeight: 3 })).written).toMatchObject({
      floors: [{ rect: [-8, 0, 0, 6], height: 3 }],
      walls: [{ rect: [-6, 3, -5, 4], base: 3, height: 3 }],
      devices: [{ at: [-2.5, 1.5, 3] }],
    });
  });

  it('are taken from one world, and the rest reported', async () => {
    const worlds = [west, east].map((level, index) => ({
      identifier: ['Day', 'Night'][index],
      levels: [level],
    }));
    const first = await project([], {}, { worlds });
    expect(first.report.leftOut.map(({ what }) => what)).toContain('world "Night"');
    for (const mapping of [{ world: 'Night' }, { level: 'East' }]) {
      expect((await project([], mapping, { worlds })).written.walls).toHaveLength(1);
    }
  });

  it('are read from separate files', async () => {
    const stub = { ...west, layerInstances: null, externalRelPath: 'a/West.ldtkl' };
    const { written } = await imported({
      'a.ldtk': ldtk([stub]),
      'a/West.ldtkl': ldtkLevel('West', ROOM),
    });
    expect(written.walls).toEqual(ROOM_WALLS);
  });
});
