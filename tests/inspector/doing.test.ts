import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { useInspector } from './harness.ts';
import { copyProject, SOON, WATCHMAN } from './support.ts';

// In walk-in the sentry glimpses the hero at 3 s and is sure of him at 5 s.
const { open } = useInspector();
const YARD = 'open=yard/levels/yard.level.yaml';

function pengawal(...args: string[]) {
  const main = join(import.meta.dirname, '../../src/cli/main.ts');
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', main, ...args],
    { encoding: 'utf8' },
  );
  return { status, output: stdout + stderr };
}

describe('time', () => {
  test('plays, pauses, steps by one tick and changes speed', async () => {
    const inspector = await open('open=walk-in&time=1');
    await inspector.ticks(6);
    expect(await inspector.time()).toBe(1.1);
    await inspector.button('One tick back').click();
    expect(await inspector.time()).toBe(1.08);
    await inspector.page.waitForTimeout(200);
    expect(await inspector.time()).toBe(1.08);

    await inspector.field('Speed').selectOption('0.1');
    const began = Date.now();
    await inspector.button('Play').click();
    await expect.poll(() => inspector.time(), SOON).toBeGreaterThan(1.15);
    await inspector.page.keyboard.press('Space');
    expect((await inspector.time()) - 1.08).toBeLessThan((Date.now() - began) / 10_000 + 0.02);
    await inspector.field('Speed').selectOption('16');
    await inspector.button('Play').click();
    await inspector.says(inspector.page.locator('.notices'), 'That is the end');
    expect(await inspector.time()).toBe(30);
  });

  test('scrubs back on a lane, and plays on from there into another future', async () => {
    const inspector = await open('open=walk-in&time=14');
    const { page } = inspector;
    const { x, y, width } = await inspector.field('Time').boundingBox();
    await page.mouse.move(x + width * 0.9, y + 49);
    await page.mouse.down();
    await page.mouse.move(x + width * 0.3, y + 49, { steps: 4 });
    await page.mouse.up();
    await inspector.says(page.locator('.guard-row[aria-current="true"]'), 'rounder calm');
    expect(await inspector.time()).toBeLessThan(2.9);

    const log = await inspector.panel('Log');
    await inspector.says(log, 'signals with bell');
    await inspector.panel('Play');
    await inspector.button('Remove hero').click();
    await inspector.field('Speed').selectOption('16');
    await inspector.button('Play').click();
    await expect.poll(() => inspector.time(), SOON).toBeGreaterThan(14);
    await inspector.says(log, 'No event passes the filter');
  });

  test('stops at a state, a transition and a tree node', async () => {
    const inspector = await open('open=walk-in&time=2.5');
    const { page } = inspector;
    await inspector.button('awake.wary').click();
    await inspector.button('Break on state awake.wary').click();
    await inspector.button(/^Break on awake.wary on confirmed/).click();
    await inspector.field('Tree to show').selectOption('ring');
    await inspector.button('useDevice').click();

    const stopsAt = async (words: RegExp) => {
      await inspector.button('Play').click();
      await inspector.says(page.locator('.above'), words);
      return inspector.time();
    };
    expect(await stopsAt(/Breakpoint: sentry, state awake.wary/)).toBeCloseTo(3, 1);
    expect(await stopsAt(/Breakpoint: sentry, awake.wary on confirmed/)).toBeCloseTo(5, 1);
    await stopsAt(/Breakpoint: sentry, useDevice/);
    expect(await (await inspector.panel('Breakpoints')).getByRole('listitem').count()).toBe(3);
    await inspector.says(await inspector.panel('Log'), 'sentry signals with bell');
  });

  test('filters the log, and goes to an event in it', async () => {
    const inspector = await open('open=walk-in&time=8');
    const log = await inspector.panel('Log');
    await inspector.field('Kind of event').selectOption('transition');
    await expect.poll(() => log.getByRole('listitem').count(), SOON).toBe(3);
    await inspector.field('Filter the log').fill('Glimpsed sentry');
    await log.getByRole('button').click();
    await inspector.waitForState('awake.wary');
    expect(await inspector.time()).toBeCloseTo(3, 1);
  });

  test('saves a recording that the command line replays and the page opens again', async () => {
    const inspector = await open(`${YARD}&time=1`);
    const { page } = inspector;
    await inspector.panel('Play');
    await inspector.button('pebble').click();
    await inspector.clickMap([0, -4]);
    await inspector.ticks(30);
    const downloading = page.waitForEvent('download');
    await inspector.button('Save recording').click();
    const file = join(inspector.root, 'pebble.json');
    await (await downloading).saveAs(file);
    expect(pengawal('replay', file)).toEqual({
      status: 0,
      output: expect.stringContaining('sentry awake.calm → awake.wary'),
    });

    for (const [text, outcome] of [
      [
        inspector.read('pebble.json').slice(0, -9),
        () => inspector.says(page.locator('.notices'), 'cut off'),
      ],
      [inspector.read('pebble.json'), () => inspector.says(page.locator('.subject'), 'again.json')],
    ] as const) {
      await page.keyboard.press('o');
      const choosing = page.waitForEvent('filechooser');
      await inspector.button('A recording or a chart…').click();
      await (await choosing).setFiles({
        name: 'again.json',
        mimeType: 'application/json',
        buffer: Buffer.from(text),
      });
      await outcome();
    }
    expect(await inspector.time()).toBe(0);
    await inspector.field('Time').press('End');
    expect(await inspector.time()).toBe(1.5);
    await inspector.waitForState('awake.wary');
  });
});

