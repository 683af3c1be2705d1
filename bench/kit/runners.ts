import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { build } from 'vite';
import type { Fixtures, Row, Suite } from './suite.ts';

export interface Table extends Omit<Suite, 'run'> {
  rows: Row[];
}

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
/** A run of 10,000 hand-wired guards holds more than Node's default allows on a small machine. */
const NODE_FLAGS = ['--expose-gc', '--max-old-space-size=3000'];

/** A suite for tools that need Node runs from source. Any other is bundled, as a game would be. */
export function needsNode(file: string): boolean {
  return file.endsWith('.node.bench.ts');
}

/** Each suite has a process to itself, so that none warms or litters the engine for another. */
export async function runInNode(file: string, fixtures: Fixtures): Promise<Table> {
  const folder = mkdtempSync(join(tmpdir(), 'pengawal-bench-'));
  try {
    const bundled = join(folder, 'suite.mjs');
    const data = join(folder, 'data.json');
    if (!needsNode(file)) writeFileSync(bundled, await bundle(file, 'es'));
    writeFileSync(data, JSON.stringify(fixtures));
    const suite = pathToFileURL(needsNode(file) ? file : bundled).href;
    const loader = needsNode(file) ? ['--import', 'tsx'] : [];
    const script = fileURLToPath(new URL('./run-suite.js', import.meta.url));
    const command = [...NODE_FLAGS, ...loader, script, suite, data];
    execFileSync(process.execPath, command, { cwd: ROOT, stdio: 'inherit' });
    return JSON.parse(readFileSync(data, 'utf8'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function runInBrowser(
  browser: Browser,
  file: string,
  fixtures: Fixtures,
): Promise<Table> {
  const page = await browser.newPage();
  try {
    await page.addScriptTag({ content: await bundle(file, 'iife') });
    return await page.evaluate(async (data) => {
      const { suite } = globalThis as unknown as { suite: Suite };
      return { title: suite.title, needs: suite.needs, rows: await suite.run(JSON.parse(data)) };
    }, JSON.stringify(fixtures));
  } finally {
    await page.close();
  }
}

async function bundle(entry: string, format: 'es' | 'iife'): Promise<string> {
  const built = await build({
    root: ROOT,
    configFile: false,
    logLevel: 'error',
    resolve: { tsconfigPaths: true },
    build: { write: false, minify: false, lib: { entry, formats: [format], name: 'suite' } },
  });
  const [result] = [built].flat();
  if (!result || !('output' in result)) throw new Error(`${entry} could not be bundled.`);
  return result.output[0].code;
}
