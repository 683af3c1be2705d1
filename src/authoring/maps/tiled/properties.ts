import { isMap } from '../../text/position.ts';
import { Link, type Properties } from '../drawing.ts';
import type { Entry } from '../entry.ts';
import type { MapFiles } from '../files.ts';
import { MAP_LIMITS } from '../limits.ts';
import type { CustomTypes } from './project.ts';

/** Tiled 1.9 alone wrote an object's or a tile's class as `class`. */
export function classOf(entry: Entry): string {
  return entry.text('type', '') || entry.text('class', '');
}

function sizeOf(value: unknown): number {
  const inner = value instanceof Map ? [...value.values()] : [];
  return inner.reduce((size, member) => size + 1 + sizeOf(member), 0);
}

/** Reads custom properties. A map holds only those that differ from the defaults of a class. */
export class PropertyReader {
  readonly #types: CustomTypes;
  readonly #files: MapFiles;
  readonly #defaults = new Map<string, Properties>();
  #depth = 0;

  constructor(types: CustomTypes, files: MapFiles) {
    this.#types = types;
    this.#files = files;
  }

  /** What is written on a map, a layer, an object or a tile. */
  own(owner: Entry): Properties {
    const { properties } = owner.fields;
    // Before Tiled 1.2, JSON held them by name.
    if (isMap(properties)) return new Map(Object.entries(properties));
    return this.#read(owner.children('properties'));
  }

  withClass(owner: Entry, className: string): Properties {
    return new Map([...this.defaultsOf(className), ...this.own(owner)]);
  }

  defaultsOf(className: string): Properties {
    const type = this.#types.get(className);
    if (!type) return new Map();
    const defaults = this.#defaults.get(className) ?? this.#readClass(className, type);
    this.#files.spend('members', sizeOf(defaults), type.source);
    return defaults;
  }

  #readClass(name: string, type: Entry): Properties {
    if (++this.#depth > MAP_LIMITS.nesting) {
      type.fail(`Classes are nested deeper than ${MAP_LIMITS.nesting} levels here.`);
    }
    // Set first, since a class may have a member of its own type.
    this.#defaults.set(name, new Map());
    const defaults = this.#read(type.children('members'));
    this.#defaults.set(name, defaults);
    this.#depth--;
    return defaults;
  }

  #read(properties: Entry[]): Properties {
    return new Map(properties.map((entry) => [entry.text('name'), this.#valueOf(entry)]));
  }

  #valueOf(property: Entry): unknown {
    const { value } = property.fields;
    // Maps spell it one way and projects the other.
    const custom = property.text('propertytype', '') || property.text('propertyType', '');
    switch (property.text('type', 'string')) {
      case 'bool':
        return property.flag('value');
      case 'int':
        return this.#enumName(custom, property.number('value', 0, Infinity));
      case 'float':
        return property.number('value', 0, Infinity);
      case 'object':
        return property.number('value', 0) === 0 ? undefined : new Link(property.text('value'));
      case 'list':
        return property.children('value').map((item) => this.#valueOf(item));
      case 'class': {
        const members = isMap(value) ? Object.entries(value) : this.own(property);
        return new Map([...this.defaultsOf(custom), ...members]);
      }
      default:
        return value;
    }
  }

  /** An enum may be saved as the place of its value, or as one bit for each. */
  #enumName(name: string, number: number): unknown {
    const type = this.#types.get(name);
    const values = type?.fields.values;
    if (!Array.isArray(values)) return number;
    return type?.flag('valuesAsFlags')
      ? values.filter((_, bit) => number & (1 << bit))
      : (values[number] ?? number);
  }
}
