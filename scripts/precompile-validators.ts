import standalone from 'ajv/dist/standalone/index.js';
import type { Plugin } from 'vite';
import { createSchemaCompiler } from '../src/authoring/text/schema-compiler.ts';
import { SHAPES } from '../src/authoring/text/shapes.ts';

function validatorsModule(): string {
  const names = Object.keys(SHAPES);
  const ajv = createSchemaCompiler({ source: true, esm: true });
  const code = standalone(ajv, Object.fromEntries(names.map((name) => [name, name])));
  return `${code}
    const validators = { ${names.join(', ')} };
    export const validatorOf = (shape) => validators[shape];`;
}

/** Has ajv compile our schemas during the build, which spares every run a fifth of a second. */
export function precompileValidators(): Plugin {
  return {
    name: 'precompile-validators',
    load: { filter: { id: /authoring.text.validators\.ts$/ }, handler: validatorsModule },
  };
}
