import { isMap } from '../../text/position.ts';
import { Link, type Properties } from '../drawing.ts';
import type { Entry } from '../entry.ts';

export function readProperties(owner: Entry): Properties {
  const { properties } = owner.fields;
  // Before Tiled 1.2, JSON held them by name.
  if (isMap(properties)) return new Map(Object.entries(properties));
  return new Map(
    owner.children('properties').map((entry) => [entry.text('name'), readValue(entry)]),
  );
}

/** Tiled 1.9 alone wrote an object's or a tile's class as `class`. */
export function classOf(entry: Entry): string {
  return entry.text('type', '') || entry.text('class', '');
}

function readValue(property: Entry): unknown {
  const { value } = property.fields;
  switch (property.text('type', 'string')) {
    case 'bool':
      return property.flag('value');
    case 'int':
    case 'float':
      return property.number('value', 0, Infinity);
    case 'object':
      return property.number('value', 0) === 0 ? undefined : new Link(property.text('value'));
    case 'list':
      return property.children('value').map(readValue);
    case 'class':
      return isMap(value) ? new Map(Object.entries(value)) : readProperties(property);
    default:
      return value;
  }
}
