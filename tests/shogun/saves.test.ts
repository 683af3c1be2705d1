import fc from 'fast-check';
import { restoreWorld } from 'pengawal';
import { loadScenario } from 'pengawal/node';
import { createPlayer } from 'pengawal/scenario';
import { expect, test } from 'vitest';
import { pathOf, play } from './support.ts';

const night = await loadScenario(pathOf('scenarios/s24-busy-night.scenario.yaml'));
const throughJson = (save) => JSON.parse(JSON.stringify(save));

function playOut(player, eachTick = () => {}) {
  const events = [];
  while (!player.done) {
    events.push(player.step());
    eachTick(player);
  }
  return { events, hash: player.world.save().hash };
}

const attends = (world, id, kind) =>
  world.guard(id).state === 'investigate' && world.debug.mind(id).interest?.kind === kind;

const MIDDLES = {
  'a trail': (world) => attends(world, 'tracker', 'print'),
  relighting: (world) => attends(world, 'keeper', 'doused-light'),
  'a panic': (world) => world.guards().some(({ state, gait }) => state === 'panic' && gait),
  'a build-up': (world) => world.guards().some(({ meter }) => meter > 0 && meter < 1),
  'a knock-out': (world) => world.guard('victim').state === 'knocked-out',
  'a search': (world) => world.debug.searchSpots().length > 0,
};

const ticksOf = Object.fromEntries(Object.keys(MIDDLES).map((name) => [name, []]));
const unbroken = playOut(createPlayer(night), ({ world }) => {
  for (const name in MIDDLES) if (MIDDLES[name](world)) ticksOf[name].push(world.tick);
});

function saveAt(tick) {
  const player = createPlayer(night);
  while (player.world.tick < tick) player.step();
  return throughJson(player.save());
}

test.each(Object.keys(MIDDLES))('a save at any moment of %s plays on identically', (name) => {
  expect(ticksOf[name].length).toBeGreaterThan(60);
  const property = fc.property(fc.constantFrom(...ticksOf[name]), (tick) => {
    const resumed = playOut(createPlayer({ ...night, save: saveAt(tick) }));
    expect(resumed).toEqual({ events: unbroken.events.slice(tick), hash: unbroken.hash });
  });
  fc.assert(property, { seed: 24, numRuns: 3 });
});

test('a save from before the alarm has no alarm, and its prints and lights are as they were', () => {
  const player = createPlayer(night);
  while (player.world.time < 5) player.step();
  const { pack, level, world } = { ...night, world: player.world };
  const then = { save: throughJson(world.save()), things: world.things(), lights: world.lights() };
  playOut(player);
  expect(world.ledger().alarmRaised).toBe(true);

  const again = restoreWorld({ pack, level, save: then.save });
  expect(again.things()).toEqual(then.things);
  expect(again.lights()).toEqual(then.lights);
  play(again, 1);
  expect(again.alerts()).toEqual([]);
  expect(again.ledger().badges).toContain('no-alarm');
});
