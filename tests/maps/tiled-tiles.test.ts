import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  bytesOf,
  csvLayer,
  grid,
  imported,
  oneTile,
  properties,
  ROOM,
  ROOM_WALLS,
  tmj,
  tmx,
} from './support.ts';

/** ROOM, packed by the zstd command. */
const ZSTD = 'KLUv/STAxQAAIAEAAAAHACsKS3ihhkIBANjqBQCCcUcEVw0yKw==';

const PACKED = {
  '': bytesOf(ROOM).toString('base64'),
  zlib: deflateSync(bytesOf(ROOM)).toString('base64'),
  gzip: gzipSync(bytesOf(ROOM)).toString('base64'),
  zstd: ZSTD,
};
const walls = { type: 'tilelayer', name: 'Walls', width: 8, height: 6 };
const wallsOf = async (...given: Parameters<typeof imported>) =>
  (await imported(...given)).written.walls;

describe('tile data', () => {
  it.each(Object.entries(PACKED))(
    'reads Base64 with compression "%s"',
    async (compression, data) => {
      const xml = `<layer name="Walls" width="8" height="6">
      <data encoding="base64" compression="${compression}">\n ${data}\n </data></layer>`;
      const json = tmj([{ ...walls, encoding: 'base64', compression, data }]);
      expect(await wallsOf({ 'a.tmx': tmx(xml) })).toEqual(ROOM_WALLS);
      expect(await wallsOf({ 'a.tmj': json })).toEqual(ROOM_WALLS);
    },
  );

  it('reads CSV, a JSON list and one element for each tile', async () => {
    const tiles = ROOM.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('');
    const elements = `<layer name="Walls" width="8" height="6"><data>${tiles}</data></layer>`;
    expect(await wallsOf({ 'a.tmx': tmx(csvLayer('Walls', ROOM)) })).toEqual(ROOM_WALLS);
    expect(await wallsOf({ 'a.json': tmj([{ ...walls, data: ROOM }]) })).toEqual(ROOM_WALLS);
    expect(await wallsOf({ 'a.tmx': tmx(elements) })).toEqual(ROOM_WALLS);
  });

  it('reads a file with a byte order mark and Windows line ends', async () => {
    const text = `\uFEFF${tmx(csvLayer('Walls', ROOM)).replaceAll('\n', '\r\n')}`;
    expect(await wallsOf({ 'a.tmx': text })).toEqual(ROOM_WALLS);
  });

  it('joins walls across the chunks of an infinite map, which ends where they do', async () => {
    const chunk = (x) => `<chunk x="${x}" y="-2" width="2" height="2">1,1,0,0</chunk>`;
    const layer = `<layer name="Walls"><data encoding="csv">${chunk(-2)}${chunk(0)}</data></layer>`;
    const { written } = await imported({ 'a.tmx': tmx(layer, 'infinite="1"') });
    expect(written).toMatchObject({ bounds: [-2, -2, 2, -1], walls: [{ rect: [-2, -2, 2, -1] }] });
  });

  it('adds up the offsets of nested groups', async () => {
    const groups = `<group name="A" offsetx="10"><group name="B" offsetx="5" offsety="-10">
      ${csvLayer('Stone', oneTile(1))}</group></group>`;
    for (const name of ['Stone', 'A/B/Stone', 'a']) {
      expect(await wallsOf({ 'a.tmx': tmx(groups) }, { walls: name })).toEqual([
        { rect: [3.5, 2, 4.5, 3] },
      ]);
    }
  });

  it('scales by pixelsPerMetre, and keeps the direction of y', async () => {
    const map = { 'a.tmx': tmx(csvLayer('Walls', oneTile(1))) };
    const { written } = await imported(map, { pixelsPerMetre: 5 });
    expect(written).toMatchObject({ bounds: [0, 0, 16, 12], walls: [{ rect: [4, 6, 6, 8] }] });
  });

  it('covers each wall cell exactly once, and no other', async () => {
    const cells = fc.array(fc.nat(2), { minLength: 48, maxLength: 48 });
    const covers = fc.asyncProperty(cells, async (data) => {
      const rects = (await wallsOf({ 'a.tmj': tmj([{ ...walls, data }]) })) ?? [];
      const covering = grid(
        (x, y) =>
          rects.filter(({ rect: r }) => x >= r[0] && x < r[2] && y >= r[1] && y < r[3]).length,
      );
      expect(covering).toEqual(data.map(Math.sign));
    });
    await fc.assert(covers, { seed: 1, numRuns: 40 });
  });
});

