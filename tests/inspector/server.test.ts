import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { request } from 'node:http';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scopeOf } from '../../src/inspect/server/scope.ts';
import { connect, copyProject, SOON, serve, WATCHMAN } from './support.ts';

async function ask(port: number, path: string, { body = undefined, ...options } = {}) {
  const asking = request({ host: '127.0.0.1', port, path, agent: false, ...options });
  const [response] = await once(asking.end(body), 'response');
  return { status: response.statusCode, text: Buffer.concat(await response.toArray()).toString() };
}

const put = (port: number, body: object, headers = {}) =>
  ask(port, '/file', { method: 'PUT', body: JSON.stringify(body), headers });
const listing = async (port: number) => JSON.parse((await ask(port, '/project.json')).text);

describe('who may ask', () => {
  test.for([
    { Host: 'other-site.test' },
    { Host: 'localhost.other-site.test' },
    { Origin: 'https://other-site.test' },
    { Origin: 'http://localhost.other-site.test' },
    { Origin: 'null' },
  ])('%j is refused everywhere', async (headers) => {
    const { root, read } = copyProject();
    const { port } = await serve({ root });
    const base = read(WATCHMAN);
    expect((await ask(port, '/project.json', { headers })).status).toBe(403);
    expect((await put(port, { path: WATCHMAN, text: '', base }, headers)).status).toBe(403);
    await expect(connect(port, '/page', headers)).rejects.toThrow('403');
    await expect(connect(port, '/game', headers)).rejects.toThrow('403');
    expect(read(WATCHMAN)).toBe(base);
  });

  test('a page on another local port may attach a game, and nothing more', async () => {
    const { port } = await serve({ root: copyProject().root });
    const headers = { Origin: 'http://localhost:5173' };
    await connect(port, '/game', headers);
    await expect(connect(port, '/page', headers)).rejects.toThrow('403');
    expect((await ask(port, '/project.json', { headers })).status).toBe(403);
    const asScript = { 'Sec-Fetch-Site': 'cross-site', 'Sec-Fetch-Dest': 'script' };
    expect((await ask(port, '/project.json', { headers: asScript })).status).toBe(403);
  });
});

