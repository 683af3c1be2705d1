import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pengawal } from 'pengawal/vite';
import { build, createServer } from 'vite';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { makeProject, urlOf } from './project.ts';

const sentry = (range: number | string) =>
  `extends: pengawal-istana\nnumbers:\n  range: ${range}\n`;
const yard = (archetype: string) =>
  `bounds: [0, 0, 20, 20]\nguards: [{ id: a, archetype: ${archetype}, at: [2, 2] }]\n`;
const FILES = {
  'index.html': '<script type="module" src="/main.js"></script>',
  'guards/pack.yaml': 'extends: malacca\nvocabulary: ./words.ts\n',
  'guards/words.ts': `import { defineCondition } from 'pengawal';
    export const isTuesday = defineCondition({ name: 'isTuesday', description: 'Never.', params: {}, test: () => false });
    export const unrelated = 3;`,
  'guards/sentry.archetype.yaml': sentry(10),
  'yard.level.yaml': yard('sentry'),
  'yard.tmx': `<map orientation="orthogonal" width="4" height="4" tilewidth="8" tileheight="8">
    <objectgroup name="Things"><object name="Bob" x="8" y="16"/><object name="Coin" x="8" y="8"/></objectgroup></map>`,
  'yard.mapping.yaml': 'guards: { Bob: sentry }',
  'main.js': `import { createWorld } from 'pengawal';
    import { onEdit } from 'virtual:pengawal';
    import pack from './guards/pack.yaml';
    import level from './yard.level.yaml';
    import map from './yard.tmx?mapping=yard.mapping.yaml&level';
    const world = createWorld({ pack, level, seed: 1 });
    world.step(0.1);
    if (!location.search) onEdit(() => world.reload({ pack, level }));
    Object.assign(window, { world, map, loadedAt: performance.timeOrigin });`,
};

const browser = await launchBrowser();
afterAll(() => browser.close());

async function serve(changes = {}, search = '') {
  const { root, config } = makeProject({ ...FILES, ...changes });
  const server = await createServer({ ...config, plugins: [pengawal({ pack: './guards' })] });
  await server.listen();
  const page = await browser.newPage();
  onTestFinished(async () => {
    await page.close();
    await server.close();
  });
  await page.goto(urlOf(server) + search);
  return {
    page,
    root,
    edit: (name, text) => writeFileSync(join(root, name), text),
    rangeBecomes: (range) =>
      page.waitForFunction((range) => window.world?.debug.mind('a').numbers.range === range, range),
    overlay: page.locator('vite-error-overlay .message-body'),
  };
}

describe('the dev server', () => {
  it('swaps edits into a running game, and shows faults while the old data plays on', async () => {
    const { page, root, edit, rangeBecomes, overlay } = await serve();
    await rangeBecomes(10);
    const loadedAt = await page.evaluate('loadedAt');
    expect(await page.evaluate('map.guards')).toMatchObject([{ id: 'bob', at: [1, 2, 0] }]);
    expect(await page.evaluate('world.pack.vocabulary.map(({ name }) => name)')).toEqual([
      'isTuesday',
    ]);

    edit('guards/sentry.archetype.yaml', sentry(11));
    await rangeBecomes(11);

    edit('guards/sentry.archetype.yaml', sentry('far'));
    expect(await overlay.textContent()).toMatch(/sentry\.archetype\.yaml:3:10/);
    await rangeBecomes(11);

    edit('guards/sentry.archetype.yaml', sentry(12));
    await rangeBecomes(12);
    expect(await overlay.count()).toBe(0);

    edit('guards/scout.archetype.yaml', sentry(30));
    await page.waitForFunction('world.pack.archetypes.scout');

    // The pack is sound without him, but the level is not, so neither is swapped in.
    rmSync(join(root, 'guards/sentry.archetype.yaml'));
    expect(await overlay.textContent()).toMatch(/Unknown archetype "sentry"/);
    expect(await page.evaluate('"sentry" in world.pack.archetypes')).toBe(true);
    expect(await page.evaluate('loadedAt')).toBe(loadedAt);
  });

  it('starts the game once a fault that it began with is mended', async () => {
    const { edit, rangeBecomes, overlay } = await serve({ 'yard.level.yaml': yard('sentyr') });
    expect(await overlay.textContent()).toMatch(
      /yard\.level\.yaml:2:\d+[\s\S]*Did you mean "sentry"/,
    );
    edit('yard.level.yaml', yard('sentry'));
    await rangeBecomes(10);
  });

  it('reloads the page of a game that does not listen for edits', async () => {
    const { page, edit, rangeBecomes } = await serve({}, '?deaf');
    await rangeBecomes(10);
    const loadedAt = await page.evaluate('loadedAt');
    edit('guards/sentry.archetype.yaml', sentry(11));
    await rangeBecomes(11);
    expect(await page.evaluate('loadedAt')).not.toBe(loadedAt);
  });
});

describe('a build', () => {
  const buildWith = (changes: object, more = {}) =>
    build({
      ...makeProject({ ...FILES, ...changes }).config,
      plugins: [pengawal({ pack: './guards' })],
      ...more,
    });

  it('fails at the place of a fault', async () => {
    await expect(buildWith({ 'yard.level.yaml': yard('sentyr') })).rejects.toThrow(
      /yard\.level\.yaml:2:\d+/,
    );
  });

  it('warns of what a map left out, and leaves the JSON of others alone', async () => {
    const warnings = [];
    const { output } = await buildWith(
      {
        'pack.json': '{ "sprites": "mine" }',
        'main.js': `${FILES['main.js']}\nimport art from './pack.json'; window.art = art;`,
      },
      { build: { rollupOptions: { onwarn: ({ message }) => warnings.push(message) } } },
    );
    expect(warnings.join()).toMatch(/object "Coin"/);
    expect(output[0].code).toMatch(/sprites:.mine/);
  });
});
