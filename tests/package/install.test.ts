import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { publint } from 'publint';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import manifest from '../../package.json';
import { launchBrowser } from '../support/browser.ts';

const scratch = mkdtempSync(join(tmpdir(), 'pengawal-install-'));
const game = join(scratch, 'my game');
const installed = join(game, 'node_modules/pengawal');
const { devDependencies } = manifest;
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(VITEST|NODE_ENV)/.test(name)),
);

async function run(cwd: string, command: string, ...args: string[]) {
  const done = await promisify(execFile)(command, args, {
    cwd,
    env: { ...env, NO_COLOR: '1' },
  }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return done.stdout;
}
const install = (...packages: string[]) =>
  run(game, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages);
const pengawal = (...args: string[]) => run(game, 'npx', '--no', 'pengawal', ...args);

/** `PENGAWAL_FROM=git+file:///a/clone` runs the same checks on an install from git. */
beforeAll(async () => {
  mkdirSync(game);
  writeFileSync(join(game, 'package.json'), '{ "type": "module", "private": true }');
  const pack = async () => {
    const [{ filename }] = JSON.parse(
      await run('.', 'npm', 'pack', '--json', '--pack-destination', scratch),
    );
    return join(scratch, filename);
  };
  await install(process.env.PENGAWAL_FROM ?? (await pack()));
}, 600_000);
afterAll(() => rmSync(scratch, { recursive: true }));

it('passes publint', async () => {
  const { messages } = await publint({
    pkgDir: installed,
    pack: false,
    strict: true,
    level: 'warning',
  });
  expect(messages).toEqual([]);
});

it('carries the schemas, both packs, the inspector and its licence notices, and no tests', () => {
  for (const file of [
    'schemas/level.schema.json',
    'behaviours/malacca/pack.yaml',
    'behaviours/shogun/pack.yaml',
    'LICENSE',
    'README.md',
  ]) {
    expect(existsSync(join(installed, file)), file).toBe(true);
  }
  const notices = readFileSync(join(installed, 'dist/inspector/THIRD-PARTY-NOTICES.md'), 'utf8');
  for (const name of ['preact', 'xstate', 'mistreevous', 'navcat', 'elkjs', 'fontsource']) {
    expect(notices).toMatch(new RegExp(`^## .*${name}`, 'm'));
  }
  expect(readdirSync(installed)).not.toContain('tests');
});

it('opens in plain Node with neither Vite nor Vitest', async () => {
  expect(readdirSync(join(game, 'node_modules')).filter((name) => /^vite/.test(name))).toEqual([]);
  const entries = ['', '/core', '/node', '/scenario', '/inspect', '/analysis'];
  const script = `for (const entry of ${JSON.stringify(entries)}) await import('pengawal' + entry);
    const { loadPack } = await import('pengawal/node');
    console.log((await loadPack('shogun')).id);`;
  expect(await run(game, 'node', '--input-type=module', '-e', script)).toBe('shogun\n');
});

it('starts a project whose checks and tests pass', async () => {
  await pengawal('init', 'guards');
  await pengawal('check', 'guards');
  expect(await pengawal('test', 'guards')).toMatch(/[1-9]\d* passed/);
});

it('serves the inspector', async () => {
  const cli = join(installed, manifest.bin.pengawal);
  const server = spawn('node', [cli, 'inspect', '--port', '0', '--no-open'], { cwd: game, env });
  const browser = await launchBrowser();
  onTestFinished(async () => {
    server.kill();
    await browser.close();
  });
  const [printed] = await once(server.stdout, 'data');
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(/http:\/\/\S+/.exec(String(printed))[0]);
  await page.locator('canvas').first().waitFor();
  expect(errors).toEqual([]);
});

it('type-checks for a strict consumer, its own declarations included, and builds with Vite', {
  timeout: 400_000,
}, async () => {
  await install(
    ...['vite', 'vitest', '@types/node'].map((name) => `${name}@${devDependencies[name]}`),
  );
  cpSync('tests/package/consumer', game, { recursive: true });
  await run(game, 'node', resolve('node_modules/typescript/bin/tsc'));
  await run(game, 'npx', '--no', 'vite', 'build');
  expect(existsSync(join(game, 'dist/index.html'))).toBe(true);
});
