import type { Expect } from '../model/expect.ts';
import shape from './level-shape.json' with { type: 'json' };

/** The keywords that the level's schema uses. `npm run generate` refuses any other. */
export interface Shape {
  type?: string;
  anyOf?: Shape[];
  enum?: unknown[];
  properties?: Record<string, Shape>;
  additionalProperties?: Shape | boolean;
  required?: string[];
  items?: Shape | Shape[];
  minItems?: number;
  maxItems?: number;
  minLength?: number;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  expected?: string;
}

/** Holds a level built in code to the schema of a level file. A game's bundle has no room for ajv. */
export function checkLevelShape(level: unknown, expect: Expect): void {
  check(level, shape as Shape, 'level', expect);
}

function typeOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

function check(value: unknown, shape: Shape, path: string, expect: Expect): void {
  if (shape.anyOf) {
    // No union has two shapes of one type. Failing that, the first is a union itself or says why.
    const meant = shape.anyOf.find(({ type }) => type === typeOf(value)) ?? shape.anyOf[0];
    check(value, meant ?? {}, path, expect);
  } else if (shape.type === 'object') checkMap(value, shape, path, expect);
  else if (shape.type === 'array') checkList(value, shape, path, expect);
  else if (shape.type === 'number' || shape.type === 'integer') {
    checkNumber(value, shape, path, expect);
  } else if (shape.enum) expect.oneOf(value, path, shape.enum);
  else if (shape.minLength) expect.text(value, path);
  else expect.that(typeOf(value) === shape.type, path, `a ${shape.type}`, value);
}

function checkMap(value: unknown, shape: Shape, path: string, expect: Expect): void {
  const { properties = {}, additionalProperties: others, required = [] } = shape;
  expect.fields(value, path, others ? undefined : Object.keys(properties));
  const map = value as Record<string, unknown>;
  for (const key of new Set([...Object.keys(map), ...required])) {
    if (map[key] === undefined && !required.includes(key)) continue;
    check(map[key], (others || properties[key]) as Shape, `${path}.${key}`, expect);
  }
}

function checkList(value: unknown, shape: Shape, path: string, expect: Expect): void {
  const { items = {}, minItems = 0, expected } = shape;
  const { maxItems = Array.isArray(items) ? items.length : Infinity } = shape;
  const fits = Array.isArray(value) && value.length >= minItems && value.length <= maxItems;
  const size = minItems === maxItems ? ` of ${minItems}` : ` of at least ${minItems}`;
  expect.that(fits, path, expected ?? `a list${minItems > 0 ? size : ''}`, value);
  for (const [index, item] of (value as unknown[]).entries()) {
    check(item, (Array.isArray(items) ? items[index] : items) ?? {}, `${path}[${index}]`, expect);
  }
}

function checkNumber(value: unknown, shape: Shape, path: string, expect: Expect): void {
  const { type, minimum, maximum, exclusiveMinimum: above = -Infinity } = shape;
  const number = expect.number(value, path, minimum, maximum);
  expect.that(number > above, path, `above ${above}`, value);
  if (type === 'integer') expect.whole(value, path);
}
