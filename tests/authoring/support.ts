import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { check, loadPack } from 'pengawal/node';
import { afterAll, expect } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** In a file's text, this marks where a fault must be reported. It is not written out. */
const MARK = '‸';

export const SMALL_PACK = {
  'pack.yaml': `
beat: 0.5
facts:
  night: {}
  district: { values: [docks, market] }
sounds:
  step: { radius: 5, sends: noise }
devices:
  bell: {}
`,
  'sentry.archetype.yaml': `
chart: sentry
numbers: { range: 10, calmDown: 4 }
senses:
  sight: { arc: 90, range: $range }
`,
  'sentry.chart.yaml': `
initial: calm
on: { killed: .down, knockedOut: .down, removed: .down }
states:
  calm: { tags: unaware, meta: { tree: duty }, on: { noise: wary } }
  wary: { tags: curious, after: { calmDown: calm } }
  down: { tags: dead }
`,
  'duty.tree.mdsl': 'root { wait }',
};

const scratch = mkdtempSync(join(tmpdir(), 'pengawal-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export function folderOf(files = {}) {
  const folder = mkdtempSync(join(scratch, 'pack-'));
  for (const [path, text] of Object.entries(files)) {
    if (text === undefined) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof text === 'string' ? text.replaceAll(MARK, '') : text);
  }
  return folder;
}

/** The small pack with some files added, replaced or, with `undefined`, left out. */
export const packWith = (files = {}) => loadPack(folderOf({ ...SMALL_PACK, ...files }));

/** One file of the small pack with a piece of its text replaced. */
export function edit(path, from, to) {
  expect(SMALL_PACK[path]).toContain(from);
  return { [path]: SMALL_PACK[path].replace(from, () => to) };
}

/** One file of the small pack with lines added. */
export const append = (path, lines) => ({ [path]: `${SMALL_PACK[path]}${lines}\n` });

function markedPlaces(files) {
  return Object.keys(files)
    .sort()
    .flatMap((path) =>
      String(files[path])
        .split(/\r?\n/)
        .flatMap((line, row) =>
          [...line.matchAll(new RegExp(MARK, 'g'))].map(
            ({ index }, earlier) => `${path}:${row + 1}:${index - earlier + 1}`,
          ),
        ),
    );
}

/** Checks the small pack with these files. It must report at each mark, and nowhere else. */
export async function expectFaults(files, ...words) {
  const folder = folderOf({ ...SMALL_PACK, ...files });
  const { diagnostics } = await check([folder]);
  const said = diagnostics.map(
    ({ severity, message, hint = '' }) => `${severity}: ${message} ${hint}`,
  );
  const places = diagnostics.map(
    ({ file, line, column }) => `${relative(folder, file)}:${line}:${column}`,
  );
  expect(places, said.join('\n')).toEqual(markedPlaces(files));
  expect(said).toEqual(words.map((pattern) => expect.stringMatching(pattern)));
}

/** Runs the built command. */
export function pengawal(args, { cwd = ROOT, nodeOptions = [] } = {}) {
  return node([...nodeOptions, join(ROOT, 'dist/cli/main.js'), ...args], cwd);
}

/** Links a project to this checkout's packages, as `npm install` would, and runs its tests. */
export function runVitestIn(project) {
  if (!existsSync(join(project, 'node_modules'))) {
    mkdirSync(join(project, 'node_modules'));
    symlinkSync(ROOT, join(project, 'node_modules/pengawal'), 'junction');
    symlinkSync(
      join(ROOT, 'node_modules/vitest'),
      join(project, 'node_modules/vitest'),
      'junction',
    );
  }
  return node([join(ROOT, 'node_modules/vitest/vitest.mjs'), 'run'], project);
}

function node(args, cwd) {
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      args,
      { cwd, env: { ...process.env, NO_COLOR: '1' } },
      (error, stdout, stderr) =>
        resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
}

/** Compiled data without the places that it was written at. */
export const unplaced = (value) =>
  JSON.parse(JSON.stringify(value, (key, field) => (key === 'source' ? undefined : field)));

/** For a project that `runVitestIn` has linked. */
export function typeCheckIn(project) {
  return node([join(ROOT, 'node_modules/typescript/bin/tsc')], project);
}
