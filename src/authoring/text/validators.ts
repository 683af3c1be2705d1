// The build swaps this file for ajv's standalone code: see scripts/precompile-validators.ts.
import type { ValidateFunction } from 'ajv';
import { createSchemaCompiler } from './schema-compiler.ts';
import type { Shape } from './shapes.ts';

const ajv = createSchemaCompiler({ optimize: false });

export function validatorOf(shape: Shape): ValidateFunction {
  return ajv.getSchema(shape) as ValidateFunction;
}
