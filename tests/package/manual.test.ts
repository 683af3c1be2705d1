import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { folderOf, pengawal, ROOT } from '../authoring/support.ts';
import { csvLayer, objectLayer, ROOM, tmx } from '../maps/support.ts';
import { blocksOf, PAGES } from '../support/manual.ts';

/** Other tests play these pages from top to bottom. */
const PLAYED_WHOLE = ['README.md', 'docs/tutorial.md', 'docs/formats.md'];
const pages = PAGES.filter((page) => !PLAYED_WHOLE.includes(page));

/** The files that the manual speaks of and does not show. */
const PORT = {
  'port.level.yaml': `bounds: [-30, -30, 30, 30]
guards:
  - { id: gate-1, archetype: pengawal-istana, at: [0, 0], facing: 90 }
  - { id: captain, archetype: hulubalang, at: [20, 20], facing: 90 }`,
};
const MAP = {
  'port.tmx': tmx(
    csvLayer('Collision', ROOM) +
      objectLayer(
        ['Sentry', 'Sentry', 'Coin', 'Coin']
          .map((name, index) => `<object name="${name}" x="${20 + index * 10}" y="30"/>`)
          .join(''),
      ),
  ),
};

function projectFor(page) {
  const shown = blocksOf(page).flatMap(({ path, code }) => (path ? [[path, code]] : []));
  const folder = folderOf({
    ...(page === 'docs/maps.md' ? MAP : PORT),
    ...Object.fromEntries(shown),
  });
  symlinkSync(join(ROOT, 'examples'), join(folder, 'examples'), 'junction');
  return folder;
}

function commandsOf(page) {
  const blocks = blocksOf(page);
  return blocks.flatMap(({ language, code }, index) => {
    const lines =
      language === 'sh'
        ? code
            .replace(/ *\\\n */g, ' ')
            .trim()
            .split('\n')
        : [];
    const prints = blocks[index + 1]?.language === 'text' ? blocks[index + 1].code : '';
    return lines.map((line) => ({ page, line: line.replace(/ +#.*/, ''), prints }));
  });
}

async function serve(args, cwd) {
  const main = join(ROOT, 'dist/cli/main.js');
  const server = spawn(process.execPath, [main, ...args, '--no-open', '--port', '0'], { cwd });
  onTestFinished(() => server.kill());
  const [printed] = await once(server.stdout, 'data');
  return fetch(String(printed).match(/http\S+/)[0]);
}

describe('the manual', () => {
  it.each(pages.flatMap(commandsOf))('$page runs $line', async ({ page, line, prints }) => {
    const [runner, program, ...args] = line.split(' ');
    const cwd = projectFor(page);
    expect([runner, program]).toEqual(['npx', 'pengawal']);
    if (args[0] === 'inspect') return expect((await serve(args, cwd)).status).toBe(200);

    const { status, stdout, stderr } = await pengawal(args, { cwd });
    const withoutFigures = (text) => text.replace(/\d+/g, '0');
    expect(status, stdout + stderr).toBe(0);
    expect(withoutFigures(stdout)).toContain(withoutFigures(prints));
  });

  it.each(
    pages.flatMap((page) =>
      blocksOf(page).flatMap(({ path }) =>
        path?.endsWith('.scenario.yaml') ? { page, path } : [],
      ),
    ),
  )('$page shows $path, which passes', async ({ page, path }) => {
    const { status, stdout } = await pengawal(['test', path], { cwd: projectFor(page) });
    expect(stdout).toMatch(/\d passed/);
    expect(status).toBe(0);
  });

  it('shows a mapping that imports a map', async () => {
    const objects = ['Enemy', 'SpotLight', 'Coin'].map(
      (name) => `<object name="${name}" x="30" y="30"/>`,
    );
    const rock =
      '<tileset firstgid="1" tilewidth="10" tileheight="10"><tile id="0" type="rock"/></tileset>';
    const map = tmx(
      rock +
        csvLayer('Collision', ROOM) +
        csvLayer('Terrain', ROOM) +
        objectLayer(objects.join('')),
    );
    const { path, code } = blocksOf('docs/maps.md').find(({ language }) => language === 'yaml');
    const cwd = folderOf({ 'a.tmx': map, [path]: code });
    const line = `import a.tmx --pack malacca --out a.level.yaml --mapping ${path}`;

    expect(await pengawal(line.split(' '), { cwd })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/"Enemy".*guard[\s\S]*"SpotLight".*light/),
    });
  });

  it.each(PAGES)('%s links only to pages and headings that exist', (page) => {
    const anchorOf = (heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-');
    const links = [
      ...readFileSync(page, 'utf8').matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]+))?\)/g),
    ];
    const broken = links.filter(([, path, anchor]) => {
      const file = path ? join(dirname(page), path) : page;
      if (!existsSync(file) || !anchor) return !existsSync(file);
      const headings = readFileSync(file, 'utf8').match(/(?<=^#+ ).*/gm);
      return !headings.map(anchorOf).includes(anchor);
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});
