import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stringify } from 'yaml';
import { timeOnTheClock } from './kit/clock.ts';
import { duration, figure, type Row, type Suite } from './kit/suite.ts';

const COUNT = 200;
const ROOT = fileURLToPath(new URL('..', import.meta.url));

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

function timeToTest(path: string): number {
  return timeOnTheClock(() =>
    execFileSync(process.execPath, ['dist/cli/main.js', 'test', path], { cwd: ROOT }),
  );
}

export default {
  title: 'The test command',
  run(): Row[] {
    execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { cwd: ROOT });
    const folder = mkdtempSync(join(tmpdir(), 'pengawal-bench-'));
    try {
      for (let index = 0; index < COUNT; index++) {
        writeFileSync(join(folder, `${index}.scenario.yaml`), stringify(scenarioOf(index)));
      }
      const [one, all] = [timeToTest(join(folder, '0.scenario.yaml')), timeToTest(folder)];
      return [
        {
          measure: `\`pengawal test\` of ${COUNT} ten-second scenarios, each with its own walls, start-up included`,
          result: `${duration(all)} (×${figure(all / one)} one scenario)`,
          target: 'under 10 s',
          met: all < 10_000,
        },
      ];
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
} satisfies Suite;
