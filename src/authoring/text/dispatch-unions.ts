import { isMap } from './position.ts';
import { either } from './suggest.ts';

/** The parts of JSON Schema that our schemas use, and a few notes of our own. */
export interface Schema {
  [keyword: string]: unknown;
  $ref?: string;
  type?: string;
  anyOf?: Schema[];
  const?: unknown;
  enum?: readonly unknown[];
  properties?: Record<string, Schema>;
  required?: readonly string[];
  definitions?: Record<string, Schema>;
  /** How a message speaks of this shape. */
  expected?: string;
  /** Keys that people try, and what to tell them. `use` is the key that they meant. */
  mistakes?: Record<string, { hint: string; use?: string }>;
}

/** TypeBox's types hide the keywords that a schema has at run time. */
export function asSchema(schema: object): Schema {
  return schema as Schema;
}

const TYPE_NAMES: Record<string, string> = {
  array: 'a list',
  boolean: 'true or false',
  integer: 'a whole number',
  null: 'null',
  number: 'a number',
  object: 'a map',
  string: 'text',
};

const HOLDS_SCHEMAS = ['items', 'additionalProperties', 'anyOf', 'allOf', 'then'];
const HOLDS_NAMED_SCHEMAS = ['properties', 'patternProperties', 'definitions'];

/** Rebuilds a schema from the leaves up. */
export function mapSchema(schema: Schema, change: (schema: Schema) => Schema): Schema {
  const visit = (child: unknown): unknown => {
    if (Array.isArray(child)) return child.map(visit);
    return isMap(child) ? mapSchema(child, change) : child;
  };
  const entries = Object.entries(schema).map(([keyword, value]) => {
    if (HOLDS_SCHEMAS.includes(keyword)) return [keyword, visit(value)];
    if (!HOLDS_NAMED_SCHEMAS.includes(keyword) || !isMap(value)) return [keyword, value];
    return [
      keyword,
      Object.fromEntries(Object.entries(value).map(([key, child]) => [key, visit(child)])),
    ];
  });
  return change(Object.fromEntries(entries));
}

export function describeSchema(schema: Schema): string {
  if (schema.expected) return schema.expected;
  const words = wordsOf(schema);
  return words ? either(words) : (TYPE_NAMES[schema.type ?? ''] ?? 'a value');
}

export function wordsOf(schema: Schema | undefined): string[] | undefined {
  return schema?.const === undefined ? schema?.enum?.map(String) : [String(schema.const)];
}

/**
 * ajv answers a failed `anyOf` with the errors of every branch. This turns each union into a
 * choice of the one branch that the writer meant, so that the errors are that branch's alone.
 * `share` may give a reference in place of a choice, or of the shape of a list's items.
 */
export function dispatchUnions(root: Schema, share: (schema: Schema) => Schema): Schema {
  const resolve = (schema: Schema): Schema =>
    root.definitions?.[schema.$ref?.split('/').at(-1) ?? ''] ?? schema;
  const shapesOf = (schema: Schema): Schema[] => {
    const shape = resolve(schema);
    const branches = (shape.branches as Schema[] | undefined) ?? shape.anyOf;
    return branches ? branches.flatMap(shapesOf) : [shape];
  };

  return mapSchema(root, ({ anyOf, ...rest }) => {
    if (isMap(rest.items) && rest.items.properties) return { ...rest, items: share(rest.items) };
    if (!anyOf) return rest;
    const branches = anyOf.flatMap(
      (branch) => (branch.branches as Schema[] | undefined) ?? [branch],
    );
    const shapes = branches.flatMap(shapesOf);
    const tests = branches.map((branch) => ({
      branch,
      test: testFor(branch, shapesOf(branch), shapes),
    }));
    const named = shapes.filter(({ type }) => type !== 'null').map(describeSchema);
    let choice: Schema = {
      not: {},
      expected: rest.expected ?? either([...new Set(named)]),
      shapes,
    };
    for (const { branch, test } of tests.reverse()) {
      choice = Object.fromEntries([
        ['if', test],
        ['then', branch],
        ['else', choice],
      ]);
    }
    return { ...rest, ...share(choice), branches };
  });
}

/** What tells this branch from the others of its type. */
function testFor(branch: Schema, own: Schema[], all: Schema[]): Schema {
  const [shape] = own;
  if (!shape || own.length > 1) return { anyOf: own.map(({ type }) => ({ type })) };
  const rivals = all.filter((other) => other !== shape && other.type === shape.type);
  if (shape.type !== 'object' && shape.type !== 'array') {
    return shape.type === 'string' || rivals.length > 0 ? branch : { type: shape.type };
  }
  if (rivals.length === 0) return { type: shape.type };
  const tag = tagOf(shape);
  if (tag) {
    return {
      type: 'object',
      required: [tag],
      properties: { [tag]: shape.properties?.[tag] ?? {} },
    };
  }
  const keys = ownKeysOf(shape, rivals);
  return keys.length > 0
    ? { type: 'object', anyOf: keys.map((key) => ({ required: [key] })) }
    : branch;
}

/** The key whose fixed value names a shape, such as a tree node's `type`. */
export function tagOf(shape: Schema): string | undefined {
  return shape.required?.find((key) => key === 'type' && wordsOf(shape.properties?.[key]));
}

/** The keys that a shape needs and none of its rivals allows. */
export function ownKeysOf(shape: Schema, rivals: Schema[]): string[] {
  return (shape.required ?? []).filter((key) => !rivals.some((rival) => rival.properties?.[key]));
}
