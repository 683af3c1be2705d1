// Builds dist/ unless it is up to date. It prints to standard error, as `npm pack` runs it too.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { chmod, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { lock } from 'proper-lockfile';
import type { Plugin } from 'vite';
import { filesUnder } from './files.ts';
import { Notices } from './notices.ts';

const WORKSHOP = resolve('node_modules/.cache/build');
const STAMP = '.sources';

async function hashSources(): Promise<string> {
  const hash = createHash('sha256');
  const settings = ['package.json', 'package-lock.json', 'tsconfig.json', 'tsdown.config.ts'];
  for (const file of [...settings, ...filesUnder('src', 'inspector', 'behaviours', 'scripts')]) {
    hash.update(file).update(await readFile(file));
  }
  return hash.digest('hex');
}

async function isBuilt(hash: string): Promise<boolean> {
  return existsSync(`dist/${STAMP}`) && (await readFile(`dist/${STAMP}`, 'utf8')) === hash;
}

async function buildInto(folder: string): Promise<void> {
  const [tsdown, vite, { precompileValidators }] = await Promise.all([
    import('tsdown'),
    import('vite'),
    import('./precompile-validators.ts'),
  ]);
  // The command and the inspector bundle other people's code.
  const notices = new Notices();
  const plugins = (): Plugin[] => [notices.plugin(), precompileValidators()];
  await tsdown.build({ outDir: folder, logLevel: 'warn', plugins: plugins() as never });
  await chmod(`${folder}/cli/main.js`, 0o755);

  await vite.build({
    root: 'inspector',
    logLevel: 'warn',
    plugins: plugins(),
    worker: { plugins },
    build: { outDir: `${folder}/inspector`, emptyOutDir: true },
  });
  await writeFile(`${folder}/inspector/THIRD-PARTY-NOTICES.md`, String(notices));
}

await mkdir(WORKSHOP, { recursive: true });
const release = await lock(WORKSHOP, {
  stale: 120_000,
  retries: { retries: 1200, factor: 1, minTimeout: 500 },
});
try {
  const hash = await hashSources();
  if (!(await isBuilt(hash))) {
    console.error('Building…');
    // Built aside and swapped in, so that dist/ is never half written.
    const [fresh, old] = [`${WORKSHOP}/fresh`, `${WORKSHOP}/old`];
    for (const folder of [fresh, old]) await rm(folder, { recursive: true, force: true });
    await buildInto(fresh);
    await writeFile(`${fresh}/${STAMP}`, hash);
    if (existsSync('dist')) await rename('dist', old);
    await rename(fresh, 'dist');
  }
} finally {
  await release();
}
