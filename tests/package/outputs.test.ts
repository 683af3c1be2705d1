import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderOf, pengawal } from '../authoring/support.ts';

const FILES = {
  'yard.level.yaml': 'bounds: [0, 0, 9, 9]\nstart: [1, 1]\ngoal: [8, 8]\n',
  'wait.scenario.yaml': 'pack: malacca\nlevel: yard.level.yaml\nduration: 1\n',
  'yard.tmx': '<map orientation="orthogonal" width="4" height="4" tilewidth="8" tileheight="8"/>',
};
const OWN = '{ "name": "An evening of work" }';

it.each([
  ['run wait.scenario.yaml --save-at 1 --save', 'json'],
  ['run wait.scenario.yaml --record', 'json'],
  ['import yard.tmx --pack malacca --out', 'level.yaml'],
  ['import yard.tmx --pack malacca --out', 'level.json'],
  ['analyse yard.level.yaml --pack malacca --only route --out', 'scenario.yaml'],
  ['analyse yard.level.yaml --pack malacca --only exposure --image', 'svg'],
  ['build shogun --out', 'json'],
  ['build yard.level.yaml --pack malacca --out', 'json'],
])('%s out.%s replaces what it wrote before, and nothing else', async (line, extension) => {
  const out = `out.${extension}`;
  const cwd = folderOf({ ...FILES, [out]: OWN });
  const run = (...more) => pengawal([...line.split(' '), out, ...more], { cwd });

  expect(await run()).toMatchObject({ status: 2, stderr: expect.stringContaining('--force') });
  expect(readFileSync(join(cwd, out), 'utf8')).toBe(OWN);
  expect(await run('--force')).toMatchObject({ status: 0 });
  expect(await run()).toMatchObject({ status: 0 });
});

it.each([
  ['build shogun', '{"id":"mine","archetypes":["rogue"]}'],
  ['build yard.level.yaml --pack malacca', '{"id":"mine","hidingPlaces":[]}'],
])('%s keeps a file that only looks like a build', async (line, own) => {
  const cwd = folderOf({ ...FILES, 'out.json': own });
  const { status } = await pengawal([...line.split(' '), '--out', 'out.json'], { cwd });
  expect(status).toBe(2);
  expect(readFileSync(join(cwd, 'out.json'), 'utf8')).toBe(own);
});

it("writes no schema at all if one would replace a user's own", async () => {
  const cwd = folderOf({ 'level.schema.json': OWN });
  const run = (...more) => pengawal(['schemas', 'shogun', '--out', '.', ...more], { cwd });

  expect(await run()).toMatchObject({ status: 2, stderr: expect.stringContaining('--force') });
  expect(readdirSync(cwd)).toEqual(['level.schema.json']);
  expect(readFileSync(join(cwd, 'level.schema.json'), 'utf8')).toBe(OWN);
  expect(await run('--force')).toMatchObject({ status: 0 });
  expect(await run()).toMatchObject({ status: 0 });
});
