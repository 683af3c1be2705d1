// npx tsx bench/soak.ts [--hours 100] [--seed 1] [--level text] [--episode seconds]
import { parseArgs } from 'node:util';
import { shippedLevels, soak } from '../tests/soak/soak.ts';

const { values } = parseArgs({
  options: {
    hours: { type: 'string', default: '1' },
    seed: { type: 'string', default: '1' },
    level: { type: 'string', default: '' },
    episode: { type: 'string', default: '600' },
  },
});

const subjects = await shippedLevels(values.level);
if (subjects.length === 0) throw new Error(`No shipped level has "${values.level}" in its path.`);
const seconds = Number(values.episode);
const started = performance.now();
let [played, failures] = [0, 0];

for (let seed = Number(values.seed); played < Number(values.hours) * 3600; seed++) {
  for (const subject of subjects) {
    let world = { time: 0 };
    try {
      soak(subject, { seed, seconds, onStart: (begun) => (world = begun) });
    } catch (error) {
      failures += 1;
      console.log(error instanceof Error ? error.message.slice(0, 600) : error);
    }
    played += Math.max(world.time, 1);
  }
  const minutes = (performance.now() - started) / 60_000;
  console.log(
    `seed ${seed}: ${(played / 3600).toFixed(1)} h played in ${minutes.toFixed(1)} min, ${failures} failures`,
  );
}
process.exitCode = failures > 0 ? 1 : 0;
