import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { filesUnder } from './files.ts';

export const VOCABULARY_LIST = 'src/vocabulary/index.ts';

const DECLARATION = /^export const (\w+)(?:: \w+)? = define(?:Action|Condition|Sense)\(/gm;

function formatted(input: string): string {
  const biome = 'node_modules/@biomejs/biome/bin/biome';
  const args = [biome, 'check', '--write', '--stdin-file-path', VOCABULARY_LIST];
  return execFileSync(process.execPath, args, { input, encoding: 'utf8' });
}

/** The module that lists the built-in entries, so that adding one takes only its own file. */
export function vocabularyList(): string {
  const modules = filesUnder('src/senses', 'src/vocabulary').flatMap((file) => {
    const names = [...readFileSync(file, 'utf8').matchAll(DECLARATION)].map(([, name]) => name);
    const path = posix.relative('src/vocabulary', file).replace(/^\w/, './$&');
    return names.length > 0 ? [{ names, path }] : [];
  });
  const lines = [
    '// Written by `npm run generate`.',
    "import type { Declaration } from '../model/vocabulary.ts';",
    ...modules.map(({ names, path }) => `import { ${names.join(', ')} } from '${path}';`),
    '',
    '/** Everything that a chart, a tree or an archetype may name without declaring it. */',
    'export const builtIns: readonly Declaration[] = [',
    ...modules.map(({ names }) => `  ${names.join(', ')},`),
    '];',
  ];
  return formatted(lines.join('\n'));
}
