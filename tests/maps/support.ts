import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { importMap, loadPack, type Mapping } from 'pengawal/node';
import { afterAll } from 'vitest';

export const pack = await loadPack('malacca');

const root = mkdtempSync(join(tmpdir(), 'pengawal-maps-'));
afterAll(() => rmSync(root, { recursive: true }));

/** Writes files into a new folder, and gives the path of the first. */
export function write(files: Record<string, string | object>) {
  const folder = mkdtempSync(join(root, 'map-'));
  const paths = Object.entries(files).map(([name, content]) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content, null, 1));
    return path;
  });
  return paths[0];
}

export const imported = (files: Record<string, string | object>, mapping?: Mapping) =>
  importMap(write(files), pack, mapping);

/** An 8 by 6 map of 10-pixel tiles. */
export const tmx = (body: string, attributes = 'orientation="orthogonal"') =>
  `<?xml version="1.0" encoding="UTF-8"?>
<map ${attributes} width="8" height="6" tilewidth="10" tileheight="10">
${body}
</map>`;

export const tmj = (layers: object[], more = {}) => ({
  type: 'map',
  orientation: 'orthogonal',
  width: 8,
  height: 6,
  tilewidth: 10,
  tileheight: 10,
  tilesets: [],
  layers,
  ...more,
});

export const objectLayer = (objects: string, name = 'Things') =>
  `<objectgroup name="${name}">\n${objects}\n</objectgroup>`;

export const csvLayer = (name: string, cells: number[], inside = '') =>
  `<layer name="${name}" width="8" height="6">${inside}<data encoding="csv">\n${cells.join(',')}\n</data></layer>`;

export const properties = (values: Record<string, unknown>) => {
  const types = { boolean: 'bool', number: 'float', string: 'string' };
  const lines = Object.entries(values).map(
    ([name, value]) => `<property name="${name}" type="${types[typeof value]}" value="${value}"/>`,
  );
  return `<properties>${lines.join('')}</properties>`;
};

export const grid = (cell: (x: number, y: number) => number) =>
  Array.from({ length: 48 }, (_, index) => cell(index % 8, Math.floor(index / 8)));

export const oneTile = (gid: number) => grid((x, y) => (x === 2 && y === 3 ? gid : 0));

export const ROOM = grid((x, y) => Number(x === 0 || x === 7 || y === 0 || y === 5));
export const ROOM_WALLS = [
  { rect: [0, 0, 8, 1] },
  { rect: [0, 1, 1, 5] },
  { rect: [7, 1, 8, 5] },
  { rect: [0, 5, 8, 6] },
];

export const bytesOf = (cells: number[]) => Buffer.from(Uint32Array.from(cells).buffer);

export const entity = (type: string, px: number[], fields = {}, more = {}) => ({
  __identifier: type,
  __pivot: [0, 0],
  iid: `${type}-${px}`,
  px,
  width: 10,
  height: 10,
  fieldInstances: Object.entries(fields).map(([__identifier, __value]) => ({
    __identifier,
    __value,
  })),
  ...more,
});

const ldtkLayer = { __cWid: 8, __cHei: 6, __gridSize: 10 };

export const ldtkLevel = (
  identifier: string,
  cells: number[],
  entities: object[] = [],
  more = {},
) => ({
  identifier,
  worldX: 0,
  worldY: 0,
  worldDepth: 0,
  pxWid: 80,
  pxHei: 60,
  layerInstances: [
    { ...ldtkLayer, __identifier: 'Actors', __type: 'Entities', entityInstances: entities },
    { ...ldtkLayer, __identifier: 'Terrain', __type: 'IntGrid', layerDefUid: 7, intGridCsv: cells },
  ],
  ...more,
});

export const ldtk = (levels: object[], more = {}) => ({
  jsonVersion: '1.5.3',
  defaultGridSize: 10,
  worldLayout: 'Free',
  defs: {
    layers: [
      {
        uid: 7,
        intGridValues: ['wall', 'water', 'rubble'].map((identifier, index) => ({
          identifier,
          value: index + 1,
        })),
      },
    ],
  },
  levels,
  ...more,
});
