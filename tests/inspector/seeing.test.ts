import { join } from 'node:path';
import { loadPack } from 'pengawal/node';
import { describe, expect, test } from 'vitest';
import { useInspector } from './harness.ts';
import { copyProject, SOON } from './support.ts';

// In walk-in, the hero sets out from x = -14 at 1 s, at 2 m/s, towards a sentry at 0 who sees 10 m.
// So he is glimpsed at 3 s and made sure of at 5 s, and the sentry's shout rouses the rounder.
const { open } = useInspector();

describe('the map', () => {
  test('draws each layer where the level puts it, and each can be switched off', async () => {
    const inspector = await open('open=walk-in&time=5.3&guard=rounder&enlarge=map');
    await inspector.button('Layers and legend').click();
    const screenOf = await inspector.locate();
    await inspector.says(inspector.field('Layers and legend').last(), /curious.*hardLine.*water/);

    const marks: [layer: string, drawnAt: number[], notAt: number[]][] = [
      ['Zones', [8, -15], [-8, -6]],
      ['Floors and stairs', [-3, 11], [-8, -6]],
      ['Regions', [-14, -11], [-8, -6]],
      ['Light', [4, -12], [9, -9]],
      ['Walls and doors', [-5, 3], [-8, -6]],
      ['Routes and paths', [11, 0], [-8, -6]],
      ['Landmarks', [-3, -12], [-8, -6]],
      ['Bodies, prints and lures', [17, -12], [-8, -6]],
      ['Sounds', [-20, -15], [0, -6]],
      ['Word as it spreads', [6, -0.8], [-8, -6]],
    ];
    for (const [layer, drawnAt, notAt] of marks) {
      const sample = () =>
        Promise.all([drawnAt, notAt].map((at) => inspector.pixelsAt(screenOf(at), 6)));
      const before = await sample();
      await inspector.field(layer).uncheck();
      const after = await sample();
      expect([layer, before[0] !== after[0], before[1] !== after[1]]).toEqual([layer, true, false]);
      await inspector.field(layer).check();
    }
  });

  test('cuts a cone at walls, shades its bands, and fills it as the meter does', async () => {
    const inspector = await open('open=walk-in&time=0&enlarge=map');
    const screenOf = await inspector.locate();
    const colours = (...points: number[][]) =>
      Promise.all(points.map((at) => inspector.pixelsAt(screenOf(at), 1)));
    const [near, far, behindBlock, behindHim] = await colours(
      [-3, -1.3],
      [-8.6, -1.3],
      [-7.3, 4.4],
      [3, -1.3],
    );
    expect(new Set([near, far, behindHim]).size).toBe(3);
    expect(behindBlock).toBe(behindHim);

    // Half-way to being sure, the fill has come 5 m.
    await inspector.page.goto(`${inspector.server.url}?open=walk-in&time=4&enlarge=map`);
    await inspector.page.waitForSelector('body[data-ready]');
    const [close, filled, unfilled] = await colours([-2.6, -1.3], [-4.3, -1.3], [-5.4, -1.3]);
    const blueOf = (pixels: string) => Number(pixels.split(',')[2]);
    expect(Math.abs(blueOf(filled) - blueOf(close))).toBeLessThan(3);
    expect(blueOf(unfilled) - blueOf(filled)).toBeGreaterThan(20);
  });

  test('marks the places that searchers claim', async () => {
    const inspector = await open('open=walk-in&time=8&guard=sentry');
    const memory = await inspector.panel('Memory');
    const [, x, y] = /target\s+spot.* at (\S+), (\S+)/.exec(await memory.innerText());
    await inspector.button('Enlarge Map').click();
    await inspector.button('Layers and legend').click();
    const spot = (await inspector.locate())([Number(x), Number(y)]);
    const before = await inspector.pixelsAt(spot, 8);
    await inspector.field('Searches').uncheck();
    expect(await inspector.pixelsAt(spot, 8)).not.toBe(before);
  });

  test('pans, zooms about the pointer, fits again, changes floor and picks guards', async () => {
    const inspector = await open('open=walk-in&time=0');
    const { page } = inspector;
    const fitted = await inspector.locate();
    const sentry = fitted([0, 0]);
    await page.mouse.move(sentry.x, sentry.y);
    await page.mouse.wheel(0, -350);
    await page.mouse.down();
    await page.mouse.move(sentry.x + 60, sentry.y - 30);
    await page.mouse.up();
    const moved = await inspector.locate();
    expect(
      Math.hypot(moved([0, 0]).x - sentry.x - 60, moved([0, 0]).y - sentry.y + 30),
    ).toBeLessThan(4);
    expect((moved([10, 0]).x - moved([0, 0]).x) / (fitted([10, 0]).x - sentry.x)).toBeCloseTo(2, 0);

    await page.keyboard.press('f');
    expect((await inspector.locate())([10, 0])).toEqual(fitted([10, 0]));
    const loft = await inspector.pixelsAt(fitted([-3, 11]));
    await inspector.field('Floor').selectOption('3');
    expect(await inspector.pixelsAt(fitted([-3, 11]))).not.toBe(loft);

    await inspector.clickMap([11, -6]);
    await inspector.says(page.locator('.guard-row[aria-current="true"]'), 'rounder');
  });
});

