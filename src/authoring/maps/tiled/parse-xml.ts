import { XMLParser, XMLValidator } from 'fast-xml-parser';
import type { TextFile } from '../../text/position.ts';
import type { Fields } from '../entry.ts';
import { MapFault } from '../fault.ts';
import { MAP_LIMITS } from '../limits.ts';
import type { OnEntry } from '../parse-json.ts';

interface Element {
  tag: string;
  attributes: Record<string, string>;
  children: Element[];
  text: string;
  offset: number;
}

type ParsedNode = Record<string | symbol, unknown>;

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

/** Elements that repeat, and the list that holds them in Tiled's JSON. */
const LISTS = new Map([
  ['tileset', 'tilesets'],
  ['tile', 'tiles'],
  ['object', 'objects'],
  ['chunk', 'chunks'],
]);

/** Gives a `.tmx`, `.tsx` or `.tx` file the shape of its JSON twin, so that one reader serves both. */
export function parseTiledXml(file: TextFile, onEntry: OnEntry): Fields {
  const shaped = (element: Element): Fields => {
    const fields: Fields = { ...element.attributes };
    onEntry(fields, element.offset, 0);
    const append = (list: string, item: unknown): void => {
      const items = fields[list];
      if (Array.isArray(items)) items.push(item);
      else fields[list] = [item];
    };

    for (const child of element.children) {
      const { tag, attributes } = child;
      const list = element.tag === 'template' ? undefined : LISTS.get(tag);
      if (LAYER_TYPES.has(tag) && element.tag !== 'tile') {
        append('layers', Object.assign(shaped(child), { type: LAYER_TYPES.get(tag) }));
      } else if (tag === 'tile' && (element.tag === 'data' || element.tag === 'chunk')) {
        append('data', Number(attributes.gid ?? 0));
      } else if (list) append(list, shaped(child));
      else if (tag === 'item') append('value', shaped(child));
      else if (tag === 'data')
        Object.assign(fields, Object.fromEntries(Object.entries(shaped(child))));
      else if (tag === 'properties') fields.properties = child.children.map(shaped);
      else if (tag === 'polygon' || tag === 'polyline') fields[tag] = pointsOf(attributes.points);
      else if (tag === 'ellipse' || tag === 'point' || tag === 'capsule') fields[tag] = true;
      else if (tag === 'image') {
        Object.assign(fields, { imagewidth: attributes.width, imageheight: attributes.height });
      } else fields[tag] = shaped(child);
    }
    if (element.text) fields[element.tag === 'property' ? 'value' : 'data'] ??= element.text;
    return fields;
  };

  const root = parseElements(file);
  return Object.assign(shaped(root), { type: root.tag });
}

function pointsOf(points = ''): Fields[] {
  return (points.match(/\S+/g) ?? []).map((pair) => {
    const [x, y] = pair.split(',');
    return { x, y };
  });
}

function parseElements(file: TextFile): Element {
  const { text, lines } = file;
  const refuse = (problem: string, offset = 0): never => {
    throw new MapFault({ file, offset }, problem);
  };
  if (text.split(/<(?!\/)/, MAP_LIMITS.elements + 2).length > MAP_LIMITS.elements + 1) {
    const limit = MAP_LIMITS.elements.toLocaleString('en');
    refuse(`It passes the limit of ${limit} elements. Save its tile layers as CSV or Base64.`);
  }
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) {
    const { msg, line, col = 1 } = verdict.err;
    refuse(`This is not valid XML: ${msg}`, (lines.lineStarts[line - 1] ?? 0) + col - 1);
  }

  const metadata = XMLParser.getMetaDataSymbol() as symbol;
  const elementsOf = (nodes: ParsedNode[]): Element[] =>
    nodes.flatMap((node) => {
      const tag = Object.keys(node).find((key) => key !== ':@' && key !== '#text');
      if (!tag) return [];
      const content = node[tag] as ParsedNode[];
      const start = (node[metadata] as { startIndex: number } | undefined)?.startIndex;
      return {
        tag,
        attributes: (node[':@'] ?? {}) as Element['attributes'],
        children: elementsOf(content),
        text: content.map((part) => part['#text'] ?? '').join(''),
        offset: start ?? 0,
      };
    });

  let nodes: ParsedNode[];
  try {
    nodes = new XMLParser({
      preserveOrder: true,
      captureMetaData: true,
      ignoreAttributes: false,
      attributeNamePrefix: '',
      parseTagValue: false,
      ignoreDeclaration: true,
      ignorePiTags: true,
      htmlEntities: true,
      maxNestedTags: MAP_LIMITS.nesting,
    }).parse(text);
  } catch (error) {
    return refuse(`This XML cannot be read: ${(error as Error).message}`);
  }
  return elementsOf(nodes)[0] ?? refuse('This XML has no element.');
}
