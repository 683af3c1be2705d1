import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { attach } from 'pengawal/inspect';
import sirv from 'sirv';
import { build } from 'vite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { takeFrame } from '../../src/inspect/frame.ts';
import { mutatedData, RUNS } from '../fuzz/mutate.ts';
import { useInspector } from './harness.ts';
import { connect, loadYard, SOON, serve, yardWorld } from './support.ts';

const { app, open, openUrl, visit } = useInspector();

/** Serves a folder as any web server would, under a path of its own. */
async function host(folder: string) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    request.url = request.url.replace('/site', '');
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/site/`;
}

test('with nothing asked for it opens the palace, where a guard who glimpses you goes for the gong', async () => {
  const inspector = await open('');
  const { page } = inspector;
  await inspector.says(page.locator('.subject'), /palace/i);
  await inspector.waitForState(/^unaware/);
  await page.evaluate(() => {
    const seen = new Set();
    window.seen = seen;
    const note = () => {
      seen.add(document.querySelector('.chart [aria-current="true"]')?.getAttribute('aria-label'));
      seen.add(document.querySelector('[aria-label="Running order"]')?.textContent.split(',')[0]);
    };
    new MutationObserver(note).observe(document.body, {
      subtree: true,
      attributes: true,
      characterData: true,
    });
  });
  await page.keyboard.down('d');
  await inspector.waitForState(/^curious/);
  await page.keyboard.up('d');
  await inspector.waitForState(/^combat/);
  await inspector.panel('Log');
  await inspector.field('Filter the log').fill('gate');
  await inspector.field('Kind of event').selectOption('word');
  await inspector.says(inspector.field('Events'), 'gate signals with gate-gong');
  await inspector.field('Kind of event').selectOption('transition');
  await inspector.field('Filter the log').fill('glimpsed');
  await inspector.says(inspector.field('Events'), 'gate unaware → curious');

  const story = ['unaware', 'curious', 'alerted', 'run to device gate-gong', 'combat'];
  const seen = await page.evaluate('[...seen]');
  expect(seen.filter((each) => story.includes(each))).toEqual(story);
});

describe('an attached game', () => {
  test('in Node is shown, obeys, can be looked back over, and is found again after a restart', async () => {
    const inspector = await open('');
    const { page, server, root } = inspector;
    const world = await yardWorld();
    const loop = setInterval(() => world.step(1 / 60), 16);
    onTestFinished(() => clearInterval(loop));
    onTestFinished(attach(world, { name: 'My game', port: server.port }));
    await inspector.says(page.locator('.subject'), 'My game');
    await inspector.waitForState('awake.calm');
    await inspector.says(inspector.field('His senses, just now'), /14 m away/);

    await inspector.panel('Play');
    await inspector.button('pebble').click();
    await inspector.clickMap([0, -4]);
    await inspector.says(inspector.field('Why it happened'), /sentry: calm → wary.*pebble/);
    expect(world.guard('sentry').awareness).toBe('curious');
    await inspector.button('Back to the start').click();
    await inspector.waitForState('awake.calm');

    await server.stop();
    await inspector.says(page.getByRole('alert'), 'has stopped');
    world.deed('kill', { target: 'sentry' });
    await serve({ root }, app, server.port);
    await page.getByRole('alert').waitFor({ state: 'detached' });
    await inspector.button('Catch up with the game').click();
    await inspector.waitForState('dead');
  });

  test('in a browser is shown, and again when its page is reloaded', async () => {
    const inspector = await open('open=walk-in&time=0');
    const { root, write, server, page } = inspector;
    write('index.html', '<script type="module" src="./game.js"></script>');
    write(
      'game.js',
      `import { createWorld } from '${resolve('src/index.ts')}';
       import { attach } from '${resolve('src/inspect/index.ts')}';
       const world = createWorld(${JSON.stringify(await loadYard())});
       attach(world, { name: 'Web game', port: ${server.port} });
       window.play = (seconds) => world.step(seconds);`,
    );
    await build({ root, base: './', configFile: false, logLevel: 'error' });
    const game = await visit(await host(join(root, 'dist')));
    await inspector.button('Show').click();
    await game.evaluate('play(5)');
    await expect.poll(() => inspector.time(), SOON).toBe(5);
    await inspector.says(page.getByRole('list', { name: 'Guards' }), 'sentry calm rounder calm');
    await game.reload();
    await game.evaluate('play(2)');
    await expect.poll(() => inspector.time(), SOON).toBe(2);
  });

  test('that sends mutated messages cannot break the page', async () => {
    const inspector = await open('');
    const world = await yardWorld();
    const traces = [];
    world.debug.onTrace((trace) => traces.push(trace));
    world.sound('pebble', [0, -3]);
    const events = world.step(0.5);
    const hello = { type: 'world', pack: world.pack, level: world.level };
    const frame = { type: 'frame', frame: takeFrame(world, { guard: 'sentry' }), events, traces };
    const game = await connect(inspector.server.port, '/game?name=Odd');
    await expect.poll(() => game.heard.length, SOON).toBeGreaterThan(0);

    const plain = (message: object) => mutatedData(JSON.parse(JSON.stringify(message)));
    for (const [odd, next] of fc.sample(fc.tuple(plain(hello), plain(frame)), {
      ...RUNS,
      numRuns: RUNS.numRuns / 5,
    })) {
      for (const message of [odd, frame, hello, next]) game.send(message ?? null);
      await inspector.page.evaluate(() => new Promise((done) => setTimeout(done, 5)));
    }
    game.send({ ...hello, level: { ...world.level, id: 'afresh' } });
    game.send({ ...frame, frame: { ...frame.frame, tick: 600, time: 10 } });
    await expect.poll(() => inspector.time(), SOON).toBe(10);
    await inspector.waitForState('awake.wary');
  });
});

describe('the static site', () => {
  test('offers every shipped level, and plays one with no server of ours', async () => {
    const inspector = await openUrl(await host(app));
    const { page } = inspector;
    await expect.poll(() => inspector.time(), SOON).toBeGreaterThan(0.2);
    await page.keyboard.press('o');
    await page.getByPlaceholder('Find a level').fill('shogun/levels');
    const levels = readdirSync('behaviours/shogun/levels');
    await expect
      .poll(() => inspector.field('Choices').getByRole('listitem').count(), SOON)
      .toBe(levels.length);
    await page.keyboard.press('Enter');
    await inspector.waitForState(/./);
    await inspector.says(await inspector.panel('Editor'), 'saved as a download');
  });
});
