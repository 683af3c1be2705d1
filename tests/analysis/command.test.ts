import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import 'pengawal/testing';
import { afterAll, describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { corridor, levelOf, sentry } from './support.ts';

const root = join(import.meta.dirname, '../..');
const folder = mkdtempSync(join(tmpdir(), 'pengawal-analyse-'));
afterAll(() => rmSync(folder, { recursive: true }));

// From 10.5 m he sees the corridor by day, and not by night.
const hall = corridor(sentry([0, 10.5], 270), 6);
writeFileSync(join(folder, 'hall.level.yaml'), stringify(hall));
writeFileSync(
  join(folder, 'open.level.yaml'),
  stringify({ bounds: [-20, -20, 20, 20], guards: [sentry([0, 0], 90)] }),
);

function start(line: string) {
  const args = line.split(' ').map((arg) => arg.replace(/^\.\//, `${folder}/`));
  return spawn(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', ...args], { cwd: root });
}

async function pengawal(line: string) {
  const child = start(line);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { stdout, stderr, status };
}

describe('pengawal analyse', () => {
  test('writes routes that `pengawal test` passes from wherever they are put', async () => {
    cpSync(join(root, 'behaviours/malacca'), join(folder, 'own'), { recursive: true });
    const day = await pengawal(
      'analyse ./open.level.yaml --pack ./own --from -15,2 --to 15,2 --out ./routes/deep/day.scenario.yaml --image ./heat.svg',
    );
    expect(day).toMatchObject({ status: 0, stdout: expect.stringContaining('Tightest moment') });
    expect(day.stderr).toContain('Watching the guards');
    expect(readFileSync(join(folder, 'heat.svg'), 'utf8')).toMatch(/^<svg .*Time watched/s);

    const night = await pengawal(
      'analyse ./hall.level.yaml --pack malacca --facts night --json --out ./routes/night.scenario.json',
    );
    expect(JSON.parse(night.stdout)).toMatchObject({
      facts: { night: true },
      route: { found: true },
    });
    expect(await pengawal('test ./routes')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('2 passed'),
    });
  });

  test('exits 1 and writes nothing when it finds no route', async () => {
    const { status, stdout } = await pengawal(
      'analyse ./hall.level.yaml --pack malacca --out ./none.scenario.yaml',
    );
    expect(status).toBe(1);
    expect(stdout).toMatch(/shut at .* by sentry/);
    expect(existsSync(join(folder, 'none.scenario.yaml'))).toBe(false);
  });

  test.each([
    ['--from 1,2', 2, 'both --from and --to'],
    ['--from 1, --to 3,4', 2, 'Give x,y'],
    ['--facts fog', 2, 'no fact "fog"'],
    ['--from 1,2 --to 30,4', 1, "outside the level's bounds"],
  ])('refuses %s', async (options, status, words) => {
    const result = await pengawal(`analyse ./open.level.yaml --pack malacca ${options}`);
    expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(words) });
  });

  test.skipIf(process.platform === 'win32')('is cancelled by Ctrl-C', async () => {
    const child = start('analyse ./open.level.yaml --pack malacca --cell 0.05 --image ./late.svg');
    await once(child.stderr, 'data');
    child.kill('SIGINT');
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    expect([status, existsSync(join(folder, 'late.svg'))]).toEqual([130, false]);
    expect(stderr).toContain('Cancelled');
  });
});

describe('a level that must stay beatable', () => {
  test('fails its scenario once it is not', async () => {
    const cases = [
      { name: 'by night', expect: [{ beatable: { facts: { night: true } } }] },
      { name: 'known to be shut', expect: [{ beatable: false }] },
      { name: 'by day', expect: [{ beatable: true }] },
    ];
    writeFileSync(
      join(folder, 'stays.scenario.yaml'),
      stringify({ pack: 'malacca', level: 'hall.level.yaml', cases }),
    );
    const { status, stdout } = await pengawal('test ./stays.scenario.yaml');
    expect(status).toBe(1);
    expect(stdout).toMatch(/pass .*by night.*pass .*known.*FAIL .*by day.*by sentry/s);
  });

  test('is held by a matcher', () => {
    expect(levelOf(hall)).toBeBeatable({ facts: { night: true } });
    expect(() => expect(levelOf(hall)).toBeBeatable()).toThrow(
      /expected the level to be beatable.*by sentry/s,
    );
    expect(() => expect(levelOf(hall)).not.toBeBeatable({ to: [5, 5] })).toThrow('inside a wall');
  });
});
