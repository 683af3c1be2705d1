import { isMap } from '../../text/position.ts';
import { Link, type Properties } from '../drawing.ts';
import type { Entry } from '../entry.ts';
import type { CustomTypes } from './project.ts';

/** Tiled 1.9 alone wrote an object's or a tile's class as `class`. */
export function classOf(entry: Entry): string {
  return entry.text('type', '') || entry.text('class', '');
}

/** Reads custom properties. A map holds only those that differ from the defaults of a class. */
export class PropertyReader {
  readonly #types: CustomTypes;
  readonly #defaults = new Map<string, Properties>();

  constructor(types: CustomTypes) {
    this.#types = types;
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
    if (!this.#defaults.has(className)) {
      // Set first, since a class may have a member of its own type.
      this.#defaults.set(className, new Map());
      const members = this.#types.get(className)?.children('members') ?? [];
      this.#defaults.set(className, this.#read(members));
    }
    return this.#defaults.get(className) ?? new Map();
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
