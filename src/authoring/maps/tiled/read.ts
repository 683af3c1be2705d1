import type { FlatPoint } from '../../../geometry/point.ts';
import type { Chunk, Drawing, MapObject, Properties, TileGrid } from '../drawing.ts';
import type { Entry } from '../entry.ts';
import { quote } from '../fault.ts';
import type { MapFiles } from '../files.ts';
import { objectReader } from './objects.ts';
import { readCustomTypes } from './project.ts';
import { PropertyReader } from './properties.ts';
import { inCell, readTilesets } from './tilesets.ts';
import { unpackCells } from './unpack.ts';

/** What a layer takes from the groups that it is in. */
interface Group {
  path: string[];
  offset: FlatPoint;
  properties: Properties;
}

export async function readTiled(map: Entry, files: MapFiles): Promise<Drawing> {
  const orientation = map.text('orientation', 'orthogonal');
  if (orientation !== 'orthogonal') {
    const name = orientation === 'staggered' ? 'staggered isometric' : orientation;
    map.fail(`The map is ${quote(name)}, and only orthogonal maps can be imported.`);
  }
  const cell: FlatPoint = [map.count('tilewidth'), map.count('tileheight')];
  const reader = new PropertyReader(await readCustomTypes(map, files), files);
  const findTile = await readTilesets(map.children('tilesets'), files, reader);
  const readObject = objectReader(findTile, files, reader);
  const drawing: Drawing = {
    source: map.source,
    tileSize: cell[0],
    properties: reader.withClass(map, map.text('class', '')),
    layers: [],
    leftOut: [],
  };
  if (!map.flag('infinite')) {
    drawing.bounds = [0, 0, map.count('width') * cell[0], map.count('height') * cell[1]];
  }

  const readGrid = (layer: Entry, origin: FlatPoint): TileGrid => {
    const isChunked = layer.has('chunks') || (map.flag('infinite') && !layer.has('data'));
    const chunks = (isChunked ? layer.children('chunks') : [layer]).map((holder): Chunk => {
      const width = holder.count('width');
      const count = width * holder.count('height');
      files.spend('cells', count, holder.source);
      const cells = unpackCells(holder, layer, count);
      return { column: holder.number('x', 0), row: holder.number('y', 0), width, cells };
    });
    return { origin, cell, chunks, legend: [], tile: (gid) => inCell(findTile(gid, layer), cell) };
  };

  const readLayer = async (layer: Entry, group: Group): Promise<void> => {
    const type = layer.text('type');
    const name = layer.text('name', '');
    const path = [...group.path, name];
    const className = layer.text('class', '');
    const properties = new Map([...group.properties, ...reader.withClass(layer, className)]);
    const offset: FlatPoint = [
      group.offset[0] + layer.number('offsetx', 0),
      group.offset[1] + layer.number('offsety', 0),
    ];
    const label = `layer ${quote(path.join('/'))}`;
    const names = [name, path.join('/'), className, ...group.path.toReversed()];
    const common = { label, names: names.filter(Boolean), properties, source: layer.source };

    if (type === 'group') {
      for (const child of layer.children('layers'))
        await readLayer(child, { path, offset, properties });
    } else if (type === 'tilelayer') {
      drawing.layers.push({ ...common, objects: [], tiles: readGrid(layer, offset) });
    } else if (type === 'objectgroup') {
      const objects: MapObject[] = [];
      for (const object of layer.children('objects'))
        objects.push(await readObject(object, offset));
      drawing.layers.push({ ...common, objects });
    } else {
      const note = type === 'imagelayer' ? 'it is an image' : `its type is ${quote(type)}`;
      drawing.leftOut.push({ what: label, note, source: layer.source });
    }
  };

  for (const layer of map.children('layers')) {
    await readLayer(layer, { path: [], offset: [0, 0], properties: new Map() });
  }
  return drawing;
}
