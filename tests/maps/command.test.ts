import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { loadLevel } from 'pengawal/node';
import { expect, it } from 'vitest';
import { csvLayer, objectLayer, pack, ROOM, tmj, tmx, write } from './support.ts';

const MAP = tmx(
  csvLayer('Rock', ROOM) +
    objectLayer('<object name="Watch" x="20" y="30"/><object name="Lamp" x="40" y="30"/>'),
);

function project(files = {}) {
  const cwd = dirname(write({ 'yard.tmx': MAP, ...files }));
  const cli = (line: string) =>
    spawnSync('node', [resolve('dist/cli/main.js'), ...line.split(' ')], { cwd, encoding: 'utf8' });
  return { cli, path: (name: string) => join(cwd, name) };
}

it.each(['yaml', 'json'])(
  'writes a %s level that passes check, and says what it left out',
  async (format) => {
    const { cli, path } = project();
    const out = `levels/yard.level.${format}`;
    const { status, stdout } = cli(
      `import yard.tmx --pack malacca --out ${out} --walls Rock --guard Watch=pengawal-istana --pixels-per-metre 5`,
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(/Left out:\n {2}object "Lamp".*yard\.tmx:6:\d+/);
    expect(cli(`check ${out}`).status).toBe(0);
    const level = await loadLevel(path(out), pack);
    expect(level).toMatchObject({
      bounds: [0, 0, 16, 12],
      guards: [{ id: 'watch', at: [4, 6, 0] }],
    });
    expect(level.walls).toHaveLength(4);
  },
);

it('takes a mapping file, which its flags add to', () => {
  const { cli } = project({
    'game.mapping.yaml': 'walls: Rock\nobjects:\n  Lamp: { as: light, radius: 3 }\n',
  });
  const { stdout } = cli(
    'import yard.tmx --pack malacca --out a.level.yaml --mapping game.mapping.yaml --guard Watch=hulubalang --json',
  );
  expect(JSON.parse(stdout).used.map(({ note }) => note)).toEqual(['wall', 'guard', 'light']);
});

it('exits 1 for a fault in the map and 2 for wrong usage, and writes nothing', () => {
  const { cli, path } = project({ 'map.json': tmj([]) });
  const map = readFileSync(path('map.json'), 'utf8');
  expect(cli('import yard.tmx --pack malacca --out a.yaml --walls Rok')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^yard\.tmx:2:1: /),
  });
  expect(cli('import yard.tmx --pack malacca --out a.yaml --guard Watch').status).toBe(2);
  expect(cli('import map.json --pack malacca --out ./map.json').status).toBe(2);
  expect(existsSync(path('a.yaml'))).toBe(false);
  expect(readFileSync(path('map.json'), 'utf8')).toBe(map);
});
