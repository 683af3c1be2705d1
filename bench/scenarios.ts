// npx tsx bench/scenarios.ts: `pengawal test` on 200 short scenario files, start-up included.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stringify } from 'yaml';

const COUNT = 200;
const MAIN = fileURLToPath(new URL('../src/cli/main.ts', import.meta.url));

/** Ten seconds in which a guard hears something behind a wall, and walks round it to look. */
function scenarioOf(index: number): object {
  const x = 3 + index / COUNT;
  return {
    pack: 'malacca',
    level: {
      bounds: [-30, -30, 30, 30],
      walls: [
        {
          points: [
            [-x, -4],
            [-x, 4],
          ],
        },
        { rect: [10, 10, 14, 14] },
      ],
      guards: [
        { id: 'gate', archetype: 'pengawal-istana', at: [0, 0] },
        {
          id: 'round',
          archetype: 'pengawal-istana',
          at: [8, 16],
          route: [
            [8, 16],
            [16, 8],
          ],
        },
      ],
    },
    duration: 10,
    intruders: [{ id: 'hero', at: [-25, -25], gait: 'crouch' }],
    script: [
      { time: 0, intruder: 'hero', moveTo: [-15, -25] },
      { time: 1, sound: 'dart-impact', at: [-7, 0] },
    ],
    expect: [{ guard: 'gate', becomes: 'curious', time: 1 }],
  };
}

function secondsToTest(path: string): number {
  const started = performance.now();
  const { status, stdout } = spawnSync(
    process.execPath,
    [...process.execArgv, MAIN, 'test', path],
    { encoding: 'utf8' },
  );
  if (status !== 0) throw new Error(`The scenarios failed:\n${stdout.slice(0, 2000)}`);
  return (performance.now() - started) / 1000;
}

const folder = mkdtempSync(join(tmpdir(), 'pengawal-bench-'));
try {
  for (let index = 0; index < COUNT; index++) {
    writeFileSync(join(folder, `${index}.scenario.yaml`), stringify(scenarioOf(index)));
  }
  const [one, all] = [secondsToTest(join(folder, '0.scenario.yaml')), secondsToTest(folder)];
  console.log(`1 scenario: ${one.toFixed(2)} s`);
  console.log(`${COUNT} scenarios: ${all.toFixed(2)} s, ${(all / one).toFixed(1)} times as long`);
} finally {
  rmSync(folder, { recursive: true });
}
