import type { FlatPoint } from '../../../geometry/point.ts';
import type { MapObject, Shape } from '../drawing.ts';
import type { Entry } from '../entry.ts';
import { quote } from '../fault.ts';
import type { MapFiles } from '../files.ts';
import { box } from '../geometry.ts';
import { classOf, type PropertyReader } from './properties.ts';
import { atObject, outlineOf } from './shapes.ts';
import { drawn, type FindTile, readTilesets, type TileImage } from './tilesets.ts';

const SHAPE_KEYS = ['polygon', 'polyline', 'ellipse', 'capsule', 'point'];

interface Template {
  object: Entry;
  findTile: FindTile;
}

export function objectReader(
  findTile: FindTile,
  files: MapFiles,
  reader: PropertyReader,
): (instance: Entry, offset: FlatPoint) => Promise<MapObject> {
  const templates = new Map<Entry, Template>();
  const templateOf = async (instance: Entry): Promise<Template> => {
    const file = await files.follow(instance, 'template');
    const tileset = file.child('tileset');
    const template = templates.get(file) ?? {
      object: file.child('object') ?? file.fail('This is not an object template.'),
      findTile: await readTilesets(tileset ? [tileset] : [], files, reader),
    };
    templates.set(file, template);
    return template;
  };

  return async (instance, offset) => {
    files.spend('objects', 1, instance.source);
    const template = instance.has('template') ? await templateOf(instance) : undefined;
    const inherited = { ...template?.object.fields };
    if (SHAPE_KEYS.some((key) => instance.has(key))) {
      for (const key of SHAPE_KEYS) delete inherited[key];
    }
    const object = instance.wrap({ ...inherited, ...instance.fields });

    // A template's tile is numbered by the template's own tileset.
    const find = instance.has('gid') ? findTile : template?.findTile;
    const image = object.has('gid') ? find?.(object.number('gid', 0, 2 ** 32), object) : undefined;
    const [outline, collision] = image ? tileShapes(object, image) : [outlineOf(object), []];

    const name = object.text('name', '');
    const type = classOf(instance) || classOf(object) || (image?.names[0] ?? '');
    const names = [name, type].filter(Boolean);
    const kind = object.has('text') ? 'text' : 'object';
    return {
      key: instance.text('id', ''),
      title: name || type,
      label: name && type ? `${kind} ${quote(name)} (${quote(type)})` : labelOf(kind, names[0]),
      names,
      properties: new Map([
        ...reader.defaultsOf(type),
        ...(image?.properties ?? []),
        ...(template ? reader.own(template.object) : []),
        ...reader.own(instance),
      ]),
      source: instance.source,
      shape: atObject(outline, object, offset),
      collision: collision.map((shape) => atObject(shape, object, offset)),
      rotation: object.number('rotation', 0),
      isPath: object.has('polyline') || object.has('polygon'),
    };
  };
}

function labelOf(kind: string, name: string | undefined): string {
  return name ? `${kind} ${quote(name)}` : `unnamed ${kind}`;
}

/** A tile object hangs from its tileset's alignment, which is the bottom left unless it says. */
function tileShapes(object: Entry, image: TileImage): [outline: Shape, collision: Shape[]] {
  const width = object.number('width', 0) || image.size[0];
  const height = object.number('height', 0) || image.size[1];
  const alignment = image.tileset
    .text('objectalignment', 'unspecified')
    .replace('unspecified', 'bottomleft');
  const share = (start: string, end: string): number => {
    if (alignment.includes(start)) return 0;
    return alignment.includes(end) ? 1 : 0.5;
  };

  const scale: FlatPoint = [width / image.size[0], height / image.size[1]];
  const corner: FlatPoint = [-width * share('left', 'right'), -height * share('top', 'bottom')];
  const left = corner[0] + image.offset[0] * scale[0];
  const top = corner[1] + image.offset[1] * scale[1];
  return [box([left, top, left + width, top + height]), drawn(image, corner, scale)];
}
