const node = typeof process === 'undefined' ? undefined : process;

/** The shortest that a round may be, in milliseconds. It is long enough to include collections. */
const ROUND = 120;
const ROUNDS = 7;

/**
 * Returns a function that gives the milliseconds since. In Node it is the less of the time that
 * passed and the CPU time used, so neither other programs nor the collector's spare threads count.
 */
function startClock(): () => number {
  const before = node?.cpuUsage();
  const start = performance.now();
  return () => {
    const passed = performance.now() - start;
    const used = node?.cpuUsage(before);
    return used ? Math.min(passed, (used.user + used.system) / 1000 || passed) : passed;
  };
}

export function time(work: () => void): number {
  const read = startClock();
  work();
  return read();
}

/** For work done by another process, whose CPU time is not ours. */
export function timeOnTheClock(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The median of three runs, for work too slow to race. */
export async function timeAsync(work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < 3; run++) {
    const read = startClock();
    await work();
    times.push(read());
  }
  return percentile(times, 50);
}

/**
 * Milliseconds for one call of each entrant: the median of several rounds, taken in turns after a
 * warm-up. A round is a multiple of `batch` calls, for work that goes in cycles.
 */
export function race<Name extends string>(
  entrants: Record<Name, () => void>,
  batch = 1,
): Record<Name, number> {
  const laps = Object.entries<() => void>(entrants).map(([name, work]) => {
    const lap = (calls: number): number =>
      time(() => {
        for (let call = 0; call < calls; call++) work();
      }) / calls;
    let calls = batch;
    while (lap(calls) * calls < ROUND) calls *= 2;
    return { name, run: (): number => lap(calls), times: [] as number[] };
  });
  for (let round = 0; round < ROUNDS; round++) for (const { run, times } of laps) times.push(run());
  const medians = laps.map(({ name, times }) => [name, percentile(times, 50)]);
  return Object.fromEntries(medians);
}

export function percentile(values: readonly number[], rank: number): number {
  const index = Math.ceil((values.length * rank) / 100) - 1;
  return values.toSorted((a, b) => a - b)[index] ?? Number.NaN;
}

export const CAN_WEIGH = node !== undefined;

/** Bytes in use, typed arrays included. Node only. */
export function weigh({ collect = true } = {}): number {
  if (collect) for (let pass = 0; pass < 3; pass++) globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
