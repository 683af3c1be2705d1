import { createWorld } from 'pengawal';
import { describe, expect, it } from 'vitest';
import {
  labLevel,
  labPack,
  labWorld,
  linesOf,
  movesOf,
  say,
  throughJson,
  timedLines,
} from './lab.ts';

const calm = (state = {}) => ({ tags: ['unaware'], ...state });
const chartWorld = (states, rest = {}) =>
  labWorld({ chart: { initial: Object.keys(states)[0], states }, ...rest });

function after(world, event) {
  world.send('a', event);
  return world.step(1 / 60);
}

describe('after', () => {
  it('fires on time though the world was restored meanwhile', async () => {
    const world = await chartWorld({
      one: calm({ after: { 2000: 'two' } }),
      two: calm({ entry: say('two') }),
    });
    world.step(1.5);
    expect(timedLines(throughJson(world).step(1))).toEqual([['two', 120]]);
  });

  it('is cancelled by leaving its state', async () => {
    const world = await chartWorld({
      one: calm({ after: { 1000: { actions: say('late') } }, on: { poke: 'two' } }),
      two: calm(),
    });
    world.send('a', 'poke');
    expect(linesOf(world.step(3))).toEqual([]);
  });

  it('can be restarted by name', async () => {
    const restart = { actions: { type: 'restartDelay', params: { delay: 'patience' } } };
    const world = await chartWorld(
      { one: calm({ after: { patience: { actions: say('bored') } }, on: { poke: restart } }) },
      { archetype: { numbers: { patience: 2 } } },
    );
    world.step(1);
    world.send('a', 'poke');
    expect(timedLines(world.step(5))).toEqual([['bored', 61 + 120]]);
  });
});

it('reports a state that `always` leaves at once', async () => {
  const world = await chartWorld({
    one: calm({ on: { poke: 'two' } }),
    two: { tags: ['combat'], always: 'three' },
    three: { tags: ['alerted'] },
  });
  expect(movesOf(after(world, 'poke'))).toEqual(['one > two', 'two > three']);
});

it('lets an `always` see what the same step remembered', async () => {
  const world = await chartWorld({
    one: calm({
      on: { poke: { actions: { type: 'remember', params: { key: 'cross' } } } },
      always: { guard: { type: 'remembers', params: { key: 'cross' } }, target: 'two' },
    }),
    two: calm(),
  });
  expect(movesOf(after(world, 'poke'))).toEqual(['one > two']);
});

it('stops an endless `always`, says so, and carries on from where he was', async () => {
  const inStorm = { guard: { type: 'fact', params: { name: 'storm' } }, target: 'two' };
  const world = await chartWorld({
    one: calm({ always: inStorm, on: { poke: 'three' } }),
    two: calm({ always: { guard: { not: 'seesIntruder' }, target: 'one' } }),
    three: calm(),
  });
  world.setFacts({ storm: true });
  expect(world.step(1).filter(({ type }) => type === 'error')).toMatchObject([{ guard: 'a' }]);
  world.setFacts({ storm: false });
  after(world, 'poke');
  expect(world.guard('a').state).toBe('three');
});

it('returns to a deep history that was saved', async () => {
  const world = await chartWorld({
    duty: calm({
      initial: 'gate',
      on: { prod: 'away' },
      states: {
        gate: { on: { poke: 'wall' } },
        wall: { initial: 'south', states: { south: { on: { poke: 'north' } }, north: {} } },
        back: { type: 'history', history: 'deep' },
      },
    }),
    away: { tags: ['curious'], on: { prod: 'duty.back' } },
  });
  for (const event of ['poke', 'poke', 'prod']) after(world, event);
  expect(movesOf(after(throughJson(world), 'prod'))).toEqual(['away > duty.wall.north']);
});

it('runs a tree in each parallel region, and tells each of its own end only', async () => {
  const region = (tree) => ({
    initial: 'busy',
    states: {
      busy: { meta: { tree }, on: { finished: 'over' } },
      over: { type: 'final', entry: say(tree) },
    },
  });
  const world = await chartWorld(
    {
      both: calm({
        type: 'parallel',
        states: { a: region('quick'), b: region('slow') },
        onDone: 'rest',
      }),
      rest: calm(),
    },
    { trees: { quick: 'root { wait [1000] }', slow: 'root { wait [2000] }' } },
  );
  expect(world.guard('a').state).toBe('both.a.busy + both.b.busy');
  expect(timedLines(world.step(3))).toEqual([
    ['quick', 62],
    ['slow', 122],
  ]);
  expect(world.guard('a').state).toBe('rest');
});

it("gives one tick's events most rousing first", async () => {
  const world = await chartWorld({
    one: calm({ on: { poke: 'wary', prod: 'fighting' } }),
    wary: { tags: ['curious'], on: { prod: 'fighting' } },
    fighting: { tags: ['combat'] },
  });
  world.send('a', 'poke');
  expect(movesOf(after(world, 'prod'))).toEqual(['one > fighting']);
});

it('gives each guard his own copy of the context', async () => {
  const remember = { type: 'remember', params: { key: 'mood', value: 'cross' } };
  const pack = await labPack({
    chart: {
      context: { mood: 'mild' },
      initial: 'one',
      states: { one: calm({ on: { poke: { actions: remember } } }) },
    },
  });
  const guards = ['a', 'b'].map((id, x) => ({ id, archetype: 'subject', at: [x, 0] }));
  const world = createWorld({ pack, level: labLevel(pack, guards) });
  after(world, 'poke');
  expect(['a', 'b'].map((id) => world.debug.mind(id).memory.mood)).toEqual(['cross', 'mild']);
});