describe('the statechart', () => {
  test('lights the state and the transition just taken, with the meter and the timer counting', async () => {
    const inspector = await open('open=walk-in&time=4');
    const { page } = inspector;
    await inspector.waitForState('awake.wary');
    expect(await page.locator('.label.taken').getAttribute('aria-label')).toMatch(
      /^awake.calm on glimpsed/,
    );
    await inspector.says(inspector.field('Meters and timers'), /suspicion 5\d%/);
    const confirmed = inspector.button('awake.wary on confirmed');
    const [whole, fill] = await confirmed.evaluate((label) =>
      [...label.querySelectorAll('rect')].map((rect) => rect.width.baseVal.value),
    );
    expect(fill / whole).toBeCloseTo(0.5, 1);

    await inspector.button('Play').click();
    await inspector.waitForState('awake.roused');
    await inspector.says(inspector.field('Meters and timers'), /calmDown 1\d\.\d s/);
  });

  const TANGLE = {
    id: 'tea room',
    initial: 'shut',
    on: { fire: '.shut', tick: { actions: 'count' } },
    states: {
      shut: {
        on: { 'open up': [{ target: 'serving', guard: '!holiday' }], resume: 'serving.till.back' },
      },
      serving: {
        type: 'parallel',
        onDone: 'sweeping',
        after: { 9000: 'sweeping' },
        states: {
          urn: {
            initial: 'cold',
            states: {
              cold: { on: { heat: 'hot' } },
              hot: { type: 'final', on: { spill: '#tea room.sweeping', cool: 'cold' } },
            },
          },
          till: {
            initial: 'free',
            states: {
              back: { type: 'history' },
              free: { on: { queue: 'busy' } },
              busy: { always: { target: 'free', guard: 'paid' }, on: { queue: 'busy' } },
            },
          },
        },
      },
      sweeping: { on: { swept: 'shut', rush: 'serving.urn.hot' } },
    },
  };

  /** Edges that pass through a box that neither holds nor is one of their ends, and overlaps. */
  function clashes() {
    const boxOf = (element: Element) => element.querySelector('rect').getBoundingClientRect();
    const holds = (box: DOMRect, x: number, y: number) =>
      x > box.left + 1 && x < box.right - 1 && y > box.top + 1 && y < box.bottom - 1;
    const found = [];
    for (const edge of document.querySelectorAll<SVGPathElement>('.edge')) {
      const ends = [edge.dataset.from, edge.dataset.to].map((id) => id.split(':')[1]);
      const toScreen = edge.getScreenCTM();
      const points = Array.from({ length: edge.getTotalLength() / 6 }, (_, step) =>
        edge.getPointAtLength(step * 6).matrixTransform(toScreen),
      );
      for (const box of document.querySelectorAll('.box')) {
        const path = box.getAttribute('aria-label');
        if (box.matches('.parent') && ends.some((end) => `${end}.`.startsWith(`${path}.`)))
          continue;
        const rect = boxOf(box);
        if (points.some(({ x, y }) => holds(rect, x, y))) found.push(`${ends} crosses ${path}`);
      }
    }
    const solids = [...document.querySelectorAll('.box:not(.parent), .label')];
    for (const one of solids) {
      for (const other of solids.slice(0, solids.indexOf(one))) {
        const [a, b] = [boxOf(one), boxOf(other)];
        if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
          found.push(one.textContent);
      }
    }
    return [...new Set(found)];
  }

  test('draws any XState chart, nested and parallel, with labelled edges that cross no box', async () => {
    const inspector = await open('open=walk-in&time=0');
    const { page } = inspector;
    inspector.write('tea.json', `\uFEFF${JSON.stringify(TANGLE)}`);
    await page.keyboard.press('o');
    const choosing = page.waitForEvent('filechooser');
    await inspector.button('A recording or a chart…').click();
    await (await choosing).setFiles(join(inspector.root, 'tea.json'));
    await inspector.button('serving.till.busy').waitFor();

    expect(await page.locator('.label text').allTextContents()).toEqual(
      expect.arrayContaining([
        'fire',
        'open up [!holiday]',
        'done',
        'after 9 s',
        'spill',
        'always [paid]',
        'resume',
        'rush',
      ]),
    );
    const [outer, inner] = await Promise.all(
      ['serving', 'serving.urn.hot'].map((name) => inspector.button(name).boundingBox()),
    );
    expect(inner.x > outer.x && inner.y + inner.height < outer.y + outer.height).toBe(true);
    expect(await page.evaluate(clashes)).toEqual([]);
  });

  test.for(['malacca', 'shogun'])('draws the charts of %s with no clash', async (pack) => {
    const project = copyProject();
    const byChart = new Map(
      Object.values((await loadPack(pack)).archetypes).map((each) => [each.chart.id, each.id]),
    );
    const guards = [...byChart].map(([id, archetype], index) => ({
      id,
      archetype,
      at: [index * 3, 0],
    }));
    project.write('all.level.json', JSON.stringify({ pack, bounds: [-9, -9, 60, 9], guards }));
    const { page } = await open('open=all&time=0&enlarge=chart', project);
    await page.getByLabel('Detail').selectOption('events');
    for (const id of byChart.keys()) {
      await page.getByLabel(`Statechart ${id}`, { exact: true }).waitFor();
      await expect.poll(() => page.evaluate(clashes), SOON).toEqual([]);
      await page.keyboard.press(']');
    }
  });
});

