import type { Pack } from '../../model/pack.ts';
import { mapValues, plain } from '../../model/written/conveniences.ts';
import type { NameKind } from '../../model/written/parts.ts';
import type { FileKind } from '../file-kinds.ts';
import { FILE_KINDS } from '../file-kinds.ts';
import type { PackFiles } from '../pack/shelf.ts';
import { asSchema, mapSchema, type Schema } from '../text/dispatch-unions.ts';
import { isMap } from '../text/position.ts';
import { SHAPES } from '../text/shapes.ts';
import { argumentRules, namedArguments } from './arguments.ts';
import { type Glossary, glossaryOf } from './glossary.ts';

/** Our own notes on schemas, which other tools would not know. */
const NOTES = [
  'names',
  'prefix',
  'keyNames',
  'argumentsOf',
  'inherit',
  'keepsNull',
  'expected',
  'mistakes',
];
const LARGEST_INLINE = 200;
const VOCABULARY: unknown[] = ['action', 'condition', 'sense'];

/** A plain JSON Schema for each kind of file. Given a pack, they offer its names and its vocabulary. */
export function editorSchemas(pack?: Pack, files?: PackFiles): Record<FileKind, Schema> {
  const glossary = glossaryOf(pack, files);
  const schemas = FILE_KINDS.map((kind) => [kind, toEditorSchema(SHAPES[kind], glossary)]);
  return Object.fromEntries(schemas);
}

export function toEditorSchema(source: object, glossary: Glossary = glossaryOf()): Schema {
  const shared: Record<string, Schema> = {};
  const hoisted = new Map<string, string>();

  /** Keeps one copy of a large part, under `definitions`. */
  function share(name: string, make: () => Schema): Schema {
    shared[name] ??= make();
    return { $ref: `#/definitions/${name}` };
  }

  function withNames(schema: Schema): Schema {
    const kind = schema.names as NameKind;
    const prefix = String(schema.prefix ?? '');
    const known = Object.entries(glossary.names[kind]).map(([name, description]) => ({
      const: prefix + name,
      description,
    }));
    if (known.length === 0) return schema;
    const offered = share(`${kind}${prefix ? 'Reference' : 'Name'}`, () => ({ anyOf: known }));
    // Other names stay allowed: a file may be newer than the schemas.
    const isClosed = glossary.isComplete && VOCABULARY.includes(kind);
    return { ...schema, anyOf: isClosed ? [offered] : [offered, { type: 'string' }] };
  }

  function withKeys(schema: Schema): Schema {
    const kind = schema.keyNames as NameKind;
    const value = schema.additionalProperties as Schema;
    const properties = mapValues(glossary.names[kind], (description, name): Schema => {
      const entry =
        kind === 'sense' && glossary.entries.find((one) => one.kind === kind && one.name === name);
      if (entry) return { ...convert({ ...namedArguments(entry), inherit: 'merge' }), description };
      const values = kind === 'fact' && value.anyOf ? glossary.factValues[name] : undefined;
      return { description, ...(values && { examples: values }) };
    });
    const isClosed = glossary.isComplete && VOCABULARY.includes(kind);
    if (kind === 'sense') {
      return { ...schema, properties, additionalProperties: isClosed ? false : value };
    }
    // Beside it, so that the listed keys keep the shape of every other.
    return {
      ...schema,
      allOf: [
        share(`${kind}${value.anyOf ? 'Keys' : 'Entries'}`, () => ({ type: 'object', properties })),
      ],
    };
  }

  function withArguments(schema: Schema): Schema {
    const entries = glossary.entries.filter(({ kind }) => kind === schema.argumentsOf);
    const [nameKey, argumentsKey] = schema.properties?.call ? ['call', 'args'] : ['type', 'params'];
    return {
      ...schema,
      allOf: [
        share(`${schema.argumentsOf}Arguments`, () =>
          convert(argumentRules(entries, nameKey, argumentsKey)),
        ),
      ],
    };
  }

  /** A field's large shape is defined once, under the name of the first field that has it. */
  function hoist(field: Schema, key: string): Schema {
    const { description, default: fallback, ...shape } = field;
    const text = JSON.stringify(shape);
    if (text.length < LARGEST_INLINE) return field;
    const name = hoisted.get(text) ?? `${key.replace(/\W/g, '')}-${hoisted.size + 1}`;
    hoisted.set(text, name);
    return { description, default: fallback, allOf: [share(name, () => shape)] };
  }

  function convert(root: Schema): Schema {
    return mapSchema(root, (written) => {
      let schema = written;
      if (schema.names) schema = withNames(schema);
      if (schema.keyNames) schema = withKeys(schema);
      if (schema.argumentsOf) schema = withArguments(schema);
      if (schema.inherit === 'merge') schema = asOverlay(schema);
      if (Array.isArray(schema.items)) {
        schema = { ...schema, items: schema.items.map((item) => hoist(item, 'argument')) };
      }
      if (schema.properties) {
        schema = { ...schema, properties: mapValues(schema.properties, hoist) };
      }
      return Object.fromEntries(
        Object.entries(schema).filter(([keyword]) => !NOTES.includes(keyword)),
      );
    });
  }

  const { definitions, ...schema } = convert(asSchema(source));
  return plain({
    $schema: 'http://json-schema.org/draft-07/schema#',
    ...schema,
    definitions: { ...definitions, ...shared },
  });
}

/** A file that extends another may leave anything out, and delete anything with null. */
function asOverlay({ required: _, properties, additionalProperties, ...rest }: Schema): Schema {
  const orNull = ({ description, ...shape }: Schema): Schema => ({
    description,
    anyOf: [shape, { type: 'null' }],
  });
  return {
    ...rest,
    properties: properties && mapValues(properties, orNull),
    additionalProperties: isMap(additionalProperties)
      ? orNull(additionalProperties)
      : additionalProperties,
  };
}
