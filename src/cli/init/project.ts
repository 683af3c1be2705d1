import { readFile } from 'node:fs/promises';
import { basename, join, relative, resolve, sep } from 'node:path';
import manifest from '../../../package.json' with { type: 'json' };
import { editorSettings, schemaFiles, toJsonText } from '../../authoring/editor/files.ts';
import { listFiles, PACKAGE_ROOT } from '../../authoring/node/folders.ts';
import { loadPackFiles } from '../../authoring/node/load.ts';
import { copyOfPack, type Files, pathBetween } from './pack.ts';
import { firstSighting } from './sighting.ts';

const TEMPLATES = join(PACKAGE_ROOT, 'templates');
const SCHEMAS = '.vscode/schemas';

const TYPESCRIPT_SETTINGS = {
  compilerOptions: {
    target: 'es2023',
    module: 'preserve',
    moduleDetection: 'force',
    strict: true,
    noEmit: true,
    skipLibCheck: true,
  },
};

export interface Project {
  /** What the project is. None of it may exist yet. */
  own: Files;
  /** What a folder may already have its own version of. */
  setup: Files;
}

function under(folder: string, files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).map(([path, contents]) => [`${folder}/${path}`, contents]),
  );
}

export async function planProject(dir: string, from: string | undefined): Promise<Project> {
  const { pack, files } = await loadPackFiles(from ?? join(TEMPLATES, 'starter'));
  const blanks = firstSighting(pack, files.folder);
  const templates: Record<string, string> = {};
  for (const path of await listFiles(join(TEMPLATES, 'project'))) {
    const text = await readFile(join(TEMPLATES, 'project', path), 'utf8');
    templates[path.replace(/\.template$/, '')] = text.replace(
      /<<(\w+)>>/g,
      (_, name: string) => blanks[name] ?? '',
    );
  }
  const { 'README.md': readme = '', ...examples } = templates;
  return {
    own: { ...under('guards', await copyOfPack(files, join(dir, 'guards'))), ...examples },
    setup: {
      'README.md': readme,
      'package.json': toJsonText(packageOf(dir)),
      'tsconfig.json': toJsonText(TYPESCRIPT_SETTINGS),
      '.gitignore': 'node_modules\n',
      '.vscode/extensions.json': toJsonText({ recommendations: ['redhat.vscode-yaml'] }),
      '.vscode/settings.json': toJsonText(editorSettings(SCHEMAS)),
      ...under(SCHEMAS, schemaFiles(pack, files)),
    },
  };
}

function packageOf(dir: string): object {
  const { typescript, vitest } = manifest.devDependencies;
  // The project uses the copy that made it, unless that is in a cache or inside the project itself.
  const isPassing =
    PACKAGE_ROOT.includes(`${sep}_npx${sep}`) || !relative(dir, PACKAGE_ROOT).startsWith('..');
  return {
    name:
      basename(resolve(dir))
        .toLowerCase()
        .replace(/[^a-z0-9]+/g, '-')
        .replace(/^-|-$/g, '') || 'guards',
    private: true,
    type: 'module',
    scripts: {
      check: 'pengawal check .',
      test: 'vitest run',
      typecheck: 'tsc',
      inspect: 'pengawal inspect scenarios/first-sighting.scenario.yaml',
      schemas: 'pengawal schemas guards',
    },
    dependencies: {
      pengawal: isPassing ? `^${manifest.version}` : `file:${pathBetween(dir, PACKAGE_ROOT)}`,
    },
    devDependencies: { typescript, vitest },
  };
}
