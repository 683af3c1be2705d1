import type { FlatPoint } from '../../../geometry/point.ts';
import type { Shape, Tile } from '../drawing.ts';
import type { Entry } from '../entry.ts';
import { quote } from '../fault.ts';
import type { MapFiles } from '../files.ts';
import { moved } from '../geometry.ts';
import { classOf, type PropertyReader } from './properties.ts';
import { atObject, outlineOf } from './shapes.ts';

const FLIPPED_ACROSS = 0x8000_0000;
const FLIPPED_DOWN = 0x4000_0000;
const FLIPPED_DIAGONALLY = 0x2000_0000;
/** Clears those and a fourth flag, which only hexagonal maps use. */
const TILE_ID = 0x0fff_ffff;

/** A tile as it is drawn. Its shapes are flipped, and start at the top left of its image. */
export interface TileImage extends Tile {
  size: FlatPoint;
  tileset: Entry;
  offset: FlatPoint;
}

/** Finds a tile by its global id. `user` takes the blame if there is none. */
export type FindTile = (gid: number, user: Entry) => TileImage;

export async function readTilesets(
  references: Entry[],
  files: MapFiles,
  reader: PropertyReader,
): Promise<FindTile> {
  const tilesets: { first: number; tileset: Entry; tiles: Map<number, Entry> }[] = [];
  for (const reference of references) {
    const tileset = reference.has('source') ? await files.follow(reference, 'source') : reference;
    if (tileset !== reference && (!tileset.has('tilewidth') || tileset.has('layers'))) {
      tileset.fail('This is not a tileset.');
    }
    tilesets.push({ first: reference.count('firstgid'), tileset, tiles: tilesOf(tileset) });
  }
  tilesets.sort((a, b) => b.first - a.first);

  return (gid, user) => {
    const owner = tilesets.find(({ first }) => first <= (gid & TILE_ID));
    // A map made by a program may have cells and no tilesets at all.
    const tileset = owner?.tileset ?? user.wrap({});
    const id = (gid & TILE_ID) - (owner?.first ?? 0);
    return imageOf(owner?.tiles.get(id) ?? tileset.wrap({ id }), tileset, gid, reader);
  };
}

function tilesOf(tileset: Entry): Map<number, Entry> {
  if (Array.isArray(tileset.fields.tiles)) {
    return new Map(tileset.children('tiles').map((tile) => [tile.number('id'), tile]));
  }
  // Before Tiled 1.2, JSON held tiles by id, and their properties apart.
  const [tiles, properties] = [tileset.child('tiles'), tileset.child('tileproperties')];
  return new Map(
    Object.keys({ ...tiles?.fields, ...properties?.fields }).map((id) => [
      Number(id),
      tileset.wrap({ ...tiles?.child(id)?.fields, id, properties: properties?.fields[id] }),
    ]),
  );
}

function imageOf(tile: Entry, tileset: Entry, gid: number, reader: PropertyReader): TileImage {
  // In a collection of images each tile has its own size.
  const side = (name: string): number =>
    tile.number(name, 0) || tile.number(`image${name}`, 0) || tileset.count(`tile${name}`, 1);
  const swap = ([x, y]: FlatPoint): FlatPoint => (gid & FLIPPED_DIAGONALLY ? [y, x] : [x, y]);
  const size = swap([side('width'), side('height')]);
  const flip = (point: FlatPoint): FlatPoint => {
    const [x, y] = swap(point);
    return [gid & FLIPPED_ACROSS ? size[0] - x : x, gid & FLIPPED_DOWN ? size[1] - y : y];
  };

  const type = classOf(tile);
  const offset = tileset.child('tileoffset');
  return {
    label: type ? `tiles of class ${quote(type)}` : 'tiles',
    names: type ? [type] : [],
    properties: reader.withClass(tile, type),
    shapes: (tile.child('objectgroup')?.children('objects') ?? [])
      .map((object) => moved(atObject(outlineOf(object), object), flip))
      .filter((shape) => shape.kind !== 'point'),
    size,
    tileset,
    offset: [offset?.number('x', 0) ?? 0, offset?.number('y', 0) ?? 0],
  };
}

/** An image stands on the bottom left corner of its cell, and may be scaled to fit it. */
export function inCell(image: TileImage, [width, height]: FlatPoint): Tile {
  let [scaleX, scaleY] = [1, 1];
  if (image.tileset.fields.tilerendersize === 'grid') {
    [scaleX, scaleY] = [width / image.size[0], height / image.size[1]];
  }
  let [left, top] = [0, height - image.size[1] * scaleY];
  if (image.tileset.fields.tilerendersize === 'grid' && keepsAspect(image)) {
    scaleX = scaleY = Math.min(scaleX, scaleY);
    [left, top] = [(width - image.size[0] * scaleX) / 2, (height - image.size[1] * scaleY) / 2];
  }
  return { ...image, shapes: drawn(image, [left, top], [scaleX, scaleY]) };
}

function keepsAspect(image: TileImage): boolean {
  return image.tileset.fields.fillmode === 'preserve-aspect-fit';
}

/** The image's collision shapes, with its top left at `corner`. */
export function drawn(image: TileImage, corner: FlatPoint, scale: FlatPoint): Shape[] {
  return image.shapes.map((shape) =>
    moved(shape, ([x, y]) => [
      corner[0] + (x + image.offset[0]) * scale[0],
      corner[1] + (y + image.offset[1]) * scale[1],
    ]),
  );
}
