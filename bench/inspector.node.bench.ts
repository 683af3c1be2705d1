import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Level, Pack } from 'pengawal';
import type { Browser, Page } from 'playwright-core';
import { build } from 'vite';
import { freePlay, scenarioDriver } from '../inspector/src/session/drivers.ts';
import { Run } from '../inspector/src/session/run.ts';
import { openProject } from '../src/inspect/server/project.ts';
import { serveInspector } from '../src/inspect/server/server.ts';
import { toTicks } from '../src/model/time.ts';
import { launchBrowser } from '../tests/support/browser.ts';
import { percentile, weigh } from './kit/clock.ts';
import { duration, type Fixtures, figure, packOf, type Row, type Suite } from './kit/suite.ts';
import { PALACE_GUARD } from './scenes/patrols.ts';
import { townOf } from './scenes/town.ts';

const ARCHETYPE_FILE = 'tuned/keen.archetype.yaml';

interface Stage {
  page: Page;
  /** Milliseconds of the page's main thread that some work takes, up to its last painted frame. */
  cost(work: () => Promise<unknown>): Promise<number>;
}

function nextFrame(page: Page): Promise<unknown> {
  return page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
}

async function open(browser: Browser, url: string): Promise<Stage> {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await page.goto(url);
  await page.waitForSelector('body[data-ready] svg.chart', { timeout: 300_000 });
  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function spent(): Promise<number> {
    await nextFrame(page);
    const { metrics } = await tools.send('Performance.getMetrics');
    return (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN) * 1000;
  }
  return {
    page,
    async cost(work): Promise<number> {
      const before = await spent();
      await work();
      return (await spent()) - before;
    },
  };
}

/** While time runs: the world's ticks, the map, the panels, and painting them all. */
async function frameRow(measure: string, { page, cost }: Stage): Promise<Row> {
  const frames = 60;
  const play = `(async () => { for (let left = ${frames}; left--; ) await new Promise(requestAnimationFrame); })()`;
  await page.keyboard.press('Space');
  const rounds: number[] = [];
  // Reading the clock takes one more frame.
  for (let round = 0; round < 7; round++)
    rounds.push((await cost(() => page.evaluate(play))) / (frames + 1));
  await page.close();
  const usual = percentile(rounds, 50);
  return { measure, result: duration(usual), target: 'under 16 ms', met: usual < 16 };
}

async function worstJump({ page, cost }: Stage): Promise<number> {
  const { x = 0, y = 0, width = 0 } = (await page.getByRole('slider').boundingBox()) ?? {};
  const costs: number[] = [];
  for (let jump = 1; jump <= 30; jump++) {
    const share = 0.1 + ((jump * 0.618) % 1) * 0.89;
    costs.push(await cost(() => page.mouse.click(x + width * share, y + 8)));
  }
  await page.close();
  return Math.max(...costs);
}

async function editRow({ page }: Stage, file: string): Promise<Row> {
  await page.getByRole('tab', { name: 'Memory' }).click();
  const delays: number[] = [];
  for (const range of ['16.25', '16.75', '17.25', '17.75', '18.25']) {
    const start = performance.now();
    writeFileSync(file, readFileSync(file, 'utf8').replace(/range: [\d.]+/, `range: ${range}`));
    await page.waitForFunction(`document.body.textContent.includes('range${range}')`);
    delays.push(performance.now() - start);
  }
  await page.close();
  const usual = percentile(delays, 50);
  return {
    measure: 'From a save on disk to the guards',
    result: duration(usual),
    target: 'under 1 s',
    met: usual < 1000,
  };
}