describe('play', () => {
  test("offers the pack's own facts, covers, deeds and sounds, and they take effect", async () => {
    const inspector = await open(`${YARD}&time=0&guard=sentry`);
    const senses = inspector.field('His senses, just now');
    const log = await inspector.panel('Log');
    await inspector.panel('Play');
    expect(await inspector.field('mood').locator('option').allInnerTexts()).toEqual([
      'easy',
      'jumpy',
    ]);

    await inspector.button('night').click();
    await inspector.button('crouch').click();
    await inspector.button('Put at').click();
    await inspector.clickMap([-7, 0]);
    await inspector.ticks(3);
    await inspector.says(senses, /range is 5 m/);
    expect(await inspector.button('crouch').getAttribute('aria-pressed')).toBe('true');

    await inspector.field('Cover').selectOption('gardener');
    await inspector.button('night').click();
    await inspector.ticks(3);
    await inspector.says(senses, 'gardener');
    await inspector.waitForState('awake.calm');

    await inspector.button('throw-pebble').click();
    await inspector.clickMap([0, -4]);
    await inspector.ticks(3);
    await inspector.field('Detail').selectOption('brief');
    await inspector.button('awake.calm on noise +1').waitFor();
    await inspector.button('kill').click();
    await inspector.page.keyboard.press('g');
    await inspector.ticks(3);
    await inspector.says(log, /hero does throw-pebble.*hero does kill on sentry/);
    await inspector.waitForState('dead');
  });

  test('walks the intruder by key and by pointer, and a closed door stops him', async () => {
    const project = copyProject();
    project.write(
      'door.level.yaml',
      `pack: ./yard\nbounds: [-9, -9, 9, 9]\nstart: [-1, 0]\ndoors: [{ id: gate, points: [[0, -9], [0, 9]] }]`,
    );
    const inspector = await open('open=door&time=0', project);
    const { page } = inspector;
    const log = await inspector.panel('Log');
    await inspector.field('Kind of event').selectOption('sound');
    await inspector.panel('Play');
    const holdEast = async (seconds: number) => {
      const until = (await inspector.time()) + seconds;
      await page.keyboard.down('d');
      await expect.poll(() => inspector.time(), SOON).toBeGreaterThan(until);
      await page.keyboard.up('d');
    };
    await holdEast(1.5);
    await inspector.says(log, /step by hero at \[-/);
    expect(await log.innerText()).not.toMatch(/at \[\d/);

    await inspector.button('Switch a door or light').click();
    await inspector.clickMap([0, 0]);
    await holdEast(1);
    await inspector.says(log, /step by hero at \[\d/);
    await inspector.clickMap([2, 6], 'right');
    await inspector.says(log, /step by hero at \[[\d.]+, [45]/);
  });

  test('saves what just happened as a test, which passes until the guards change', async () => {
    const inspector = await open(`${YARD}&time=0`);
    const { page } = inspector;
    await page.keyboard.down('d');
    await inspector.waitForState('awake.wary');
    await page.keyboard.up('d');
    await inspector.waitForState('awake.roused');
    await inspector.button('Save as test').click();
    await inspector.field('Name').fill('Walking up: rouses him');
    await inspector.button('Save in the project').click();
    const path = 'yard/scenarios/walking-up-rouses-him.scenario.yaml';
    await inspector.says(page.locator('.notices'), `Saved ${path}`);
    expect(inspector.read(path)).toMatch(
      /guard: sentry, becomes: curious.*\n.*guard: sentry, becomes: alerted/,
    );
    expect(pengawal('test', join(inspector.root, path)).status).toBe(0);

    await inspector.button('Save as test').click();
    await inspector.field('Name').fill('Walking up: rouses him');
    await inspector.button('Save in the project').click();
    await inspector.says(page.getByRole('dialog'), 'already exists');
    inspector.write(WATCHMAN, inspector.read(WATCHMAN).replace('makeSure: 2', 'makeSure: 3'));
    expect(pengawal('test', join(inspector.root, path)).status).toBe(1);
  });
});

describe('tuning', () => {
  test('an edit on disk reaches the running guards, who keep their state', async () => {
    const inspector = await open('open=walk-in&time=4');
    const memory = await inspector.panel('Memory');
    const good = inspector.read(WATCHMAN);
    inspector.write(WATCHMAN, good.replace('range: 10', 'range: 12'));
    await inspector.says(memory, 'range 12');
    await inspector.waitForState('awake.wary');
    await inspector.says(inspector.field('Meters and timers'), /suspicion 5\d%/);
    expect(await inspector.time()).toBe(4);

    inspector.write(WATCHMAN, good.replace('chart: watch', 'chart: wach'));
    await inspector.says(
      inspector.page.getByRole('alert'),
      /last good files.*watchman.archetype.yaml:2:8.*"wach"/,
    );
    await inspector.ticks(1);
    await inspector.says(memory, 'range 12');

    // Played again from the start, the same walk meets the longer sight a second sooner.
    await inspector.button('Back to the start').click();
    await inspector.button('Play').click();
    await inspector.says(
      await inspector.panel('Log'),
      /0:0(1\.9|2\.0)\d sentry awake.calm → awake.wary/,
    );
  });

  test('the editor completes names, marks faults in place, and applies edits as they are typed', async () => {
    const inspector = await open('open=walk-in&time=4');
    const { page } = inspector;
    const memory = await inspector.panel('Memory');
    await inspector.panel('Editor');
    const typeAfter = async (words: string, text: string) => {
      await page.locator('.cm-line', { hasText: words }).click();
      await page.keyboard.press('End');
      await page.keyboard.type(text);
    };
    await typeAfter('makeSure: 2', '5');
    await inspector.says(memory, 'makeSure 25');
    await typeAfter('range: $range', '\nblindAb');
    await inspector.says(page.locator('.cm-tooltip-autocomplete li'), /^blindAbove$/);
    await inspector.says(page.locator('.cm-lintRange-error'), /./);
    await page.keyboard.type('ove: $ma');
    await inspector.says(page.locator('.cm-tooltip-autocomplete li').first(), '$makeSure');
    await inspector.button('Go back to the file on disk').click();
    await inspector.says(memory, /makeSure 2 /);

    await inspector.field('File').selectOption('yard/look.tree.mdsl');
    await typeAfter('wait [4000]', '\naction [lookAr');
    await inspector.says(page.locator('.cm-tooltip-autocomplete li').first(), 'lookAround');
    await inspector.says(page.locator('.standing'), /look.tree.mdsl:5:\d+ Unknown action "lookAr"/);
  });

  test('saving keeps comments and line ends, and never overwrites a newer change', async () => {
    const project = copyProject();
    const original = `\uFEFF${project.read(WATCHMAN).replaceAll('\n', '\r\n')}`;
    project.write(WATCHMAN, original);
    const inspector = await open('open=walk-in&time=0', project);
    const { page } = inspector;
    await inspector.panel('Editor');
    await page.locator('.cm-line', { hasText: 'makeSure: 2' }).click();
    await page.keyboard.press('End');
    await page.keyboard.type('5');
    await page.keyboard.press('ControlOrMeta+s');
    await expect
      .poll(() => project.read(WATCHMAN), SOON)
      .toBe(original.replace('makeSure: 2', 'makeSure: 25'));

    await page.keyboard.type('0');
    const theirs = `${original}# Somebody else was here.\r\n`;
    project.write(WATCHMAN, theirs);
    await page.keyboard.press('ControlOrMeta+s');
    await inspector.says(page.locator('.notices'), /Nothing was saved.*changed on disk/);
    expect(project.read(WATCHMAN)).toBe(theirs);
    await inspector.button('Take the disk’s').click();
    await inspector.says(page.locator('.cm-content'), /makeSure: 2 .*Somebody else/);
  });

  test('what cannot start says where the fault is, and starts once it is mended', async () => {
    const project = copyProject();
    const path = 'yard/levels/yard.level.yaml';
    const good = project.read(path);
    project.write(path, good.replace('kind: bell', 'kind: bel'));
    const inspector = await open(YARD, project);
    await inspector.says(
      inspector.field('Map'),
      /yard cannot start yard.level.yaml:\d+:\d+ Unknown .*"bel"/,
    );
    project.write(path, good);
    await inspector.waitForState('awake.calm');
  });

  test("runs a pack's own vocabulary, written in TypeScript", async () => {
    const project = copyProject();
    project.write('yard/pack.yaml', `${project.read('yard/pack.yaml')}vocabulary: ./words.ts\n`);
    project.write('yard/answer.ts', 'export const ANSWER: boolean = true;');
    project.write(
      'yard/words.ts',
      `import { defineCondition } from 'pengawal';
       import { ANSWER } from './answer.ts';
       export const isKeen = defineCondition({ name: 'isKeen', description: 'He is.', params: {}, test: (): boolean => ANSWER });`,
    );
    project.write('yard/round.tree.mdsl', 'root { sequence { condition [isKeen] wait } }');
    const inspector = await open(`${YARD}&time=1`, project);
    await inspector.says(inspector.page.locator('.leaf[data-state="succeeded"]'), 'isKeen?');
  });
});
