import type { FlatPoint } from '../../../geometry/point.ts';
import { isMap } from '../../text/position.ts';
import { cellsFrom } from '../cells.ts';
import {
  type Layer,
  Link,
  type MapObject,
  Pin,
  type Properties,
  type TileGrid,
} from '../drawing.ts';
import type { Entry } from '../entry.ts';
import { quote } from '../fault.ts';
import type { MapFiles } from '../files.ts';
import { box } from '../geometry.ts';

export interface LevelContext {
  /** The level's top left corner. */
  corner: FlatPoint;
  /** Its height above the ground and so on, when depths are stacked. */
  storey: Properties;
  definitions: Entry[];
  files: MapFiles;
}

export function readLayer(layer: Entry, context: LevelContext): Layer {
  const name = layer.text('__identifier');
  const size = layer.count('__gridSize');
  const origin: FlatPoint = [
    context.corner[0] + layer.number('__pxTotalOffsetX', 0),
    context.corner[1] + layer.number('__pxTotalOffsetY', 0),
  ];
  const entities = layer.children('entityInstances');
  context.files.spend('objects', entities.length, layer.source);
  const read: Layer = {
    label: `layer ${quote(name)}`,
    names: [name],
    properties: context.storey,
    source: layer.source,
    objects: entities.map((entity) => readEntity(entity, origin, size)),
  };
  if (layer.text('__type') !== 'Entities') read.tiles = readGrid(layer, origin, size, context);
  return read;
}

function readGrid(layer: Entry, origin: FlatPoint, size: number, context: LevelContext): TileGrid {
  const width = layer.count('__cWid');
  const count = width * layer.count('__cHei');
  context.files.spend('cells', count, layer.source);
  const isIntGrid = layer.text('__type') === 'IntGrid';
  const cells = isIntGrid
    ? cellsFrom(layer, layer.fields.intGridCsv, count)
    : paintedCells(layer, size, width, count);

  const definition = context.definitions.find(
    ({ fields }) => fields.uid === layer.fields.layerDefUid,
  );
  const values = definition?.children('intGridValues') ?? [];
  const groups = definition?.children('intGridValuesGroups') ?? [];
  return {
    origin,
    cell: [size, size],
    chunks: [{ column: 0, row: 0, width, cells }],
    legend: values.map((value) => value.text('identifier', '')),
    tile(value) {
      const plain = { properties: new Map(), shapes: [] };
      if (!isIntGrid) return { ...plain, label: 'tiles', names: [] };
      const meaning = values.find(({ fields }) => fields.value === value);
      const group = groups.find(({ fields }) => fields.uid === meaning?.fields.groupUid);
      const name = meaning?.text('identifier', '');
      return {
        ...plain,
        label: name ? `value ${value} (${quote(name)})` : `value ${value}`,
        names: [name, group?.text('identifier', ''), String(value)].flatMap((text) => text || []),
      };
    },
  };
}

/** A layer of art has a list of tiles, and no grid. */
function paintedCells(layer: Entry, size: number, width: number, count: number): Uint32Array {
  const cells = new Uint32Array(count);
  for (const tile of [...layer.children('gridTiles'), ...layer.children('autoLayerTiles')]) {
    const [column = 0, row = 0] = tile.pair('px').map((pixels) => Math.round(pixels / size));
    if (column >= 0 && column < width) cells[row * width + column] = 1;
  }
  return cells;
}

function readEntity(entity: Entry, origin: FlatPoint, size: number): MapObject {
  const type = entity.text('__identifier');
  const [x, y] = entity.pair('px');
  const [pivotX, pivotY] = entity.has('__pivot') ? entity.pair('__pivot') : [0, 0];
  const [width, height] = [entity.number('width', size), entity.number('height', size)];
  const left = origin[0] + x - pivotX * width;
  const top = origin[1] + y - pivotY * height;

  const properties = readFields(entity, origin, size);
  // An entity has no name of its own, so projects give it a field for one.
  const name = properties.get('name') ?? properties.get('Name');
  const title = typeof name === 'string' && name ? name : type;
  if (title !== type) for (const key of ['name', 'Name']) properties.delete(key);
  return {
    key: entity.text('iid', ''),
    title,
    label: title === type ? `entity ${quote(type)}` : `entity ${quote(title)} (${quote(type)})`,
    names: [title, type],
    properties,
    source: entity.source,
    shape: box([left, top, left + width, top + height]),
    collision: [],
    rotation: 0,
    isPath: false,
  };
}

/** A point field names a cell of its layer, and stands for the middle of it. */
export function readFields(owner: Entry, origin: FlatPoint, size: number): Map<string, unknown> {
  const readValue = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.filter((item) => item !== null).map(readValue);
    if (!isMap(value)) return value ?? undefined;
    const entry = owner.wrap(value);
    if (entry.has('entityIid')) return new Link(entry.text('entityIid'));
    if (!entry.has('cx')) return value;
    return new Pin([
      origin[0] + (entry.number('cx') + 0.5) * size,
      origin[1] + (entry.number('cy') + 0.5) * size,
    ]);
  };
  return new Map(
    owner
      .children('fieldInstances')
      .map((field) => [field.text('__identifier'), readValue(field.fields.__value)]),
  );
}