describe('collision shapes', () => {
  const shape = '<objectgroup><object x="1" y="2" width="3" height="2"/></objectgroup>';
  const tileset = (attributes = 'tilewidth="10" tileheight="10"', inside = '') =>
    `<tileset firstgid="1" ${attributes}>${inside}<tile id="0">${shape}</tile></tileset>`;

  it.each([
    ['no flip', 0, [2.1, 3.2, 2.4, 3.4]],
    ['a flip across', 0x80000000, [2.6, 3.2, 2.9, 3.4]],
    ['a flip down', 0x40000000, [2.1, 3.6, 2.4, 3.8]],
    ['a diagonal flip', 0x20000000, [2.2, 3.1, 2.4, 3.4]],
    ['a quarter turn clockwise', 0xa0000000, [2.6, 3.1, 2.8, 3.4]],
    ['the flag of hexagonal maps', 0x10000000, [2.1, 3.2, 2.4, 3.4]],
  ])('follow a tile with %s', async (_, flags, rect) => {
    const map = tmx(tileset() + csvLayer('Props', oneTile(flags + 1)));
    expect(await wallsOf({ 'a.tmx': map })).toEqual([{ rect }]);
  });

  it('stand a tall tile on the bottom of its cell, moved by the tileset offset', async () => {
    const tall = tileset('tilewidth="10" tileheight="30"', '<tileoffset x="5" y="0"/>');
    expect(await wallsOf({ 'a.tmx': tmx(tall + csvLayer('Props', oneTile(1))) })).toEqual([
      { rect: [2.6, 1.2, 2.9, 1.4] },
    ]);
  });

  it('come from external tilesets in either format, counted from their first id', async () => {
    const map = tmx(
      `<tileset firstgid="1" source="sets/a.tsx"/><tileset firstgid="50" source="sets/b.tsj"/>
      ${csvLayer(
        'Props',
        grid((x, y) => (y === 0 && [1, 53][x]) || 0),
      )}`,
    );
    const polygon = [
      [0, 0],
      [10, 0],
      [0, 10],
    ].map(([x, y]) => ({ x, y }));
    const tiles = [{ id: 3, objectgroup: { objects: [{ x: 0, y: 0, polygon }] } }];
    const files = {
      'a.tmx': map,
      'sets/a.tsx': tileset(),
      'sets/b.tsj': { tilewidth: 10, tileheight: 10, tiles },
    };
    expect(await wallsOf(files)).toEqual([
      { rect: [0.1, 0.2, 0.4, 0.4] },
      {
        points: [
          [1, 0],
          [2, 0],
          [1, 1],
        ],
        solid: true,
      },
    ]);
  });
});

describe('which tiles are walls', () => {
  it('goes by a property of the layer or of the tile', async () => {
    const solid = csvLayer('Rock', ROOM, properties({ solid: true }));
    const tilesets = [{ firstgid: 1, tileproperties: { 0: { collides: true } } }];
    const data = ROOM.map((cell) => cell || 2);
    expect(await wallsOf({ 'a.tmx': tmx(solid) })).toEqual(ROOM_WALLS);
    expect(
      await wallsOf({ 'a.json': tmj([{ ...walls, name: 'All', data }], { tilesets }) }),
    ).toEqual(ROOM_WALLS);
  });

  it('guesses no others once they are named, and reports those', async () => {
    const map = tmx(csvLayer('Rock', ROOM) + csvLayer('Walls', oneTile(1)));
    const { written, report } = await imported({ 'a.tmx': map }, { walls: 'rock' });
    expect(written.walls).toEqual(ROOM_WALLS);
    expect(report.used).toMatchObject([{ what: 'layer "Rock", tiles', count: 24, line: 3 }]);
    expect(report.leftOut).toMatchObject([{ what: 'layer "Walls", tiles', count: 1 }]);
  });

  it('keeps walls of different kinds apart', async () => {
    const grille = `<tileset firstgid="1"><tile id="1">${properties({ opaque: 'false' })}</tile></tileset>`;
    const map = tmx(
      grille +
        csvLayer(
          'Walls',
          grid((x, y) => (y === 0 && [1, 1, 2][x]) || 0),
        ),
    );
    expect(await wallsOf({ 'a.tmx': map }, { properties: { opaque: 'blocks.sight' } })).toEqual([
      { rect: [0, 0, 2, 1] },
      { rect: [2, 0, 3, 1], blocks: { sight: false } },
    ]);
  });

  it('makes a region of a layer that is named after a fact', async () => {
    const { written } = await imported({
      'a.tmx': tmx(
        csvLayer(
          'Water',
          grid((x) => Number(x > 5)),
        ),
      ),
    });
    expect(written.regions).toEqual([{ id: 'water', rect: [6, 0, 8, 6], facts: { water: true } }]);
  });
});
