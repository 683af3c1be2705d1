import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

/** A game in a new folder, with the built package linked in. */
export function makeProject(files: Record<string, string>) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'pengawal-game-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries({ 'package.json': '{ "type": "module" }', ...files })) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  mkdirSync(join(root, 'node_modules'));
  symlinkSync(resolve('.'), join(root, 'node_modules/pengawal'), 'junction');
  const server = { port: 0, host: '127.0.0.1', fs: { allow: [root, resolve('.')] } };
  return { root, config: { root, configFile: false, logLevel: 'silent', server } as const };
}

export const urlOf = (server) => `http://127.0.0.1:${server.httpServer.address().port}/`;
