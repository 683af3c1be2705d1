import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { createWorld } from 'pengawal';
import { loadScenario } from 'pengawal/node';
import { describe, expect, test } from 'vitest';
import { folder, pengawal, write } from './support.ts';

const BELL = 'bell.scenario.yaml';
const linesOf = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('run', () => {
  const whole = linesOf(
    pengawal(
      'run',
      BELL,
      '--json',
      '--save',
      'mid.json',
      '--save-at',
      '3.5',
      '--record',
      'all.json',
    ),
  );

  test('--json prints start, the events and end, and nothing else', () => {
    expect(whole[0]).toEqual({ type: 'start', scenario: BELL });
    expect(whole.at(-1)).toMatchObject({ type: 'end', time: 12, hash: expect.any(String) });
    expect(Object.keys(whole.at(-1).guards[0])).toEqual([
      'id',
      'at',
      'facing',
      'state',
      'awareness',
    ]);
    expect(whole).toContainEqual(
      expect.objectContaining({ type: 'signal', guard: 'gate-1', device: 'bell-1' }),
    );
  });

  test('--resume prints what came after the save, and the same end', () => {
    const resumed = linesOf(pengawal('run', BELL, '--json', '--resume', 'mid.json'));
    expect(resumed).toEqual(whole.filter(({ time = Infinity }) => time > 3.5));
  });

  test('a save opens whatever form the accents of its ids are in', async () => {
    const id = 'Jose\u0301';
    const { pack, level } = await loadScenario(`${folder}/${BELL}`);
    const world = createWorld({ pack, level });
    for (const each of ['hero', 'ally', id]) world.addIntruder({ id: each, at: [-9, -9] });
    write(JSON.stringify(world.save()), 'accents.json');
    expect(pengawal('run', BELL, '--resume', 'accents.json')).toMatchObject({ status: 0 });
  });

  test('a cut-off save is refused with its name and the reason', () => {
    write(readFileSync(`${folder}/mid.json`, 'utf8').slice(0, 200), 'cut.json');
    expect(pengawal('run', BELL, '--json', '--resume', 'cut.json')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: 'cut.json:1:1: error: The save is cut off, or is not JSON.\n',
    });
  });

  test('--explain follows a signal back to the sighting', () => {
    const { stdout } = pengawal('run', BELL, '--explain');
    expect(stdout).toMatch(
      /gate-1 signals with bell-1\n +← 3.* s: gate-1 alive.wary → alive.roused/,
    );
    expect(stdout).toMatch(/round-1 .*\n +sight: hero was [\d.]+ m away/);
  });

  test('replay prints what the recorded run did', () => {
    expect(linesOf(pengawal('replay', 'all.json', '--json')).slice(1)).toEqual(whole.slice(1));
  });

  test('replay --out writes a scenario that passes', () => {
    const out = 'made/new.scenario.yaml';
    pengawal('replay', 'all.json', '--pack', './keep', '--level', 'yard.level.yaml', '--out', out);
    expect(pengawal('test', out)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('1 passed'),
    });
  });

  test.each([
    ['--save', 'never.json'],
    ['--save', 'never.json', '--save-at', '1', '--record', 'never.json'],
    ['--save', 'never.json', '--save-at', '13'],
  ])('wrong usage exits 2 and writes nothing: %s %s %s %s', (...options) => {
    expect(pengawal('run', BELL, ...options)).toMatchObject({ status: 2, stdout: '' });
    expect(existsSync(`${folder}/never.json`)).toBe(false);
  });
});

describe('test', () => {
  test('reports every file of a folder, and exits 1 if any fails', () => {
    mkdirSync(`${folder}/mixed`);
    const beside = { pack: '../keep', level: '../yard.level.yaml' };
    write({ ...beside, expect: [{ alarm: false }] }, 'mixed/a.scenario.yaml');
    write({ ...beside, expect: [{ alarm: true }] }, 'mixed/b.scenario.yaml');
    write({ ...beside, expect: [{ guard: 'nobody', never: 'alerted' }] }, 'mixed/c.scenario.yaml');
    write(beside, 'mixed/d.scenario.yaml');
    const { status, stdout, stderr } = pengawal('test', 'mixed');
    expect(status).toBe(1);
    expect(stdout).toContain('1 passed, 2 failed, 1 skipped');
    expect(stdout).toMatch(
      /b.scenario.yaml:5:5: expected \{ alarm: true \}, but it never happened/,
    );
    expect(stderr).toMatch(/c.scenario.yaml:5:12: error: Unknown guard "nobody"/);
  });

  test('--case prefers a whole name', () => {
    const cases = [{ name: 'near' }, { name: 'not near' }];
    const path = write({ expect: [{ alarm: false }], cases });
    expect(pengawal('test', path, '--case', 'near').stdout).toContain('1 passed');
  });

  test('tells once of a fault that many scenarios share', () => {
    const level = write('bounds: [0, 0]', 'broken.level.yaml');
    const { stdout, stderr } = pengawal('test', write({ level }), write({ level }));
    expect(stdout).toContain('0 passed, 2 failed');
    expect(stderr.match(/error:/g)).toHaveLength(1);
  });

  test('fails when there is nothing to check', () => {
    expect(pengawal('test', write({}))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('nothing was tested'),
    });
  });

  test('--coverage lists what was not reached, and --threshold fails under it', () => {
    const { status, stdout } = pengawal(
      'test',
      BELL,
      '--threshold',
      'states=80',
      '--threshold',
      'transitions=100',
    );
    expect(status).toBe(1);
    expect(stdout).toMatch(/sentry +4\/5 +80% +2\/8 +25%/);
    expect(stdout).toMatch(/state dead +\(sentry.chart.yaml:\d+:\d+\)/);
    expect(stdout.match(/under the threshold/g)).toHaveLength(1);
  });
});
