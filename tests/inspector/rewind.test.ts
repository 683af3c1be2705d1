import fc from 'fast-check';
import { replay } from 'pengawal/scenario';
import { expect, test } from 'vitest';
import { findHit, toggleBreakpoint } from '../../inspector/src/session/breakpoints.ts';
import { freePlay, scenarioDriver } from '../../inspector/src/session/drivers.ts';
import { HORIZON } from '../../inspector/src/session/reel.ts';
import { Run } from '../../inspector/src/session/run.ts';
import { copyProject, loadYard } from './support.ts';

const yard = await loadYard();
const newRun = () => new Run(scenarioDriver(freePlay(yard.level)), yard);

function playTo(run: Run, tick: number) {
  while (run.tick < tick) run.step();
}

function withRange(range: number) {
  const pack = structuredClone(yard.pack);
  pack.archetypes.watchman.numbers.range = range;
  return { pack, level: yard.level };
}

const place = fc.tuple(fc.integer({ min: -12, max: 6 }), fc.integer({ min: -8, max: 1 }));
const action = fc.oneof(
  fc.integer({ min: 1, max: 250 }).map((ticks) => (run: Run) => playTo(run, run.tick + ticks)),
  fc.integer({ min: 1, max: 300 }).map((ticks) => (run: Run) => run.seek(run.tick - ticks)),
  fc.integer({ min: 3, max: 15 }).map((range) => (run: Run) => run.edit(withRange(range))),
  place.map((at) => (run: Run) => run.apply({ type: 'sound', sound: 'pebble', at })),
  place.map(
    (at) => (run: Run) =>
      run.apply({ type: 'update-intruder', intruder: 'hero', change: { at, jump: true } }),
  ),
);

test('after any mix of play, rewinds and edits, every jump shows what an unbroken run would', () => {
  fc.assert(
    fc.property(
      fc.array(action, { minLength: 6, maxLength: 14 }),
      fc.nat(100),
      (actions, percent) => {
        const run = newRun();
        for (const act of actions) act(run);
        const whole = replay({ recording: run.recordUpTo(run.last) });
        expect(whole.faithful).toBe(true);
        expect(run.journal.events).toEqual(whole.events);

        const tick = Math.floor((run.last * percent) / 100);
        for (const goal of [tick, run.last, tick]) {
          run.seek(goal);
          expect(run.world.save().hash).toBe(run.recordUpTo(goal).end.hash);
        }
      },
    ),
    { seed: 6, numRuns: 12 },
  );
});

test('a refused input leaves the future as it was', () => {
  const run = newRun();
  playTo(run, 400);
  run.seek(100);
  expect(() => run.apply({ type: 'sound', sound: 'no-such', at: [0, 0] })).toThrow('no-such');
  expect(run.last).toBe(400);
});

test('the past is kept back to the horizon, and no further', () => {
  const run = newRun();
  for (let minute = 0; minute < 22; minute++) {
    run.apply({ type: 'sound', sound: 'pebble', at: [0, -3] });
    playTo(run, run.tick + 3600);
  }
  expect(run.last - run.first).toBe(HORIZON.ticks);
  expect(run.journal.events[0].time).toBeGreaterThanOrEqual(120);
  expect(run.journal.lanes.get('sentry')).toHaveLength(1 + 20 * 2);
  expect(run.commands.at(3600)).toEqual([]);
  run.seek(0);
  playTo(run, run.tick + 2);
  expect([Math.floor(run.world.time), run.world.guard('sentry').state]).toEqual([
    120,
    'awake.wary',
  ]);
});

test('a script that outlives its intruder is an error event, and can still be played and rewound', () => {
  const script = [{ time: 1, intruder: 'hero', moveTo: [0, 5] }];
  const run = new Run(scenarioDriver({ ...freePlay(yard.level), script }), yard);
  run.apply({ type: 'remove-intruder', intruder: 'hero' });
  playTo(run, 120);
  run.seek(90);
  expect(run.tick).toBe(90);
  expect(run.journal.events).toMatchObject([
    { type: 'error', time: 1, message: expect.stringContaining('hero') },
  ]);
});

test('a breakpoint on a state stops for a guard who only passes through it', async () => {
  const { root, read, write } = copyProject();
  const chart = read('yard/watch.chart.yaml').replace(
    'noise: { target: wary',
    'noise: { target: startled',
  );
  write(
    'yard/watch.chart.yaml',
    chart.replace('      wary:', '      startled: { tags: [curious], always: wary }\n      wary:'),
  );
  const data = await loadYard(root);
  const run = new Run(scenarioDriver(freePlay(data.level)), data);
  toggleBreakpoint({ kind: 'state', archetype: 'watchman', path: 'awake.startled', label: '' });
  expect(findHit(run.step(), data.pack)).toBeUndefined();
  run.apply({ type: 'sound', sound: 'pebble', at: [0, -3] });
  expect(findHit(run.step(), data.pack)?.guard).toBe('sentry');
});
