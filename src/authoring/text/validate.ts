import type { ErrorObject } from 'ajv';
import type { Schema } from './dispatch-unions.ts';
import type { Faults } from './faults.ts';
import {
  forget,
  isMap,
  keyPositionOf,
  type Located,
  type Position,
  positionOf,
  put,
  removeItems,
  type TextFile,
} from './position.ts';
import { readData } from './read-data.ts';
import { complain, unknownKey } from './schema-messages.ts';
import type { Shape, Written } from './shapes.ts';
import { quote } from './suggest.ts';
import { validatorOf } from './validators.ts';

/** Reads a YAML or JSON file and holds it to a schema, as `validate` does. */
export function readDocument<Name extends Shape>(
  file: TextFile,
  shape: Name,
  faults: Faults,
): Written<Name> | undefined {
  const data = readData(file, faults);
  return data && validate(data, shape, faults);
}

/**
 * Reports whatever does not fit a schema, and then mends or drops it, so that later checks can
 * trust the shape of what is left and find their own faults in the same pass. It gives
 * `undefined` if nothing is left.
 */
export function validate<Name extends Shape>(
  data: Located<unknown>,
  shape: Name,
  faults: Faults,
  subject = 'The file',
): Written<Name> | undefined {
  const validator = validatorOf(shape);
  const repair = new Repair(data, faults, subject);
  while (!validator(data.value)) {
    if (!repair.apply(validator.errors ?? [])) return undefined;
  }
  return data.value as Written<Name>;
}

interface Spot {
  /** Left out for the whole document. */
  parent?: object;
  key: string;
  at: Position;
  subject: string;
}

class Repair {
  readonly #data: Located<unknown>;
  readonly #faults: Faults;
  readonly #subject: string;
  /** Maps and lists that lost a part. That they are now incomplete is no new fault. */
  readonly #shortened = new Set<unknown>();

  constructor(data: Located<unknown>, faults: Faults, subject: string) {
    this.#data = data;
    this.#faults = faults;
    this.#subject = subject;
  }

  /** Whether anything is left to go on with. */
  apply(all: ErrorObject[]): boolean {
    const errors = all.filter(({ keyword }) => keyword !== 'if');
    // Keys come first, since a misspelt key also looks like a missing one.
    const strays = errors.filter(({ keyword }) => keyword === 'additionalProperties');
    for (const error of strays) if (!this.#faults.isFull) this.#mendKey(error);
    if (this.#faults.isFull) return false;
    if (strays.length > 0) return true;

    const spots = new Map<string, Spot>();
    for (const error of errors) {
      if (this.#faults.isFull) return false;
      if (spots.has(error.instancePath) && error.keyword !== 'required') continue;
      const spot = this.#find(error.instancePath);
      spots.set(error.instancePath, spot);
      this.#report(error, spot);
    }
    this.#drop([...spots.values()]);
    return !spots.has('');
  }

  #mendKey({ data, params, parentSchema }: ErrorObject): void {
    const map = data as Record<string, unknown>;
    const key: string = params.additionalProperty;
    const { message, hint, meant } = unknownKey(key, map, parentSchema ?? {});
    const at = keyPositionOf(map, key);
    this.#faults.error(at, message, hint);
    if (meant) put(map, meant, { value: map[key], at: positionOf(map, key) }, at);
    else this.#faults.markDamaged(at.file, map[key]);
    forget(map, key);
  }

  #report(error: ErrorObject, spot: Spot): void {
    if (isEmptySection(error, spot)) return;
    this.#faults.markDamaged(spot.at.file, error.data);
    if (spot.parent) this.#shortened.add(spot.parent);
    if (isMap(error.data) && typeof error.data.id === 'string') {
      this.#faults.markDropped(error.data.id);
    }
    if (this.#shortened.has(error.data)) return;
    const { message, hint, at } = complain(error, spot.subject);
    this.#faults.error(at ?? spot.at, message, hint);
  }

  #drop(spots: Spot[]): void {
    const lists = new Map<unknown[], Set<number>>();
    for (const { parent, key } of spots) {
      if (Array.isArray(parent)) {
        lists.set(parent, (lists.get(parent) ?? new Set<number>()).add(Number(key)));
      } else if (parent) Reflect.deleteProperty(parent, key);
    }
    for (const [list, indexes] of lists) removeItems(list, indexes);
  }

  #find(pointer: string): Spot {
    let spot: Spot = { key: '', at: this.#data.at, subject: this.#subject };
    let parent = this.#data.value as object;
    let name = this.#subject.toLowerCase();
    for (const part of pointer.split('/').slice(1)) {
      const key = part.replaceAll('~1', '/').replaceAll('~0', '~');
      const inList = Array.isArray(parent);
      if (!inList) name = quote(key);
      spot = {
        parent,
        key,
        at: positionOf(parent, key),
        subject: inList ? `This item of ${name}` : name,
      };
      parent = Reflect.get(parent, key);
    }
    return spot;
  }
}

/** A heading such as `walls:` with nothing under it is the same as none. */
function isEmptySection({ data, parentSchema }: ErrorObject, { parent }: Spot): boolean {
  const { type, minItems, required } = (parentSchema ?? {}) as Schema;
  const mayBeEmpty = (type === 'array' && !minItems) || (type === 'object' && !required);
  return data === null && mayBeEmpty && parent !== undefined && !Array.isArray(parent);
}
