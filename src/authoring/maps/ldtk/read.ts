import type { FlatPoint, Rect } from '../../../geometry/point.ts';
import type { Drawing, Layer, MapObject, Properties } from '../drawing.ts';
import type { Entry } from '../entry.ts';
import { quote } from '../fault.ts';
import type { MapFiles } from '../files.ts';
import { box, extentOf, gapsBetween } from '../geometry.ts';
import type { Mapping } from '../mapping.ts';
import { chooseLevels, depthOf, nameOf } from './choose.ts';
import { readFields, readLayer } from './layers.ts';

interface Room {
  level: Entry;
  rect: Rect;
  /** Metres above the lowest level. */
  base: number;
}

export async function readLdtk(
  project: Entry,
  files: MapFiles,
  mapping: Mapping,
): Promise<Drawing> {
  const { world, levels, leftOut } = chooseLevels(project, mapping);
  const rooms = layOut(levels, world.text('worldLayout', 'Free'), mapping.storeyHeight ?? 0);
  const bounds = extentOf(rooms.flatMap(({ rect }) => box(rect).points));
  const storeyHeight = rooms.some(({ base }) => base > 0) ? mapping.storeyHeight : undefined;
  const storeyAt = (base: number): Properties =>
    new Map(storeyHeight ? Object.entries({ base, height: storeyHeight }) : []);

  const definitions = project.child('defs')?.children('layers') ?? [];
  const firstGrid = project.children('layerInstances')[0]?.count('__gridSize');
  const tileSize = project.count('defaultGridSize', firstGrid);
  const drawing: Drawing = {
    source: project.source,
    bounds,
    tileSize,
    properties: new Map(),
    layers: [],
    leftOut,
  };

  for (const { level: stub, rect, base } of rooms) {
    const isApart = !stub.has('layerInstances') && stub.has('externalRelPath');
    const level = isApart ? await files.follow(stub, 'externalRelPath') : stub;
    if (!level.has('layerInstances')) level.fail('This is not an LDtk level: it has no layers.');
    const corner: FlatPoint = [rect[0], rect[1]];
    const storey = storeyAt(base);
    const fields = readFields(level, corner, tileSize);
    const label = `level ${quote(nameOf(stub))}`;

    if (rooms.length === 1) drawing.properties = fields;
    else {
      const area = { label, title: nameOf(stub), source: stub.source };
      drawing.layers.push(implied('zone', area, [rect], storey, fields));
      if (base > 0) drawing.layers.push(implied('floor', area, [rect], new Map([['base', base]])));
    }
    if (level.has('bgRelPath')) {
      leftOut.push({
        what: `background of ${label}`,
        note: 'it is an image',
        source: level.source,
      });
    }
    for (const layer of level.children('layerInstances')) {
      drawing.layers.push(readLayer(layer, { corner, storey, definitions, files }));
    }
  }

  const ground = rooms.filter(({ base }) => base === 0).map(({ rect }) => rect);
  const between = { label: 'space between levels', title: '', source: world.source };
  drawing.layers.push(implied('wall', between, gapsBetween(ground, bounds), storeyAt(0)));
  return drawing;
}

/** Levels in a line have no positions, and go end to end. One by itself starts at `[0, 0]`. */
function layOut(levels: Entry[], layout: string, storeyHeight: number): Room[] {
  const lowest = levels.reduce((depth, level) => Math.min(depth, depthOf(level)), Infinity);
  const ends = new Map<number, FlatPoint>();
  return levels.map((level) => {
    const depth = depthOf(level);
    const [x, y] =
      levels.length === 1 || layout.startsWith('Linear')
        ? (ends.get(depth) ?? [0, 0])
        : [level.number('worldX'), level.number('worldY')];
    const rect: Rect = [x, y, x + level.count('pxWid'), y + level.count('pxHei')];
    ends.set(depth, layout === 'LinearVertical' ? [0, rect[3]] : [rect[2], 0]);
    return { level, rect, base: (depth - lowest) * storeyHeight };
  });
}

function implied(
  role: string,
  described: Pick<MapObject, 'label' | 'title' | 'source'>,
  rects: Rect[],
  storey: Properties,
  properties: Properties = new Map(),
): Layer {
  const common = {
    ...described,
    key: '',
    names: [],
    properties,
    collision: [],
    rotation: 0,
    isPath: false,
  };
  const objects = rects.map((rect) => ({ ...common, shape: box(rect) }));
  return { ...described, names: [role], properties: storey, objects, implied: true };
}
