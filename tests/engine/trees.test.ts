import { BehaviourTree } from 'mistreevous';
import { defineAction, defineCondition } from 'pengawal';
import { describe, expect, it } from 'vitest';
import { labWorld, linesOf, say, throughJson, timedLines } from './lab.ts';

const treeWorld = (main, archetype = {}, options = {}) =>
  labWorld({ trees: { main }, archetype }, options);

describe('a wait', () => {
  it('lasts its full time when it is entered after a long sleep', async () => {
    const world = await treeWorld(`root { sequence {
      wait [10000]  action [bark, "first"]  wait [500]  action [bark, "second"]
    } }`);
    expect(timedLines(world.step(11))).toEqual([
      ['first', 1 + 600],
      ['second', 1 + 630],
    ]);
  });

  it("takes its seconds from the archetype's numbers", async () => {
    const tree = 'root { sequence { wait [$pause] action [bark, "done"] } }';
    const world = await treeWorld(tree, { numbers: { pause: 1.5 } });
    expect(timedLines(world.step(2))).toEqual([['done', 1 + 90]]);
  });

  it('ends at the same tick when it is saved half-way', async () => {
    const world = await treeWorld('root { sequence { wait [2000] action [bark, "done"] } }');
    world.step(1);
    expect(timedLines(throughJson(world).step(2))).toEqual([['done', 1 + 120]]);
  });
});

describe('a lotto', () => {
  const draws = async (weights) => {
    const world = await treeWorld(`root { repeat { selector {
      lotto [${weights}] { action [bark, "left"] action [bark, "right"] }
      action [bark, "neither"]
    } } }`);
    return linesOf(world.step(20));
  };

  it('never draws a weight of 0', async () => {
    expect(new Set(await draws('0, 1'))).toEqual(new Set(['right']));
  });

  it('fails when every weight is 0', async () => {
    const world = await treeWorld(
      `root { selector {
        lotto [$none, $none] { action [bark, "left"] action [bark, "right"] }
        action [bark, "neither"]
      } }`,
      { numbers: { none: 0 } },
    );
    expect(linesOf(world.step(1))).toEqual(['neither']);
  });

  it('draws in proportion to its weights', async () => {
    const lines = await draws('3, 1');
    expect(lines.filter((line) => line === 'left').length / lines.length).toBeCloseTo(0.75, 1);
  });
});

describe('a repeat', () => {
  it('goes on between rounds, though nothing wakes it', async () => {
    const world = await treeWorld(
      'root { sequence { repeat [$rounds] { action [bark, "round"] } action [bark, "done"] } }',
      { numbers: { rounds: 3 } },
    );
    expect(linesOf(world.step(1))).toEqual(['round', 'round', 'round', 'done']);
  });
});

describe('exits', () => {
  it('run for the root of a branch, whose guard is kept too', async () => {
    const world = await labWorld({
      trees: {
        main: 'root { branch [nap] }',
        nap: 'root entry(bark, "in") exit(bark, "out") until(fact, "storm") { wait }',
      },
    });
    expect(linesOf(world.step(1))).toEqual(['in']);
    world.setFacts({ storm: true });
    expect(linesOf(world.step(1))).toEqual(['out']);
  });

  it("run when a guard's answer changes within one step", async () => {
    const world = await treeWorld(`root {
      sequence until(remembers, "flag") {
        sequence entry(bark, "in") exit(bark, "out") { action [remember, "flag"] wait }
      }
    }`);
    expect(linesOf(world.step(1))).toEqual(['in', 'out']);
  });

  it("run inside out when the chart interrupts, before the next state's entry", async () => {
    const world = await labWorld({
      chart: {
        initial: 'idle',
        states: {
          idle: { tags: ['unaware'], meta: { tree: 'main' }, on: { poke: 'roused' } },
          roused: { tags: ['curious'], entry: say('roused') },
        },
      },
      trees: { main: 'root { sequence exit(bark, "outer") { wait exit(bark, "inner") } }' },
    });
    world.step(1);
    world.send('a', 'poke');
    expect(linesOf(world.step(1))).toEqual(['inner', 'outer', 'roused']);
  });

  it('run when the guard is taken out of the world', async () => {
    const world = await treeWorld('root { wait exit(bark, "out") }');
    world.step(1);
    world.removeGuard('a');
    expect(linesOf(world.step(1))).toEqual(['out']);
  });
});

describe('sleep', () => {
  const asked = async (wakesOn) => {
    let times = 0;
    const test = () => ++times < 0;
    const vocabulary = [defineCondition({ name: 'isWatched', description: '', wakesOn, test })];
    const world = await treeWorld('root { wait until(isWatched) }', {}, { vocabulary });
    world.step(1);
    return times;
  };

  it('asks a condition that declares nothing at every tick', async () => {
    expect(await asked(undefined)).toBe(60);
  });

  it('leaves alone a condition whose topics have not changed', async () => {
    expect(await asked(['memory'])).toBe(1);
  });
});

it("ignores whatever a game has put in mistreevous's global registry", async () => {
  BehaviourTree.register('bark', () => expect.unreachable());
  BehaviourTree.register('nap', 'root { action [bark] }');
  try {
    const world = await labWorld({
      trees: { main: 'root { branch [nap] }', nap: 'root { action [bark, "ours"] }' },
    });
    expect(linesOf(world.step(1))).toEqual(['ours']);
  } finally {
    BehaviourTree.unregisterAll();
  }
});

it('gives a lasting custom action back what it kept, across a save', async () => {
  const seen = [];
  const countdown = defineAction({
    name: 'leave',
    description: '',
    run: () => ({ kept: 3 }),
    update: (_guard, _args, left) => seen.push(left) > 0 && (left === 1 || { kept: left - 1 }),
    exit: () => seen.push('exit'),
  });
  const world = await treeWorld('root { action [leave] }', {}, { vocabulary: [countdown] });
  world.step(2 / 60);
  throughJson(world, { vocabulary: [countdown] }).step(1);
  expect(seen).toEqual([3, 2, 1, 'exit']);
});
