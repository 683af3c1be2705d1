import standalone from 'ajv/dist/standalone/index.js';
import type { Plugin } from 'vite';
import { createSchemaCompiler } from '../src/authoring/text/schema-compiler.ts';
import { SHAPES } from '../src/authoring/text/shapes.ts';

/** The one helper that our schemas need. ajv asks for it with `require`, even in a module. */
const HELPER = 'ajv/dist/runtime/ucs2length';

function validatorsModule(): string {
  const names = Object.keys(SHAPES);
  const ajv = createSchemaCompiler({ source: true, esm: true });
  const code = standalone(ajv, Object.fromEntries(names.map((name) => [name, name])));
  return `import helper from '${HELPER}.js';
    ${code.replace(`require("${HELPER}")`, 'helper')}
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