describe('what may be read and written', () => {
  test("it lists the project's data files and the shipped packs, and no link that leads out", async () => {
    const { root, outside, write } = copyProject();
    write('notes.txt', 'private');
    writeFileSync(join(outside, 'other.level.yaml'), 'private');
    writeFileSync(join(outside, 'other.js'), 'private');
    symlinkSync(join(outside, 'other.level.yaml'), join(root, 'link.level.yaml'));
    symlinkSync(outside, join(root, 'way-out'));
    const { port } = await serve({ root });

    const { files, shipped } = await listing(port);
    expect(files[WATCHMAN].writable).toBe(true);
    expect(files[`${shipped.malacca}/pack.yaml`].writable).toBe(false);
    expect(Object.values(files).map(({ text }) => text)).not.toContain('private');
    for (const path of [
      `${outside}/other.js`,
      `${root}/way-out/other.js`,
      `${root}/%2E%2E%2Fother.js`,
      `${root}/notes.txt`,
    ]) {
      expect([path, (await ask(port, `/modules${path}`)).status]).toEqual([path, 403]);
    }
    expect((await ask(port, '/..%2F..%2Fnotes.txt')).status).toBe(404);
  });

  test('it writes nothing but data files inside the project', async () => {
    const { root, outside } = copyProject();
    symlinkSync(outside, join(root, 'way-out'));
    const { port } = await serve({ root });
    const refused = [
      '../a.level.yaml',
      join(outside, 'a.level.yaml'),
      'way-out/a.level.yaml',
      'run.js',
      '.git/a.level.yaml',
      'node_modules/a/pack.yaml',
      '.',
    ];
    for (const path of refused) {
      expect([path, (await put(port, { path, text: 'x', base: null })).status]).toEqual([
        path,
        403,
      ]);
    }
    expect(refused.filter((path) => path !== '.' && existsSync(resolve(root, path)))).toEqual([]);
  });

  test('of two saves from one starting point, one is refused', async () => {
    const { root, read } = copyProject();
    const { port } = await serve({ root });
    const base = read(WATCHMAN);
    const answers = await Promise.all(
      ['# one', '# two'].map((text) => put(port, { path: WATCHMAN, text, base })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(read(WATCHMAN)).toBe(answers[0].status === 200 ? '# one' : '# two');
  });

  test('a file that is not UTF-8 is never written back', async () => {
    const { root, write } = copyProject();
    const bytes = Buffer.from('# caf\xe9', 'latin1');
    write(WATCHMAN, bytes);
    const { port } = await serve({ root });
    const { text } = (await listing(port)).files[WATCHMAN];
    expect((await put(port, { path: WATCHMAN, text: `${text}!`, base: text })).status).toBe(403);
    expect(readFileSync(join(root, WATCHMAN))).toEqual(bytes);
  });

  test('pages hear of files that are replaced, made in new folders and deleted', async () => {
    const { root, write } = copyProject();
    const { heard } = await connect((await serve({ root })).port, '/page');
    const latest = (path: string) => heard.findLast((message) => message.path === path);
    for (const text of ['# once', '# twice']) {
      write('draft.tmp', text);
      renameSync(join(root, 'draft.tmp'), join(root, WATCHMAN));
      await expect.poll(() => latest(WATCHMAN)?.file?.text, SOON).toBe(text);
    }
    mkdirSync(join(root, 'new'));
    write('new/a.level.yaml', '# new');
    rmSync(join(root, WATCHMAN));
    await expect.poll(() => latest('new/a.level.yaml')?.file.text, SOON).toBe('# new');
    await expect.poll(() => latest(WATCHMAN), SOON).toEqual({ type: 'file', path: WATCHMAN });
  });

  test('a pack that the scenario names outside its folder is read, and not written', async () => {
    const { root, read, write } = copyProject();
    mkdirSync(join(root, 'tests'));
    write(
      'tests/a.scenario.yaml',
      read('walk-in.scenario.yaml').replace('./yard', '../yard').replace('level: ', 'level: ../'),
    );
    const { files, opens } = await listing(
      (await serve(await scopeOf(join(root, 'tests/a.scenario.yaml')))).port,
    );
    expect([opens, files[opens].writable, files[`../${WATCHMAN}`].writable]).toEqual([
      'a.scenario.yaml',
      true,
      false,
    ]);
    expect(files['../walk-in.scenario.yaml']).toBeUndefined();
  });
});

describe('pengawal inspect', () => {
  const command = [resolve('dist/cli/main.js'), 'inspect', '--no-open'];

  test('prints its address on loopback, serves the page there, and says if the port is taken', async () => {
    const { root } = copyProject();
    const child = spawn(process.execPath, [...command, 'walk-in.scenario.yaml', '--port', '0'], {
      cwd: root,
    });
    onTestFinished(() => void child.kill());
    const [, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(await once(child.stdout, 'data')));
    expect((await ask(Number(port), '/')).text).toContain('Pengawal inspector');
    expect((await listing(Number(port))).opens).toBe('walk-in.scenario.yaml');

    const second = spawnSync(process.execPath, [...command, '--port', port], {
      cwd: root,
      encoding: 'utf8',
    });
    expect([second.status, second.stderr]).toEqual([
      1,
      `error: Cannot listen on port ${port}: address already in use.\n`,
    ]);
  });

  test('a faulty scenario is a located fault, and a bad port is wrong usage', () => {
    const { root, read, write } = copyProject();
    write(
      'bad.scenario.yaml',
      read('walk-in.scenario.yaml').replace('intruder: hero', 'intruder: hro'),
    );
    const run = (...args: string[]) =>
      spawnSync(process.execPath, [...command, ...args], { cwd: root, encoding: 'utf8' });
    expect(run('bad.scenario.yaml')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^bad.scenario.yaml:8:\d+: .*"hro"/),
    });
    expect(run('--port', 'many').status).toBe(2);
  });
});
