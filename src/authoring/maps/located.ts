import { isMap, type Located, mark, type Position, put } from '../text/position.ts';

/** A copy without unset fields, all of which the level's checks will report at one position. */
export function located(value: unknown, at: Position): Located<unknown> {
  if (!Array.isArray(value) && !isMap(value)) return { value, at };
  const copy = mark(Array.isArray(value) ? [] : {}, at);
  for (const [key, item] of Object.entries(value)) {
    if (item !== undefined) put(copy, key, located(item, at));
  }
  return { value: copy, at };
}
