import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadScenario, loadScenarios } from 'pengawal/node';
import { afterAll } from 'vitest';
import { stringify } from 'yaml';

export const STORED = fileURLToPath(new URL('../fixtures/stored', import.meta.url));
const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** A copy of the stored fixtures, for one test file to write beside. */
export const folder = mkdtempSync(join(tmpdir(), 'pengawal-scenario-'));
cpSync(STORED, folder, { recursive: true });
afterAll(() => rmSync(folder, { recursive: true }));

let written = 0;

/** Text is written as it is. An object gets the keep's pack and yard unless it names others. */
export function write(contents, name = `${++written}.scenario.yaml`) {
  const defaults = { pack: './keep', level: 'yard.level.yaml', duration: 5 };
  const path = join(folder, name);
  writeFileSync(
    path,
    typeof contents === 'string' ? contents : stringify({ ...defaults, ...contents }),
  );
  return path;
}

export const load = (contents) => loadScenario(write(contents));

/** Each fault as `line:column message hint`. */
export async function faultsOf(contents) {
  const error = await loadScenarios(write(contents)).then(
    () => ({ diagnostics: [] }),
    (thrown) => thrown,
  );
  if (!error.diagnostics) throw error;
  return error.diagnostics.map(({ line, column, message, hint }) =>
    `${line}:${column} ${message} ${hint ?? ''}`.trim(),
  );
}

export function playOut(player) {
  const events = [];
  while (!player.done) events.push(...player.step());
  return events;
}

/** Runs the built command. */
export function pengawal(...args) {
  return spawnSync(process.execPath, [MAIN, ...args], {
    cwd: folder,
    encoding: 'utf8',
  });
}
