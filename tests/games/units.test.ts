import fc from 'fast-check';
import { buildLevel, createWorld, outlineCone, restoreWorld, UsageError } from 'pengawal';
import { loadPack } from 'pengawal/node';
import { describe, expect, it } from 'vitest';

const pack = await loadPack('malacca');
const archetype = 'pengawal-istana';
const level = buildLevel(
  {
    bounds: [-30, -30, 30, 30],
    regions: [{ id: 'vault', rect: [20, 20, 30, 30], facts: { hardLine: true } }],
    walls: [{ rect: [-12, -2, -10, 2] }],
    lights: [{ id: 'lamp', at: [1, 2, 3], radius: 4 }],
    guards: [{ id: 'a', archetype, at: [2, 3], facing: 90 }],
  },
  pack,
);
const near = (values: readonly number[]) => values.map((value) => expect.closeTo(value, 6));
const pixels = { perMetre: 10 };

describe.each([
  ['pixels', pixels, [20, 30, 0], [10, 20, 30], 90],
  [
    'pixels with y turned over',
    { perMetre: 10, levelY: '-y', origin: [300, 300] },
    [320, 270, 0],
    [310, 280, 30],
    -90,
  ],
  ['the XZ plane', { levelY: '-z', angles: 'radians' }, [2, 0, -3], [1, 3, -2], Math.PI / 2],
  [
    'the XZ plane as a map lies on it',
    { levelY: '+z', origin: [0, 5, 1] },
    [2, 5, 4],
    [1, 8, 3],
    -90,
  ],
])('in %s', (_, units, at, lamp, facing) => {
  it('a world reports places and facings', () => {
    const world = createWorld({ pack, level, units });
    expect(world.guard('a')).toMatchObject({ at, facing });
    expect(world.pose('a')).toEqual({ at, facing });
    expect(world.lights()[0].at).toEqual(lamp);
  });

  it('a world takes them', () => {
    const world = createWorld({ pack, level, units });
    world.addGuard({ id: 'b', archetype, at, facing });
    world.addIntruder({ id: 'hero', at: lamp });
    expect(world.metric.guard('b')).toMatchObject({ at: [2, 3, 0], facing: 90 });
    expect(world.metric.intruder('hero').at).toEqual([1, 2, 3]);
  });

  it('any point comes back as it went', () => {
    const { toGame, toLevel } = createWorld({ pack, level, units }).units;
    const metres = fc.double({ min: -1000, max: 1000, noNaN: true });
    const returns = fc.property(fc.tuple(metres, metres, metres), (point) => {
      expect(toLevel.point(toGame.point(point))).toEqual(near(point));
    });
    fc.assert(returns, { seed: 1 });
  });
});

it('takes two numbers on the XZ plane as a place on the ground', () => {
  const world = createWorld({ pack, level, units: { levelY: '-z' } });
  expect(world.addIntruder({ id: 'hero', at: [4, 5] }).at).toEqual([4, 0, 5]);
});

it('plays the same game in pixels as in metres', () => {
  const play = (perMetre: number) => {
    const world = createWorld({ pack, level, units: perMetre === 1 ? undefined : { perMetre } });
    const hero = world.addIntruder({ id: 'hero', at: [2 * perMetre, 20 * perMetre] });
    for (let tick = 0; tick < 600; tick++) {
      hero.update({ at: [2 * perMetre, (20 - tick / 64) * perMetre] });
      world.step(1 / 60);
    }
    return [world.guard('a').awareness, world.save().hash];
  };
  expect(play(32)).toEqual(play(1));
  expect(play(32)[0]).not.toBe('unaware');
});

it('speaks the units of its save after a restore, unless it is given others', () => {
  const save = JSON.parse(JSON.stringify(createWorld({ pack, level, units: pixels }).save()));
  expect(restoreWorld({ pack, level, save }).guard('a').at).toEqual([20, 30, 0]);
  expect(restoreWorld({ pack, level, save, units: {} }).guard('a').at).toEqual([2, 3, 0]);

  save.units.perMetre = 11;
  expect(() => restoreWorld({ pack, level, save })).toThrow(/damaged/);
});

