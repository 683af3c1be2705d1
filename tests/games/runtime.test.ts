import { gzipSync } from 'node:zlib';
import { pengawal } from 'pengawal/vite';
import { build, preview } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { makeProject, urlOf } from './project.ts';

/** Everything that an entry point exports, as a game's bundle would hold it. */
async function bundle(entry: string) {
  const { root, config } = makeProject({
    'main.js': `import * as all from '${entry}'; window.all = all;`,
  });
  const { output } = await build({
    ...config,
    build: { write: false, rollupOptions: { input: `${root}/main.js` } },
  });
  return {
    modules: output.flatMap((chunk) => chunk.moduleIds).join('\n'),
    gzipped: output.reduce((sum, { code }) => sum + gzipSync(code).length, 0),
  };
}

it('has no Node module, parser or validator, and is at most 110 kB gzipped with navigation', async () => {
  const { modules, gzipped } = await bundle('pengawal');
  expect(modules).toMatch(/node_modules\/navcat/);
  expect(modules).not.toMatch(
    /node:|browser-external|dist\/authoring|node_modules\/(yaml|ajv|typebox)\//,
  );
  expect(gzipped).toBeLessThanOrEqual(110_000);
});

it('leaves navcat out of pengawal/core', async () => {
  const { modules } = await bundle('pengawal/core');
  expect(modules).toMatch(/node_modules\/xstate/);
  expect(modules).not.toMatch(/node_modules\/navcat/);
});

it('plays, saves and restores in a page and in a worker, under a policy without unsafe-eval', async () => {
  const { config } = makeProject({
    'index.html': '<script type="module" src="/main.js"></script>',
    'yard.level.yaml': `bounds: [-20, -20, 20, 20]
walls: [{ rect: [3, -2, 4, 2] }]
guards: [{ id: a, archetype: pengawal-istana, at: [0, 0] }]`,
    'play.js': `import { createWorld, restoreWorld } from 'pengawal';
      import pack from 'pengawal/behaviours/malacca/pack.yaml';
      import level from './yard.level.yaml';
      export function play() {
        let refusesEval = false;
        try { new Function('')(); } catch { refusesEval = true; }
        const first = createWorld({ pack, level, seed: 1 });
        first.sound('dart-impact', [7, 0]);
        first.step(0.1);
        const world = restoreWorld({ pack, level, save: JSON.parse(JSON.stringify(first.save())) });
        for (let tick = 0; tick < 420; tick++) world.step(1 / 60);
        const { awareness, at } = world.guard('a');
        return { refusesEval, awareness, isPastWall: at[0] > 4 };
      }`,
    'worker.js': "import { play } from './play.js'; postMessage(play());",
    'main.js': `import { play } from './play.js';
      const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }) => console.log(JSON.stringify([play(), data]));
      worker.onerror = ({ message }) => console.log(message);`,
  });
  await build({ ...config, plugins: [pengawal({ pack: 'malacca' })] });
  const headers = { 'Content-Security-Policy': "default-src 'self'" };
  const server = await preview({ ...config, preview: { port: 0, host: '127.0.0.1', headers } });
  const browser = await launchBrowser();
  onTestFinished(async () => {
    await browser.close();
    await server.close();
  });

  const page = await browser.newPage();
  const logged = page.waitForEvent('console', (message) => message.type() === 'log');
  await page.goto(urlOf(server));
  const expected = { refusesEval: true, awareness: 'curious', isPastWall: true };
  expect((await logged).text()).toBe(JSON.stringify([expected, expected]));
});
