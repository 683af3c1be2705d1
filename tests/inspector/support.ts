import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createWorld } from 'pengawal';
import { loadLevel, loadPack } from 'pengawal/node';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { openProject } from '../../src/inspect/server/project.ts';
import { serveInspector } from '../../src/inspect/server/server.ts';

export const FIXTURE = join(import.meta.dirname, 'project');
export const WATCHMAN = 'yard/watchman.archetype.yaml';

/** Patience for a machine that is busy with other tests. */
export const SOON = { timeout: 30_000, interval: 25 };

/** A folder that lasts for one test. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'pengawal-inspector-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A copy of the test project. `outside` is the folder that holds it. */
export function copyProject() {
  const outside = scratchFolder();
  const root = join(outside, 'project');
  cpSync(FIXTURE, root, { recursive: true });
  const read = (path) => readFileSync(join(root, path), 'utf8');
  const write = (path, text) => writeFileSync(join(root, path), text);
  return { root, outside, read, write };
}

/** Serves a project until the test ends. */
export async function serve(scope, app = scratchFolder(), port = 0) {
  const project = await openProject(scope);
  const server = await serveInspector({ project, app, port });
  let stopped: Promise<unknown> | undefined;
  const stop = () => {
    stopped ??= Promise.all([server.close(), project.close()]);
    return stopped;
  };
  onTestFinished(stop);
  return { url: server.url, port: server.port, stop };
}

/** Plays the part of a page or a game, until the test ends. */
export async function connect(port: number, path: string, headers = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, { headers });
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(String(data))));
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());
  return { socket, heard, send: (message) => socket.send(JSON.stringify(message)) };
}

export async function loadYard(root = FIXTURE) {
  const pack = await loadPack(join(root, 'yard'));
  return { pack, level: await loadLevel(join(root, 'yard/levels/yard.level.yaml'), pack) };
}

export async function yardWorld() {
  const world = createWorld(await loadYard());
  world.addIntruder({ id: 'hero', at: [-14, 0] });
  return world;
}
