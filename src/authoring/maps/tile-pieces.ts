import type { FlatPoint, Rect } from '../../geometry/point.ts';
import type { Layer, Shape, Tile, TileGrid } from './drawing.ts';
import { box, mergeRects, placed } from './geometry.ts';
import { type Meaning, type Meanings, solidity, WALL } from './meanings.ts';
import { AREA_ROLES, IGNORED, type Importing, type Piece, UNKNOWN } from './piece.ts';
import type { PropertyBag } from './property-bag.ts';

/** All the cells of a layer that are alike. */
interface Patch {
  tile: Tile;
  meaning: Meaning | string;
  bag: PropertyBag;
  cells: number;
  rects: Rect[];
  shapes: Shape[];
}

export function tilePieces(layer: Layer, grid: TileGrid, importing: Importing): Piece[] {
  const { files, used, leftOut } = importing;
  const patches = new Map<string, Patch>();
  const kinds = new Map<number, { patch: Patch; shapes: Shape[] }>();

  const kindOf = (value: number): { patch: Patch; shapes: Shape[] } => {
    const known = kinds.get(value);
    if (known) return known;
    files.spend('tiles', 1, layer.source);
    const tile = grid.tile(value);
    const meaning = meaningOf(tile, layer, grid, importing.meanings);
    const implied = typeof meaning === 'string' ? [] : [meaning.properties];
    const bag = importing.meanings.bag(layer.properties, ...implied, tile.properties);
    solidity(bag);
    const key = JSON.stringify([tile.label, meaning, bag.unread()]);
    const patch = patches.get(key) ?? { tile, meaning, bag, cells: 0, rects: [], shapes: [] };
    const kind = { patch, shapes: isWall(meaning) ? tile.shapes : [] };
    patches.set(key, patch);
    kinds.set(value, kind);
    return kind;
  };

  const [width, height] = grid.cell;
  for (const { column, row, width: columns, cells } of grid.chunks) {
    cells.forEach((value, index) => {
      if (value === 0) return;
      const { patch, shapes } = kindOf(value);
      patch.cells++;
      if (typeof patch.meaning === 'string') return;
      const x = grid.origin[0] + (column + (index % columns)) * width;
      const y = grid.origin[1] + (row + Math.floor(index / columns)) * height;
      const corner: FlatPoint = [x, y];
      const run = AREA_ROLES.includes(patch.meaning.role) ? patch.rects.at(-1) : undefined;

      if (shapes.length > 0) {
        for (const shape of shapes) {
          files.spend('pieces', Math.ceil(shape.points.length / 4), layer.source);
          patch.shapes.push(placed(shape, corner));
        }
      } else if (run && run[2] === x && run[1] === y) {
        patch.rects[patch.rects.length - 1] = [run[0], y, x + width, y + height];
      } else {
        files.spend('pieces', 1, layer.source);
        patch.rects.push([x, y, x + width, y + height]);
      }
    });
  }

  const { source } = layer;
  if (patches.size === 0) leftOut.add({ what: layer.label, note: 'it is empty', source });
  return [...patches.values()].flatMap(({ tile, meaning, bag, cells, rects, shapes }) => {
    const label = `${layer.label}, ${tile.label}`;
    if (typeof meaning === 'string') {
      leftOut.add({ what: label, note: meaning, source }, cells);
      return [];
    }
    const { role } = meaning;
    used.add({ what: label, note: role, source }, cells);
    const title = tile.names[0] ?? layer.names[0] ?? '';
    const common = {
      label,
      title,
      role,
      bag,
      source,
      key: '',
      names: [],
      collision: [],
      rotation: 0,
      isPath: false,
    };
    return [...(AREA_ROLES.includes(role) ? mergeRects(rects) : rects).map(box), ...shapes].map(
      (shape): Piece => ({ ...common, shape, fromTiles: true }),
    );
  });
}

function isWall(meaning: Meaning | string | undefined): boolean {
  return typeof meaning === 'object' && meaning.role === 'wall';
}

/** What a tile is, or why it is left out. */
function meaningOf(tile: Tile, layer: Layer, grid: TileGrid, meanings: Meanings): Meaning | string {
  const kept = (meaning: Meaning): Meaning | string =>
    meaning.role === 'ignore' ? IGNORED : meaning;
  const inLayer = layer.names.flatMap((outer) => tile.names.map((name) => `${outer}:${name}`));
  const mapped = meanings.mapped('layers', inLayer) ?? meanings.mapped('objects', tile.names);
  if (mapped) return kept(mapped);

  const mappedLayer = meanings.mapped('layers', layer.names);
  if (mappedLayer && !isWall(mappedLayer)) return kept(mappedLayer);

  // Art is often named for what it shows, so an unmapped tile is only ever ground or wall.
  const usual = meanings.usual(tile.names);
  const usualLayer = meanings.usual(layer.names);
  const isSolid = solidity(meanings.bag(tile.properties));
  const isSolidLayer = solidity(meanings.bag(layer.properties));
  const inWallLayer = Boolean(mappedLayer) || (isSolidLayer ?? isWall(usualLayer)) === true;
  const region = [usual, usualLayer].find((meaning) => meaning?.role === 'region');
  // Water that is painted on the wall layer is a wall, but as a value of its own it is not.
  if (region && isSolid !== true && (!inWallLayer || grid.legend.length > 0)) return region;
  if (isSolid === false) return 'its properties say that it is not solid';

  const namesItsWalls = grid.legend.some((name) => isWall(meanings.usual([name])));
  const looksLikeWall =
    isSolid === true ||
    isWall(usual) ||
    (inWallLayer && !namesItsWalls) ||
    (tile.shapes.length > 0 && isSolidLayer !== false);
  if (looksLikeWall)
    return mappedLayer ?? (meanings.guessesWalls ? WALL : 'other layers are the walls');
  const name = [layer.names[0], grid.legend.length > 0 ? tile.names[0] : '']
    .filter(Boolean)
    .join(':');
  return `${UNKNOWN}; if it is a wall, add --walls ${JSON.stringify(name)}`;
}
