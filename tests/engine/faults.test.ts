import { buildLevel, createWorld, defineAction, UsageError } from 'pengawal';
import { loadPack } from 'pengawal/node';
import { describe, expect, it } from 'vitest';
import { labLevel, labPack, linesOf } from './lab.ts';

const pack = await loadPack('malacca');
const archetype = 'pengawal-istana';
const level = buildLevel(
  { bounds: [-20, -20, 20, 20], guards: [{ id: 'gate', archetype, at: [0, 0] }] },
  pack,
);

describe('a bad call shows the right one and changes nothing', () => {
  it.each([
    ['a negative dt', (world) => world.step(-1), /dt must be/],
    ['a dt of NaN', (world) => world.step(Number.NaN), /NaN/],
    ['a place of NaN', (_, hero) => hero.update({ gait: 'run', at: [Number.NaN, 0] }), /point/],
    ['a place as an object', (world) => world.sound('walk', { x: 1, y: 2 }), /\[x, y\]/],
    [
      'an unknown gait',
      (_, hero) => hero.update({ at: [5, 5], gait: 'skip' }),
      /crouch, walk, run/,
    ],
    ['a misspelt field', (_, hero) => hero.update({ gate: 'run' }), /"gate"/],
    ['an unknown sound', (world) => world.sound('constructor', [0, 0]), /no sound/],
    ['an unknown guard', (world) => world.guard('gate-9'), /Known: gate/],
    ['an unknown zone', (world) => world.alert('port'), /no zone/],
    ['one bad fact of two', (world) => world.setFacts({ rain: true, snow: true }), /"snow"/],
    ['a derived fact', (world) => world.setFacts({ alert: true }), /no fact/],
    ['a wrong value', (world) => world.setFacts({ rain: 'yes' }), /value of rain/],
    ['a blow with no target', (_, hero) => hero.does('kill'), /needs a target/],
    ['a duplicate intruder', (world) => world.addIntruder({ id: 'hero', at: [1, 1] }), /taken/],
    [
      'a duplicate guard',
      (world) => world.addGuard({ id: 'gate', archetype, at: [1, 1] }),
      /taken/,
    ],
    [
      'a guard off the map',
      (world) => world.addGuard({ id: 'x', archetype, at: [99, 1] }),
      /bounds/,
    ],
    ['an unknown event type', (world) => world.on('alerted', () => {}), /transition/],
  ])('%s', (_name, call, problem) => {
    const world = createWorld({ pack, level });
    const hero = world.addIntruder({ id: 'hero', at: [-9, 0] });
    const before = world.save();
    expect(() => call(world, hero)).toThrow(problem);
    expect(() => call(world, hero)).toThrow(UsageError);
    expect(() => call(world, hero)).toThrow(/For example: /);
    expect(world.save()).toEqual(before);
  });
});

it('refuses a pack that was not awaited', () => {
  expect(() => createWorld({ pack: Promise.resolve(pack), level })).toThrow(/await loadPack/);
});

it('hands out copies, which a game may change freely', () => {
  const world = createWorld({ pack, level });
  const at = [5, 0, 0];
  const hero = world.addIntruder({ id: 'hero', at });
  const events = world.step(1);
  const before = world.save();
  for (const point of [at, hero.at, world.guard('gate').at, events[0].cause.at]) point[0] = 99;
  world.debug.mind('gate').interest.at[0] = 99;
  expect(world.save()).toEqual(before);
});

it('reports an action that throws, with its cause, while the other guards carry on', async () => {
  const cause = new Error('no such clip');
  const run = (guard) => {
    if (guard.id === 'a') throw cause;
  };
  const lab = await labPack({
    trees: {
      main: 'root {\n  sequence {\n    action [animate, "x"]\n    action [bark, "done"]\n  }\n}',
    },
  });
  const guards = ['a', 'b'].map((id, x) => ({ id, archetype: 'subject', at: [x, 0] }));
  const vocabulary = [defineAction({ name: 'animate', description: '', run })];
  const events = createWorld({ pack: lab, level: labLevel(lab, guards), vocabulary }).step(1);

  const error = events.find(({ type }) => type === 'error');
  expect(error).toMatchObject({
    guard: 'a',
    node: 'animate',
    source: { file: 'main.tree.mdsl', line: 3 },
  });
  expect(error.cause).toBe(cause);
  expect(linesOf(events.filter(({ guard }) => guard === 'b'))).toEqual(['done']);
});

it('reports a hook that throws, and takes the view to be blocked', () => {
  const cause = new Error('physics is not ready');
  const ray = () => {
    throw cause;
  };
  const world = createWorld({ pack, level, hooks: { ray } });
  world.addIntruder({ id: 'hero', at: [5, 0] });
  const [error] = world.step(1 / 60);
  expect(error).toMatchObject({ type: 'error', guard: 'gate', cause });
  expect(world.guard('gate').awareness).toBe('unaware');
});
