import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { PAGES } from '../support/manual.ts';

/** Each `ts` block as a module of its own, with blank lines above so that line numbers hold. */
function snippetsIn(page: string, text: string): [string, string][] {
  return [...text.matchAll(/^( *)```(?:ts|typescript)\b.*\n([\s\S]*?)^\1```/gm)].map(
    (match, index) => {
      const above = '\n'.repeat(text.slice(0, match.index).split('\n').length);
      return [
        ts.sys.resolvePath(`${page}.${index}.ts`).replaceAll('\\', '/'),
        `${above}${match[2]}\nexport {};`,
      ];
    },
  );
}

function faultsIn(snippets: Map<string, string>) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve('.'));
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => snippets.get(name) ?? ts.sys.readFile(name);
  const ambient = ['src/vite/client.d.ts', 'node_modules/vite/client.d.ts'].map((file) =>
    resolve(file),
  );
  const program = ts.createProgram([...snippets.keys(), ...ambient], options, host);
  return [...snippets.keys()].flatMap((name) => {
    const file = program.getSourceFile(name);
    const faults = [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ];
    return faults.map((fault) => ts.formatDiagnostic(fault, host).trim());
  });
}

it('type-checks every ts block in the README and the docs', () => {
  const snippets = PAGES.flatMap((page) => snippetsIn(page, readFileSync(page, 'utf8')));
  const planted = snippetsIn(
    'planted.md',
    "# A page\n\n```ts\nimport { nothing } from 'pengawal';\n```\n",
  );

  expect(snippets.length).toBeGreaterThan(0);
  expect(faultsIn(new Map([...snippets, ...planted]))).toEqual([
    expect.stringMatching(/^planted\.md\.0\.ts\(4,10\).*'nothing'/),
  ]);
});
