import type { Schema } from '../text/dispatch-unions.ts';
import type { Faults } from '../text/faults.ts';
import {
  copyEntry,
  forget,
  isMap,
  itemsOf,
  keyPositionOf,
  type Located,
  mark,
  type Position,
  positionOf,
  put,
  writtenKeys,
} from '../text/position.ts';
import { quote, suggest } from '../text/suggest.ts';

type Written = Record<string, unknown>;

/**
 * Lays what a file says over what it extends, as its schema directs, and keeps the position of every
 * value. `written` has not been validated: the result is, so that a file need only give what differs.
 */
export function inherit(
  base: unknown,
  written: Located<unknown>,
  root: Schema,
  faults: Faults,
): Located<unknown> {
  function schemaOf(parent: Schema, key: string): Schema {
    const found = parent.properties?.[key] ?? parent.additionalProperties;
    const schema: Schema = isMap(found) ? found : {};
    return root.definitions?.[schema.$ref?.split('/').at(-1) ?? ''] ?? schema;
  }

  function merge(inherited: Written, own: Written, schema: Schema): Written {
    const merged = mark<Written>({}, positionOf(own));
    for (const key of writtenKeys(inherited)) {
      if (schemaOf(schema, key).inherit !== 'never') copyEntry(inherited, merged, key);
    }
    for (const key of writtenKeys(own)) lay(merged, own, key, schema);
    return merged;
  }

  function lay(merged: Written, own: Written, key: string, parent: Schema): void {
    const schema = schemaOf(parent, key);
    const [below, value, at] = [merged[key], own[key], positionOf(own, key)];
    const set = (result: unknown): void =>
      put(merged, key, { value: result, at }, keyPositionOf(own, key));

    if (value === null && !isBlank(at) && !parent.keepsNull) {
      if (!parent.properties && !writtenKeys(merged).includes(key)) {
        const message = `null deletes an inherited entry, but ${quote(key)} is not inherited.`;
        faults.error(keyPositionOf(own, key), message, suggest(key, Object.keys(merged)));
      }
      forget(merged, key);
    } else if (schema.inherit === 'merge' && (value === null || isMap(value))) {
      set(merge(isMap(below) ? below : {}, value ?? mark({}, at), schema));
    } else if (schema.inherit === 'join') {
      if (value !== null) set(join(itemsOf(merged, key), itemsOf(own, key), at));
    } else {
      copyEntry(own, merged, key);
    }
  }

  if (!isMap(written.value)) return written;
  return { value: merge(isMap(base) ? base : {}, written.value, root), at: written.at };
}

/** A key with nothing after it reads as null too, but deletes nothing. */
function isBlank({ file, offset }: Position): boolean {
  return !/^(null|~)/i.test(file.text.slice(offset, offset + 4));
}

function join(inherited: Located<unknown>[], own: Located<unknown>[], at: Position): unknown[] {
  const nameOf = ({ value }: Located<unknown>): unknown => (isMap(value) ? value.name : value);
  const items = [...inherited];
  const places = new Map(inherited.map((item, index) => [nameOf(item), index]));
  for (const item of own) {
    items[places.get(nameOf(item)) ?? items.length] = item;
    places.delete(nameOf(item));
  }
  const list = mark([], at);
  for (const [index, item] of items.entries()) put(list, index, item);
  return list;
}
