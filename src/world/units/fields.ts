import { isPoint } from '../../model/expect.ts';
import type { Conversion } from './units.ts';

/** What each field of the API measures. A name means the same wherever it appears. */
const QUANTITIES = new Map<string, Exclude<keyof Conversion, 'point'>>([
  ['radius', 'length'],
  ['within', 'length'],
  ['speed', 'length'],
  ['facing', 'facing'],
  ['turnRate', 'angle'],
]);

/** Fields that hold points or further fields. Others, such as `facts`, use the game's own names. */
const NESTED = new Set(['at', 'to', 'path', 'route', 'cause', 'intruder', 'change', 'guard']);

/**
 * A copy of a point, an input, an event, a view or a list of them, in other units. Anything
 * malformed passes through as it is, for the world to refuse in its own words.
 */
export function convert<Value>(value: Value, conversion: Conversion): Value {
  return converted(value, conversion) as Value;
}

function converted(value: unknown, conversion: Conversion): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (isPoint(value)) return conversion.point(value);
  if (Array.isArray(value)) return value.map((item) => converted(item, conversion));

  const copy: Record<string, unknown> = { ...value };
  // The cause of an error is whatever was thrown.
  if (copy.type === 'error') return value;
  for (const name in copy) {
    const field = copy[name];
    const quantity = QUANTITIES.get(name);
    if (quantity && typeof field === 'number') copy[name] = conversion[quantity](field);
    else if (NESTED.has(name)) copy[name] = converted(field, conversion);
  }
  return copy;
}
