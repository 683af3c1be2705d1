import { Ajv, type Options } from 'ajv';
import { asSchema, dispatchUnions, type Schema } from './dispatch-unions.ts';
import { SHAPES } from './shapes.ts';

/** An ajv that knows each shape by its name, and compiles it on first use. */
export function createSchemaCompiler(code: Options['code']): Ajv {
  const ajv = new Ajv({
    allErrors: true,
    verbose: true,
    strict: false,
    strictNumbers: true,
    // Tests check our schemas, and messages are worded from an error's fields.
    meta: false,
    validateSchema: false,
    messages: false,
    inlineRefs: false,
    // Our only length is "not empty", and counting code points would need a helper at run time.
    unicode: false,
    logger: false,
    code,
  });
  const sharedIds = new Map<string, string>();

  /** A part that many schemas repeat is compiled once. */
  function share(schema: Schema): Schema {
    const text = JSON.stringify(schema);
    if (text.includes('#/definitions/')) return schema;
    const id = sharedIds.get(text) ?? `shared-${sharedIds.size}`;
    if (!sharedIds.has(text)) ajv.addSchema(schema, id);
    sharedIds.set(text, id);
    return { $ref: id };
  }

  for (const [name, schema] of Object.entries(SHAPES)) {
    ajv.addSchema(dispatchUnions(asSchema(schema), share), name);
  }
  return ajv;
}
