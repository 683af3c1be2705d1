import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createWorld } from 'pengawal';
import { loadLevel, loadPack } from 'pengawal/node';
import { describe, expect, test } from 'vitest';
import { edit, folderOf, pengawal, ROOT, runVitestIn, SMALL_PACK, typeCheckIn } from './support.ts';

const LEVEL = 'bounds: [0, 0, 9, 9]\nguards:\n  - { id: a, archetype: sentry, at: [1, 1] }\n';
const contents = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => [name, readFileSync(join(parentPath, name), 'utf8')]);

describe('check', () => {
  test('prints each fault with its place, its line and its fix, and exits with 1', async () => {
    const cwd = folderOf({ ...SMALL_PACK, ...edit('duty.tree.mdsl', 'wait', 'action [lingr]') });
    expect(await pengawal(['check', '.'], { cwd })).toEqual({
      status: 1,
      stderr: '',
      stdout: `duty.tree.mdsl:1:16: error: Unknown action "lingr".
    1 | root { action [lingr] }
      |                ^
  Did you mean "linger"?

1 error in 1 pack.
`,
    });
  });

  test('prints nothing but JSON with --json, and holds a level against --pack', async () => {
    const cwd = folderOf({ 'a.level.yaml': LEVEL });
    const { status, stdout } = await pengawal(
      ['check', 'a.level.yaml', '--pack', 'malacca', '--json'],
      { cwd },
    );
    expect(JSON.parse(stdout)).toMatchObject([
      {
        severity: 'error',
        file: 'a.level.yaml',
        line: 3,
        column: 25,
        message: 'Unknown archetype "sentry".',
      },
    ]);
    expect(status).toBe(1);
  });

  test('exits with 0 when there are only warnings', async () => {
    const cwd = folderOf({
      ...SMALL_PACK,
      ...edit('duty.tree.mdsl', 'wait', 'repeat { wait [2] }'),
    });
    expect(await pengawal(['check', 'duty.tree.mdsl'], { cwd })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('1 warning in 1 pack'),
    });
  });

  test('finds nothing in the shipped packs or the starter', async () => {
    const { status, stdout } = await pengawal(['check', 'behaviours', 'templates/starter']);
    expect(stdout).toMatch(/^No faults in \d+ packs/);
    expect(status).toBe(0);
  });

  test.each([
    [
      'a missing file',
      {},
      'gone.level.yaml',
      /^gone.level.yaml:1:1: error: Cannot read .* no such file/,
    ],
    ['an empty folder', {}, '.', /nothing to check/],
    [
      'a file in another encoding',
      { 'a.level.yaml': Buffer.from(LEVEL, 'utf16le') },
      '.',
      /not UTF-8/,
    ],
  ])('says what is wrong with %s', async (_, files, path, words) => {
    expect(await pengawal(['check', path], { cwd: folderOf(files) })).toEqual({
      status: 1,
      stderr: '',
      stdout: expect.stringMatching(words),
    });
  });
});

test.each([[[]], [['chek']], [['check']], [['check', '.', '--jsno']], [['build', 'malacca']]])(
  'wrong usage exits with 2: %j',
  async (args) => {
    expect(await pengawal(args)).toMatchObject({ status: 2, stdout: '' });
  },
);

test('the manual lists every command, and its options or the page that has them', async () => {
  const manual = readFileSync(join(ROOT, 'docs/commands.md'), 'utf8');
  const commands = (await pengawal(['--help'])).stdout
    .split('Commands:')[1]
    .match(/(?<=^ {2})(?!help)\w+/gm);
  expect(commands).toContain('check');
  for (const command of commands) {
    const [section = ''] = manual.split(`## ${command}\n`)[1]?.split('\n## ') ?? [];
    const options =
      (await pengawal([command, '--help'])).stdout.match(/(?<=^ {2})--[\w-]+/gm) ?? [];
    const pages = (section.match(/(?<=\]\()\w+\.md/g) ?? []).map((page) =>
      readFileSync(join(ROOT, 'docs', page), 'utf8'),
    );
    expect(section).toContain(`pengawal ${command}`);
    for (const option of options) {
      expect([section, ...pages].join().includes(option), `${command} ${option}`).toBe(true);
    }
  }
});

