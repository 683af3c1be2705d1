import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { urlOf } from './project.ts';

async function open(example: string) {
  const cacheDir = mkdtempSync(join(tmpdir(), 'pengawal-example-'));
  const server = await createServer({
    root: `examples/${example}`,
    cacheDir,
    logLevel: 'error',
    server: { port: 0, host: '127.0.0.1', watch: null },
  });
  await server.listen();
  const browser = await launchBrowser(['--enable-unsafe-swiftshader']);
  onTestFinished(async () => {
    await browser.close();
    await server.close();
    rmSync(cacheDir, { recursive: true });
  });

  const page = await browser.newPage({ viewport: { width: 1000, height: 720 } });
  page.setDefaultTimeout(100_000);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  // Stands in for the inspector, so that a real one on this computer is left alone.
  const attached = [];
  await page.routeWebSocket(/\/game\?/, (socket) => attached.push(socket.url()));
  // With no graphics card, drawing takes nearly all the time, so it is kept for the screenshots.
  await page.addInitScript(() => {
    for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
      for (const name of Object.keys(prototype).filter((key) =>
        /^(clear$|draw(Arrays|Elements))/.test(key),
      )) {
        const draw = prototype[name];
        prototype[name] = function (...given) {
          if (window.isPosing) draw.apply(this, given);
        };
      }
    }
  });
  const photograph = async (name: string) => {
    await page.evaluate('isPosing = true; new Promise(requestAnimationFrame)');
    await page.screenshot({ path: `.screenshots/${example}-${name}.png` });
    await page.evaluate('isPosing = false');
  };
  await page.goto(urlOf(server));
  await page.waitForFunction('window.world?.tick > 0');
  const hold = async (keys: string[], until: string) => {
    for (const key of keys) await page.keyboard.down(key);
    await page.waitForFunction(until);
    for (const key of keys) await page.keyboard.up(key);
  };
  return { page, errors, attached, hold, photograph };
}

const HERO = "world.intruder('hero').at";

it.each([
  {
    example: 'phaser',
    patroller: 'court-round',
    sneak: `${HERO}[0] > 100`,
    dash: `${HERO}[0] > 310`,
  },
  { example: 'three', patroller: 'round', sneak: `${HERO}[0] > -12`, dash: `${HERO}[0] > -5` },
])(
  'the $example game plays to a detection and a quickload',
  { timeout: 240_000 },
  async ({ example, patroller, sneak, dash }) => {
    const { page, errors, attached, hold, photograph } = await open(example);
    const post = await page.evaluate(`world.guard('${patroller}').at`);
    await hold(['d'], sneak);
    await page.keyboard.press('k');
    await page.waitForFunction('localStorage.length > 0');
    expect(await page.locator('output').textContent()).toBe('Unseen');
    const savedAt = await page.evaluate(HERO);

    // Combat takes sight, so the guards have found their way to him and seen him.
    await hold(['Shift', 'd'], dash);
    await page.waitForFunction("world.guards().some(({ awareness }) => awareness === 'combat')");
    expect(await page.locator('output').textContent()).toMatch(/Alarm|Caught/);
    expect(await page.locator('meter').evaluate(({ value }) => value)).toBe(1);
    await page.waitForFunction(`world.guard('${patroller}').at[0] !== ${post[0]}`);
    await photograph('spotted');

    await page.evaluate('void (window.before = world)');
    await page.keyboard.press('l');
    await page.waitForFunction(
      "world !== before && document.querySelector('output').value === 'Unseen'",
    );
    expect(await page.evaluate(`${HERO}[0]`)).toBeCloseTo(
      savedAt[0],
      example === 'phaser' ? -1 : 0,
    );
    const loaded = await page.evaluate(`world.guard('${patroller}').at.join()`);
    await page.waitForFunction(`world.guard('${patroller}').at.join() !== '${loaded}'`);
    await photograph('loaded');
    expect(attached.length, 'each world attaches the inspector').toBeGreaterThanOrEqual(2);
    expect(errors).toEqual([]);
  },
);