/** An hour in which the intruder is moved at every tick, and a guard hears a crash every minute. */
function memoryRow(pack: Pack, level: Level): Row {
  const before = weigh();
  const run = new Run(scenarioDriver(freePlay(level)), { pack, level });
  const [x, y, z] = level.start ?? [0, 0, 0];
  const weights = [20, 40, 60].map((minutes) => {
    while (run.tick < toTicks(minutes * 60)) {
      const at = [x + Math.sin(run.tick / 60) * 0.3, y, z] as const;
      run.apply({ type: 'update-intruder', intruder: 'hero', change: { at } });
      const post = level.guards[(run.tick / toTicks(60)) % level.guards.length]?.at;
      if (post) run.apply({ type: 'sound', sound: 'latch-break', at: post });
      run.step();
    }
    return (weigh() - before) / 1e6;
  });
  const [, middle = 0, last = 0] = weights;
  return {
    measure: `Memory after 20, 40 and 60 minutes of ${level.id}`,
    result: `${weights.map(figure).join(', ')} MB`,
    target: 'level after 20',
    met: last < middle * 1.1,
  };
}

function writeProject(root: string, { levels }: Fixtures): void {
  const write = (path: string, data: object): void =>
    writeFileSync(join(root, path), JSON.stringify(data));
  const { bounds, walls, loops, hideouts } = townOf(1000);
  const guards = loops.map((route, index) => ({
    id: `guard-${index}`,
    archetype: PALACE_GUARD,
    at: route[0],
    route,
  }));
  write('town.level.json', { pack: 'malacca', bounds, walls, guards, start: hideouts[0] });

  for (const { pack, level } of levels) {
    // An alarm every three minutes keeps the guards searching for most of the run.
    const script = [5, 185, 365, 545].flatMap((time) => [
      ...level.zones.map(({ id }) => ({ time, alert: id })),
      ...level.guards.map(({ at }) => ({ time, sound: 'melee', at })),
    ]);
    const path = join(
      import.meta.dirname,
      '../behaviours',
      pack,
      'levels',
      `${level.id}.level.yaml`,
    );
    write(`long-${level.id}.scenario.json`, { pack, level: path, duration: 600, script });
  }

  mkdirSync(join(root, 'tuned'));
  write('tuned/pack.json', { extends: 'malacca' });
  write('tuned/one.level.json', {
    bounds: [-9, -9, 9, 9],
    guards: [{ id: 'a', archetype: 'keen', at: [0, 0] }],
  });
  writeFileSync(join(root, ARCHETYPE_FILE), `extends: ${PALACE_GUARD}\nnumbers: { range: 16 }\n`);
}

async function browserRows(root: string, fixtures: Fixtures): Promise<Row[]> {
  const app = join(root, 'dist');
  await build({
    root: join(import.meta.dirname, '../inspector'),
    logLevel: 'error',
    build: { outDir: app },
  });
  writeProject(root, fixtures);
  const project = await openProject({ root });
  const server = await serveInspector({ project, app, port: 0 });
  const browser = await launchBrowser();
  const stage = (query: string): Promise<Stage> => open(browser, `${server.url}?${query}`);
  try {
    const rows = [
      await frameRow('A frame of 1,000 guards, all in view', await stage('open=town&time=2')),
      await frameRow('The same, 100 m across', await stage('open=town&time=2&view=0,0,100,80')),
      await editRow(await stage('open=one&time=1'), join(root, ARCHETYPE_FILE)),
    ];
    for (const { level } of fixtures.levels) {
      const worst = await worstJump(await stage(`open=long-${level.id}&time=600`));
      const measure = `Worst of 30 jumps in ten minutes of ${level.id}`;
      rows.push({ measure, result: duration(worst), target: 'under 200 ms', met: worst < 200 });
    }
    return rows;
  } finally {
    await Promise.all([browser.close(), server.close(), project.close()]);
  }
}

export default {
  title: 'The inspector, in Chromium at 1920×1080 with no graphics card',
  async run(fixtures): Promise<Row[]> {
    const root = mkdtempSync(join(tmpdir(), 'pengawal-bench-'));
    const rows = await browserRows(root, fixtures).finally(() => rmSync(root, { recursive: true }));
    const palace = fixtures.levels.filter(({ level }) => level.id === 'palace');
    return [...rows, ...palace.map(({ pack, level }) => memoryRow(packOf(fixtures, pack), level))];
  },
} satisfies Suite;
