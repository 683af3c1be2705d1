import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Locator, Page } from 'playwright-core';
import { build } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { copyProject, SOON, serve } from './support.ts';

/** An open inspector, worked as a user works it. */
export class Inspector {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  field(name: string) {
    return this.page.getByLabel(name, { exact: true });
  }

  /** Brings a panel to the front. */
  async panel(name: string) {
    await this.page.getByRole('tab', { name, exact: true }).click();
    return this.page.getByRole('tabpanel', { name, exact: true });
  }

  /** Waits for a part of the page to say something. */
  async says(part: Locator, words: string | RegExp) {
    const text = async () => (await part.allInnerTexts()).join(' ').replace(/\s+/g, ' ');
    await expect.poll(text, SOON).toMatch(words);
  }

  async time() {
    const [minutes, seconds] = (await this.field('Game time').innerText()).split(':').map(Number);
    return minutes * 60 + seconds;
  }

  /** The path of the innermost state that is lit in the chart. */
  async litState() {
    return this.page.locator('.chart [aria-current="true"]').last().getAttribute('aria-label');
  }

  async waitForState(path: string | RegExp) {
    await expect.poll(() => this.litState(), SOON).toMatch(path);
  }

  async ticks(count: number) {
    for (let tick = 0; tick < count; tick++) await this.page.keyboard.press('.');
  }

  /** Where a point of the level is on the screen, by what the map says is under the pointer. */
  async locate() {
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
    );
    const { x, y, width, height } = await this.page.locator('canvas.map').boundingBox();
    const probe = async (left: number, top: number) => {
      await this.page.mouse.move(x + left, y + top);
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
      return (await this.page.locator('.below .figure').innerText()).split(',').map(Number);
    };
    const [a, b] = [await probe(10, 10), await probe(width * 0.45, height - 10)];
    return ([px, py]: number[]) => ({
      x: x + 10 + ((px - a[0]) / (b[0] - a[0])) * (width * 0.45 - 10),
      y: y + 10 + ((py - a[1]) / (b[1] - a[1])) * (height - 20),
    });
  }

  async clickMap(at: number[], button: 'left' | 'right' = 'left') {
    const { x, y } = (await this.locate())(at);
    await this.page.mouse.click(x, y, { button });
  }

  /** The map's pixels within a few of a point on the screen. */
  pixelsAt(point: { x: number; y: number }, reach = 4) {
    return this.page.locator('canvas.map').evaluate(
      (canvas: HTMLCanvasElement, { x, y, reach }) => {
        const { left, top } = canvas.getBoundingClientRect();
        const box = [x - left - reach, y - top - reach, reach * 2, reach * 2] as const;
        return canvas
          .getContext('2d')
          .getImageData(...box)
          .data.join();
      },
      { ...point, reach },
    );
  }
}

/** Builds the page and starts a browser, for the tests of one file. */
export function useInspector() {
  const app = mkdtempSync(join(tmpdir(), 'pengawal-page-'));
  let browser: Browser;
  beforeAll(async () => {
    const root = join(import.meta.dirname, '../../inspector');
    await build({ root, logLevel: 'error', build: { outDir: app, reportCompressedSize: false } });
    browser = await launchBrowser();
  });
  afterAll(async () => {
    await browser?.close();
    rmSync(app, { recursive: true, force: true });
  });

  /** The test fails if the page throws, or asks anything of another machine. */
  async function visit(url: string) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('request', (request) => {
      if (!/^(http:\/\/127\.0\.0\.1:|blob:|data:)/.test(request.url())) faults.push(request.url());
    });
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    return page;
  }

  async function openUrl(url: string) {
    const page = await visit(url);
    await page.waitForSelector('body[data-ready]', { timeout: 100_000 });
    return new Inspector(page);
  }

  /** Opens the inspector on a copy of the test project. */
  async function open(query: string, project = copyProject()) {
    const server = await serve({ root: project.root }, app);
    return Object.assign(await openUrl(`${server.url}?${query}`), project, { server });
  }

  return { app, visit, openUrl, open };
}
