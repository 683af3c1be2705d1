import { buildLevel, createWorld, UsageError } from 'pengawal';
import { loadPack } from 'pengawal/node';
import { describe, expect, it } from 'vitest';

const pack = await loadPack('malacca');
const archetype = 'pengawal-istana';
const level = buildLevel(
  {
    bounds: [-20, -20, 20, 20],
    walls: [{ rect: [15, 15, 18, 18] }],
    guards: [{ id: 'gate', archetype, at: [0, 0] }],
  },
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
    ['a misspelt option', (world) => world.setFacts({ rain: true }, { zone: 'a' }), /"zone"/],
    ['an option with no name', (world) => world.sound('walk', [0, 0], 'hero'), /an object/],
    ['a place for details', (world) => world.send('gate', 'told', [1, 1]), /an object/],
    ['a misspelt chart event', (world) => world.send('gate', 'tlod'), /no event "tlod"/],
    ['a misspelt value', (world) => world.distanceToFact([0, 0], 'district', 'uphe'), /upeh/],
    ['a guard in a wall', (world) => world.addGuard({ id: 'x', archetype, at: [16, 16] }), /wall/],
    [
      'a save for createWorld',
      (world) => createWorld({ pack, level, save: world.save() }),
      /"save"/,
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

it('has a guard notice every one of many bodies, a dozen at a tick', () => {
  const bodies = Array.from({ length: 30 }, (_, index) => ({
    id: `b${index}`,
    at: [5, index / 10],
  }));
  const guards = [{ id: 'gate', archetype, at: [0, 0] }];
  const world = createWorld({
    pack,
    level: buildLevel({ bounds: [-9, -9, 9, 9], guards, bodies }, pack),
  });
  const noticed = () => {
    world.step(1 / 60);
    return world.debug.mission.state.things.filter(({ noticedBy }) => noticedBy.length > 0).length;
  };
  expect([noticed(), noticed(), noticed()]).toEqual([12, 24, 30]);
});
