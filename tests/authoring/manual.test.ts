import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { check } from 'pengawal/node';
import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { blocksOf } from '../support/manual.ts';
import { folderOf, pengawal, ROOT, runVitestIn } from './support.ts';

test('the examples of the file formats make one sound pack', async () => {
  const examples = blocksOf('docs/formats.md').filter(({ language }) => language !== 'ts');
  const folder = folderOf(Object.fromEntries(examples.map(({ path, code }) => [path, code])));
  expect(await check([folder])).toEqual({
    diagnostics: [],
    checked: { packs: 1, levels: 1, scenarios: 0 },
  });
});

async function openInspector(args, cwd) {
  const server = spawn(
    process.execPath,
    [join(ROOT, 'dist/cli/main.js'), ...args, '--no-open', '--port', '0'],
    { cwd },
  );
  onTestFinished(() => server.kill());
  const [printed] = await once(server.stdout, 'data');
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(String(printed).match(/http\S+/)[0]);
  return page;
}

test('the tutorial leads from init to a tested archetype in the inspector', async () => {
  const blocks = blocksOf('docs/tutorial.md');
  let cwd = folderOf();
  const pages = [];

  async function run(line, promised = '') {
    const [program, tool, ...args] = line.split(' ');
    if (program === 'cd') cwd = join(cwd, tool);
    else if (args[0] === 'inspect') pages.push(await openInspector(args, cwd));
    // The packages are linked in place of installing them, which needs a network.
    else if (line !== 'npm install') {
      expect(`${program} ${tool}`).toMatch(/^npx (vitest|pengawal)$/);
      const { status, stdout, stderr } = await (tool === 'vitest'
        ? runVitestIn(cwd)
        : pengawal(args, { cwd }));
      expect(stdout + stderr, line).toContain(promised.trim());
      expect(status, stdout + stderr).toBe(promised.includes('error:') ? 1 : 0);
    }
  }

  for (const [index, { language, path, code }] of blocks.entries()) {
    if (path) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), code);
    }
    const next = blocks[index + 1];
    for (const line of language === 'sh' ? code.trim().split('\n') : []) {
      await run(line, next?.language === 'text' ? next.code : undefined);
    }
  }

  const [page] = pages;
  await page.getByText('tower', { exact: true }).first().click();
  await page
    .getByText(/lookout/i)
    .first()
    .waitFor();
  await page.getByText('wondering', { exact: true }).first().waitFor();
}, 240_000);