it('gives events in its units, from step and to listeners, and again after a restore', () => {
  const save = createWorld({ pack, level }).save();
  const world = restoreWorld({ pack, level, save, units: pixels, hooks: { movement: 'game' } });
  const heard = [];
  world.on('sound', (event) => heard.push(event));
  world.sound('dart-impact', [20, 100]);
  const events = world.step(0.2);
  for (const { order } of events.filter(({ kind }) => kind === 'turn'))
    world.answer(order, 'arrived');
  events.push(...world.step(0.2));

  expect(heard).toMatchObject([{ at: [20, 100, 0], radius: 80 }]);
  expect(events.find(({ type }) => type === 'transition').cause.at).toEqual([20, 100, 0]);
  expect(events.find(({ kind }) => kind === 'move')).toMatchObject({ to: [20, 100, 0], speed: 14 });
});

it('answers questions in its units', () => {
  const world = createWorld({ pack, level, units: pixels });
  expect(world.factsAt([250, 250]).hardLine).toBe(true);
  expect(world.distanceToFact([150, 250], 'hardLine')).toBeCloseTo(50);
  expect(world.findPath([-80, 0], [-140, 0]).at(-1)).toEqual(near([-140, 0, 0]));
  expect(world.previewSound('walk', [20, 120])).toMatchObject({
    radius: 100,
    hearers: [{ guard: 'a' }],
  });
  expect(world.explain('a', { at: [20, 100] })[0]).toMatchObject({ sense: 'sight', sensed: true });
  const depths = outlineCone(world, 'a').bands.flatMap(({ polygons }) =>
    polygons.flat().map(([, y]) => y),
  );
  expect(Math.max(...depths)).toBeCloseTo(30 + 160, 0);
});

it('asks hooks in its units, and reads their answers in them', () => {
  const sees = (clearFor: number) => {
    const asked = [];
    const ray = (from, to) => asked.push([...from.slice(0, 2), ...to.slice(0, 2)]) && clearFor;
    const world = createWorld({ pack, level, units: pixels, hooks: { ray } });
    const { sensed } = world.explain('a', { at: [20, 100] })[0];
    expect(asked).toContainEqual([20, 30, 20, 100]);
    return sensed;
  };
  expect([sees(60), sees(80)]).toEqual([false, true]);

  const path = (from, to) => [[from[0], 200], to];
  const { metric } = createWorld({ pack, level, units: pixels, hooks: { path } });
  expect(metric.findPath([-8, 0], [-14, 0])).toEqual([
    [-8, 20, 0],
    [-14, 0, 0],
  ]);
});

it("leaves the game's own names alone, even when they look like measures", () => {
  const world = createWorld({ pack, level, units: pixels });
  world.addGuard({ id: 'b', archetype, at: [0, 0], numbers: { range: 5 } });
  const hero = world.addIntruder({ id: 'hero', at: [0, 0] });
  hero.update({ at: [5, 0], jump: true });
  expect(world.debug.mind('b').numbers.range).toBe(5);
  expect({ ...hero }.at).toEqual([5, 0, 0]);
});

it('refuses bad units, and bad points as any world does', () => {
  for (const units of [
    { perMetre: 0 },
    { perMeter: 32 },
    { levelY: 'down' },
    { origin: [1] },
    32,
  ]) {
    expect(() => createWorld({ pack, level, units })).toThrow(UsageError);
  }
  const world = createWorld({ pack, level, units: pixels });
  for (const at of [[Number.NaN, 0], ['1', '2'], null, { x: 1, y: 2 }]) {
    expect(() => world.addIntruder({ id: 'hero', at })).toThrow(UsageError);
  }
  expect(world.intruders()).toEqual([]);
});
