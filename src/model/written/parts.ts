import Type, {
  type Static,
  type TObject,
  type TOptional,
  type TProperties,
  type TSchema,
  type TUnsafe,
} from 'typebox';
import type { PointLike, Rect } from '../../geometry/point.ts';
import type { FactValue } from '../facts.ts';

/** What a name refers to. Editor schemas list a pack's own names wherever one is asked for. */
export type NameKind =
  | 'archetype'
  | 'chart'
  | 'cover'
  | 'deed'
  | 'device'
  | 'event'
  | 'fact'
  | 'meter'
  | 'number'
  | 'sense'
  | 'sound'
  | 'tag'
  | 'thing'
  | 'trait'
  | 'tree'
  | 'action'
  | 'condition';

export type OneOrMany<T> = T | readonly T[];

/** A map that allows no other keys. */
export function object<Fields extends TProperties>(
  fields: Fields,
  options: object = {},
): TObject<Fields> {
  return Type.Object(fields, { additionalProperties: false, ...options });
}

export function required<Schema extends TSchema>(
  schema: Schema,
  description: string,
): TUnsafe<Static<Schema>> {
  return Type.Unsafe<Static<Schema>>({ ...schema, description });
}

export function optional<Schema extends TSchema>(
  schema: Schema,
  description: string,
): TOptional<TUnsafe<Static<Schema>>> {
  return Type.Optional(required(schema, description));
}

export function listOf<Item extends TSchema>(
  items: Item,
  options: object = {},
): TUnsafe<readonly Static<Item>[]> {
  return Type.Unsafe({ type: 'array', items, ...options });
}

export function mapOf<Value extends TSchema>(
  values: Value,
  keys?: NameKind,
): TUnsafe<Record<string, Static<Value>>> {
  return Type.Unsafe({
    type: 'object',
    additionalProperties: values,
    ...(keys && { keyNames: keys }),
  });
}

export function oneOrMany<Item extends TSchema>(item: Item): TUnsafe<OneOrMany<Static<Item>>> {
  return Type.Unsafe({ anyOf: [item, listOf(item)] });
}

export function nullable<Value extends TSchema>(value: Value): TUnsafe<Static<Value> | null> {
  return Type.Unsafe({ anyOf: [value, { type: 'null' }] });
}

/** Under `extends`, this map is merged by key with the inherited one, and `null` deletes a key. */
export function merging<Schema extends TSchema>(schema: Schema): TUnsafe<Static<Schema>> {
  return Type.Unsafe({ ...schema, inherit: 'merge' });
}

/** Under `extends`, this list follows the inherited one. An item replaces one of the same name. */
export function joining<Schema extends TSchema>(schema: Schema): TUnsafe<Static<Schema>> {
  return Type.Unsafe({ ...schema, inherit: 'join' });
}

/** This field is not passed on by `extends`. */
export function own<Schema extends TSchema>(schema: Schema): TUnsafe<Static<Schema>> {
  return Type.Unsafe({ ...schema, inherit: 'never' });
}

export function choice<const Words extends readonly string[]>(
  words: Words,
): TUnsafe<Words[number]> {
  return Type.Unsafe({ type: 'string', enum: words });
}

export function nameOf(kind: NameKind): TUnsafe<string> {
  return Type.Unsafe({ type: 'string', minLength: 1, names: kind });
}

/** Text of a fixed form. `expected` is how a message speaks of it. */
export function formatted(
  pattern: RegExp,
  expected: string,
  options: object = {},
): TUnsafe<string> {
  return Type.Unsafe({ type: 'string', pattern: pattern.source, expected, ...options });
}

/** A shape from the `definitions` of the file's schema, for shapes that hold themselves. */
export function defined<T>(name: string): TUnsafe<T> {
  return Type.Unsafe({ $ref: `#/definitions/${name}` });
}

export const Text = Type.String();
export const Id = Type.String({ minLength: 1 });
export const Flag = Type.Boolean();

export const Scalar = Type.Union([Text, Type.Number(), Flag, Type.Null()]);
export const AnyNumber = Type.Number();
export const NotNegative = Type.Number({ minimum: 0 });
export const Positive = Type.Number({ exclusiveMinimum: 0 });

export const PointSchema = Type.Unsafe<PointLike>(
  listOf(AnyNumber, { minItems: 2, maxItems: 3, expected: 'a point, [x, y] or [x, y, z]' }),
);

export const RectSchema = Type.Unsafe<Rect>(
  listOf(AnyNumber, { minItems: 4, maxItems: 4, expected: 'a rectangle, [x0, y0, x1, y1]' }),
);

export const FactValueSchema = Type.Unsafe<FactValue>({
  anyOf: [Flag, Text, AnyNumber, Type.Null()],
});

export const FactsSchema = mapOf(FactValueSchema, 'fact');

export const MatchSchema = oneOrMany(mapOf(oneOrMany(FactValueSchema), 'fact'));
export type WrittenMatch = Static<typeof MatchSchema>;

/** Fields that any file may have. */
export const fileFields = {
  $schema: optional(Text, 'The JSON Schema that an editor should use for this file.'),
  description: optional(
    own(Text),
    'A note for whoever reads this file or sees it in the inspector.',
  ),
};