describe('build', () => {
  test('writes JSON that plays as the loaded pack and level do', async () => {
    const cwd = folderOf({ ...SMALL_PACK, 'a.level.yaml': LEVEL });
    await pengawal(['build', '.', '--out', 'out/pack.compiled.json'], { cwd });
    await pengawal(['build', 'a.level.yaml', '--out', 'out/a.json'], { cwd });
    const [pack, level] = ['pack.compiled.json', 'a.json'].map((name) =>
      JSON.parse(readFileSync(join(cwd, 'out', name), 'utf8')),
    );
    expect(pack).toEqual(await loadPack(cwd));
    expect(level).toEqual(await loadLevel(join(cwd, 'a.level.yaml'), pack));
    const world = createWorld({ pack, level, seed: 1 });
    world.send('a', 'noise');
    expect(world.step(0.1)).toContainEqual(
      expect.objectContaining({ type: 'transition', to: 'wary' }),
    );
  });

  test.each([
    ['its source is faulty', ['a.level.yaml', '--pack', 'malacca', '--out', 'old.json'], 1],
    ['the output would replace a source', ['a.level.yaml', '--out', 'a.level.yaml'], 2],
    ['the output cannot be written', ['.', '--out', 'old.json/below.json'], 1],
  ])('changes nothing if %s', async (_, args, status) => {
    const cwd = folderOf({ ...SMALL_PACK, 'a.level.yaml': LEVEL, 'old.json': '{}' });
    const before = contents(cwd);
    expect(await pengawal(['build', ...args], { cwd })).toMatchObject({
      status,
      stderr: expect.stringContaining('error: '),
    });
    expect(contents(cwd)).toEqual(before);
  });
});

describe('init', () => {
  const packs = readdirSync(join(ROOT, 'behaviours'));

  test.each(packs)('--from %s makes a project that checks and passes', async (pack) => {
    const cwd = folderOf();
    expect((await pengawal(['init', '.', '--from', pack], { cwd })).status).toBe(0);
    expect(await pengawal(['check', '.'], { cwd })).toMatchObject({
      status: 0,
      stdout: 'No faults in 1 pack, 1 level, 1 scenario.\n',
    });
    expect((await runVitestIn(cwd)).stdout).toMatch(/3 passed/);
    expect(await typeCheckIn(cwd)).toMatchObject({ status: 0, stdout: '' });
    expect(Object.keys((await loadPack(join(cwd, 'guards'))).archetypes)).toEqual(
      Object.keys((await loadPack(pack)).archetypes),
    );
  });

  test('keeps the link from a copied pack to the one that it extends', async () => {
    const base = Object.fromEntries(
      Object.entries(SMALL_PACK).map(([path, text]) => [`base/${path}`, text]),
    );
    const cwd = folderOf({ ...base, 'mod/pack.yaml': 'extends: ../base # ours' });
    await pengawal(['init', 'games/new one', '--from', 'mod'], { cwd });
    expect(await pengawal(['test', 'games/new one'], { cwd })).toMatchObject({ status: 0 });
  });

  test("leaves a folder's own setup files as they are", async () => {
    const cwd = folderOf({ 'package.json': '{ "name": "mine" }' });
    expect(await pengawal(['init', '.'], { cwd })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Left as they were: package.json'),
    });
    expect(readFileSync(join(cwd, 'package.json'), 'utf8')).toBe('{ "name": "mine" }');
  });

  test.each([
    ['one of its files exists', [], /already exists/],
    ['the pack is unknown', ['--from', 'malaca'], /Did you mean "malacca"/],
  ])('writes nothing if %s', async (_, args, words) => {
    const cwd = folderOf({ 'guards/pack.yaml': 'name: Mine' });
    expect(await pengawal(['init', '.', ...args], { cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(words),
    });
    expect(contents(cwd)).toEqual([['pack.yaml', 'name: Mine']]);
  });
});
