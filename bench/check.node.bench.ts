import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { percentile, timeOnTheClock } from './kit/clock.ts';
import { duration, type Fixtures, figure, type Row, type Suite } from './kit/suite.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const RUNS = 7;

function medianOf(args: string[]): number {
  const run = (): unknown => execFileSync(process.execPath, args, { cwd: ROOT });
  return percentile(
    Array.from({ length: RUNS }, () => timeOnTheClock(run)),
    50,
  );
}

export default {
  title: 'The check command',
  run({ packs }: Fixtures): Row[] {
    execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { cwd: ROOT });
    const bare = medianOf(['--eval', '']);
    return Object.keys(packs).map((id) => {
      const taken = medianOf(['dist/cli/main.js', 'check', id]);
      return {
        measure: `\`pengawal check ${id}\`, with its levels and scenarios, start-up included`,
        result: `${duration(taken)} (×${figure(taken / bare)} starting Node)`,
        target: 'under 1 s',
        met: taken < 1000,
      };
    });
  },
} satisfies Suite;
