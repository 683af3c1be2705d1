// Runs every `*.bench.ts` in this folder. Each exports a `Suite` (kit/suite.ts) by default.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { program } from 'commander';
import { loadLevel, loadPack } from 'pengawal/node';
import { launchBrowser } from '../tests/support/browser.ts';
import { markdownOf, writeToPage } from './kit/report.ts';
import { needsNode, runInBrowser, runInNode } from './kit/runners.ts';
import type { Fixtures } from './kit/suite.ts';

const FOLDER = fileURLToPath(new URL('.', import.meta.url));
const PACKS = fileURLToPath(new URL('../behaviours', import.meta.url));

interface Options {
  map?: string;
  browser?: boolean;
  write?: boolean;
}

const files = readdirSync(FOLDER).filter((file) => file.endsWith('.bench.ts'));
const suites = new Map(files.map((file) => [file.split('.')[0] as string, join(FOLDER, file)]));

async function loadFixtures(map?: string): Promise<Fixtures> {
  const fixtures: Fixtures = { packs: {}, levels: [] };
  for (const id of readdirSync(PACKS)) {
    const pack = await loadPack(id);
    fixtures.packs[id] = pack;
    const folder = join(PACKS, id, 'levels');
    for (const file of readdirSync(folder).filter((name) => name.includes('.level.'))) {
      fixtures.levels.push({ pack: id, level: await loadLevel(join(folder, file), pack) });
    }
  }
  if (!map) return fixtures;
  const read = (path: string): string =>
    existsSync(path) ? readFileSync(path, 'utf8') : program.error(`There is no file ${path}.`);
  return {
    ...fixtures,
    map: { name: basename(map), cells: read(map), trips: read(`${map}.scen`) },
  };
}

async function bench(names: string[], options: Options): Promise<void> {
  const unknown = names.find((name) => !suites.has(name));
  if (unknown)
    program.error(`There is no suite "${unknown}". Try ${[...suites.keys()].join(', ')}.`);
  const fixtures = await loadFixtures(options.map);
  const browser = options.browser ? await launchBrowser() : undefined;
  const engine = browser ? `Chromium ${browser.version()}` : `Node ${process.versions.node}`;
  try {
    for (const [name, file] of suites) {
      if ((names.length > 0 && !names.includes(name)) || (browser && needsNode(file))) continue;
      const table = await (browser
        ? runInBrowser(browser, file, fixtures)
        : runInNode(file, fixtures));
      if (table.rows.length === 0) {
        console.log(`### ${table.title}\n\nNot measured, as it needs ${table.needs}.\n`);
        continue;
      }
      const markdown = markdownOf(table, engine);
      console.log(markdown);
      if (options.write) writeToPage(browser ? `${name} in a browser` : name, markdown);
    }
  } finally {
    await browser?.close();
  }
}

await program
  .name('npm run bench --')
  .argument('[suite...]', `any of ${[...suites.keys()].join(', ')} (default: all)`)
  .option('--map <file>', 'a Moving AI grid map, with its .scen file beside it, for the city suite')
  .option('--browser', 'run in Chromium, leaving out the suites that need Node')
  .option('--write', 'put the tables in docs/performance.md')
  .action(bench)
  .parseAsync();