describe('the tree', () => {
  test('shows live node states, the running order and the memory', async () => {
    const inspector = await open('open=walk-in&time=5.5');
    const { page } = inspector;
    await inspector.says(page.locator('.leaf[data-state="succeeded"]'), /^claimDevice 30/);
    await inspector.says(page.locator('.leaf[data-state="running"]'), /^moveTo target run 1$/);
    await inspector.says(inspector.field('Running order'), /^run to device bell, \d\.\d m to go$/);
    await inspector.says(
      await inspector.panel('Memory'),
      /interest intruder hero at -6.0, 0.0 target device bell/,
    );
  });

  test('says why a branch failed, and why one was cut off', async () => {
    const inspector = await open('open=walk-in&time=5.5&guard=rounder');
    const { page } = inspector;
    await inspector.says(page.locator('.leaf[data-state="failed"]').first(), /^claimDevice/);
    await inspector.says(page.locator('.reason').first(), /^Failed 0.5 s ago: .*device/i);
    await inspector.field('Tree to show').selectOption('round');
    await inspector.says(page.locator('.leaf[data-state="aborted"]'), /^moveTo/);
    await inspector.says(page.locator('.reason'), /Cut off 0.5 s ago: .*awake.roused/);
  });
});

describe('why and why not', () => {
  test('traces a transition back to the intruder, with figures', async () => {
    const inspector = await open('open=walk-in&time=6&guard=rounder');
    const chain = inspector.field('Why it happened');
    await inspector.says(
      chain,
      /rounder: calm → roused .*25 m.* shout by sentry .* sentry: wary → roused hero was 6 m away/,
    );
    await chain.getByTitle('Go to this moment').last().click();
    await inspector.button('His transition before').click();
    await inspector.says(chain, /sentry: calm → wary hero was 10 m away/);
    expect(await inspector.time()).toBeCloseTo(3, 1);
  });

  test('says why a guard does not see or hear the intruder now', async () => {
    const inspector = await open('open=walk-in&time=2&guard=sentry');
    const senses = inspector.field('His senses, just now');
    await inspector.says(senses, /sight .*1[12](\.\d+)? m away.* 10 m.* hearing .* 2 m/);
    expect(await senses.locator('[data-sensed="true"]').count()).toBe(0);
  });
});

describe('the page', () => {
  test('keeps names from files as text', async () => {
    const project = copyProject();
    const markup = '<img src=x onerror=document.title=1>';
    const swap = (path: string, old: string, text: string) =>
      project.write(path, project.read(path).replaceAll(old, text));
    swap('walk-in.scenario.yaml', 'He walks into view', markup);
    swap('yard/watch.chart.yaml', 'wary', markup.replace('.', '_'));
    const inspector = await open('open=walk-in&time=4', project);
    await inspector.waitForState('<img src=x');
    await inspector.says(inspector.page.locator('.subject'), markup);
    await inspector.says(await inspector.panel('Log'), '<img src=x');
    expect(await inspector.page.locator('img[src="x"]').count()).toBe(0);
  });

  test('is worked from the keyboard, and remembers its theme and the size of its panels', async () => {
    const inspector = await open('open=walk-in&time=0');
    const { page } = inspector;
    const look = async () => ({
      theme: await page.locator('html').getAttribute('data-theme'),
      width: Math.round((await page.getByRole('tabpanel', { name: 'Guards' }).boundingBox()).width),
    });
    const before = await look();
    await page.keyboard.press('t');
    await page.keyboard.press(']');
    await inspector.says(page.locator('.guard-row[aria-current="true"]'), 'rounder');
    await inspector.field('Width of the left panels').press('ArrowRight');
    const after = await look();
    expect([before.theme, after.theme]).toEqual(['light', 'dark']);
    expect(after.width).toBeGreaterThan(before.width + 20);

    await page.reload();
    await page.waitForSelector('body[data-ready]');
    expect(await look()).toEqual(after);
    await page.keyboard.press('o');
    await page.getByPlaceholder('Find a level').fill('yard/levels');
    await page.keyboard.press('Enter');
    await inspector.says(page.locator('.subject'), 'The yard');
  });
});
