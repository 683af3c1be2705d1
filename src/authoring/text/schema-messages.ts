import type { ErrorObject } from 'ajv';
import { describeSchema, ownKeysOf, type Schema, tagOf, wordsOf } from './dispatch-unions.ts';
import { isMap, keyPositionOf, type Position, positionOf } from './position.ts';
import { either, nearest, quote, suggest } from './suggest.ts';

export interface Complaint {
  message: string;
  hint?: string;
  /** Where the fault is, if not at the start of the value. */
  at?: Position;
}

const COMPARISONS: Record<string, string> = {
  '>=': 'at least',
  '<=': 'at most',
  '>': 'more than',
  '<': 'less than',
};

function describeValue(value: unknown): string {
  if (value === null) return 'empty';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'object') return 'a map';
  return typeof value === 'string' ? quote(value) : String(value);
}

/** A key that the schema does not allow, and the one that was probably meant. */
export function unknownKey(
  key: string,
  map: object,
  schema: Schema,
): Complaint & { meant?: string } {
  const free = Object.keys(schema.properties ?? {}).filter(
    (name) => !Object.hasOwn(map, name) && name !== '$schema',
  );
  const mistake = schema.mistakes?.[key];
  const meant = mistake ? free.find((name) => name === mistake.use) : nearest(key, free);
  const hint =
    mistake?.hint ?? (key.includes(':') ? 'Put a space after the colon.' : suggest(key, free));
  return { message: `Unknown key ${quote(key)}.`, hint, meant };
}

/** One of ajv's errors in plain words. `subject` names the value, as in `"facing"`. */
export function complain(
  { keyword, params, data, parentSchema }: ErrorObject,
  subject: string,
): Complaint {
  const schema: Schema = parentSchema ?? {};
  const mustBe = (expected: string): string =>
    `${subject} must be ${expected}, but is ${describeValue(data)}.`;
  switch (keyword) {
    case 'required':
      return {
        message: `${subject} needs ${quote(params.missingProperty)}.`,
        hint: schema.properties?.[params.missingProperty]?.description as string | undefined,
      };
    case 'minimum':
    case 'maximum':
    case 'exclusiveMinimum':
    case 'exclusiveMaximum':
      return { message: mustBe(`${COMPARISONS[params.comparison]} ${params.limit}`) };
    case 'minItems':
    case 'maxItems':
    case 'additionalItems': {
      const bound = keyword === 'minItems' ? 'at least' : 'at most';
      return { message: mustBe(schema.expected ?? `a list of ${bound} ${params.limit}`) };
    }
    case 'minLength':
      return { message: `${subject} must not be empty.` };
    case 'not':
    case 'type':
    case 'enum':
    case 'const':
    case 'pattern': {
      const shapes = (schema.shapes as Schema[] | undefined) ?? [schema];
      const maps = shapes.filter(({ type }) => type === 'object');
      if (isMap(data) && maps.length > 1) return unmatchedMap(data, maps, subject);
      return { message: mustBe(describeSchema(schema)), hint: hintFor(data, shapes) };
    }
    default:
      return { message: `${subject} does not meet the schema's "${keyword}".` };
  }
}

function hintFor(value: unknown, shapes: Schema[]): string | undefined {
  const allows = (type: string): boolean => shapes.some((shape) => shape.type === type);
  if (
    typeof value === 'number' &&
    Number.isFinite(value) &&
    shapes.every(({ type }) => type === 'string')
  ) {
    return 'Put it in quotes.';
  }
  if (typeof value !== 'string') return undefined;
  const meant = nearest(
    value,
    shapes.flatMap((shape) => wordsOf(shape) ?? []),
  );
  if (meant) return `Did you mean ${quote(meant)}?`;
  const figure = /^\s*[-+]?\d+([.,]\d+)?/.exec(value)?.[0];
  if (figure && (allows('number') || allows('integer'))) {
    return `Write ${figure.trim().replace(',', '.')}, with no quotes or unit.`;
  }
  return undefined;
}

/** A map that is none of the kinds allowed in its place. */
function unmatchedMap(map: Record<string, unknown>, shapes: Schema[], subject: string): Complaint {
  const tag = shapes.map(tagOf).find((key) => key !== undefined);
  if (tag && tag in map) {
    const words = shapes.flatMap((shape) => wordsOf(shape.properties?.[tag]) ?? []);
    const value = map[tag];
    return {
      at: positionOf(map, tag),
      message: `Unknown ${tag} ${describeValue(value)}.`,
      hint: suggest(String(value), words),
    };
  }
  const keys = tag
    ? [tag]
    : shapes.flatMap((shape) =>
        ownKeysOf(
          shape,
          shapes.filter((other) => other !== shape),
        ),
      );
  const allowed = new Set(shapes.flatMap((shape) => Object.keys(shape.properties ?? {})));
  const stray = Object.keys(map).find((key) => !allowed.has(key));
  if (stray) {
    const hint = shapes.map((shape) => shape.mistakes?.[stray]?.hint).find(Boolean);
    return {
      at: keyPositionOf(map, stray),
      message: `Unknown key ${quote(stray)}.`,
      hint: hint ?? suggest(stray, keys),
    };
  }
  return { message: `${subject} needs ${either(keys.map(quote)) || 'other keys'}.` };
}
