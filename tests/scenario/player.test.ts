import fc from 'fast-check';
import { restoreWorld } from 'pengawal';
import { loadScenario } from 'pengawal/node';
import { createPlayer, playScenario } from 'pengawal/scenario';
import { describe, expect, test } from 'vitest';
import { folder, load, playOut } from './support.ts';

const hero = { id: 'hero', at: [-10, -20] };
const soundTimes = (events, sound) =>
  events.filter((each) => each.sound === sound).map(({ time }) => time);
const failuresOf = (loaded) =>
  playScenario(loaded).verdicts.flatMap(({ failure }) => failure ?? []);

describe('the script', () => {
  test('an entry comes before the perception of the tick at its time', async () => {
    const { events } = playScenario(
      await load({ script: [{ time: 1, sound: 'pebble', at: [-3, 0] }] }),
    );
    expect(events.slice(0, 2)).toMatchObject([
      { type: 'sound', time: 1 },
      { type: 'transition', time: 1, awareness: 'curious' },
    ]);
  });

  test('time 0 is before the first tick, and entries need not be in order', async () => {
    const script = [
      { time: 5, sound: 'pebble', at: [25, 0] },
      { time: 0, sound: 'pebble', at: [25, 0] },
    ];
    expect(soundTimes(playScenario(await load({ script })).events, 'pebble')).toEqual([1 / 60, 5]);
  });

  test("a walker goes at his gait's speed, and is silent once he arrives", async () => {
    const script = [{ time: 0, intruder: 'hero', moveTo: [-4, -20] }];
    const expectations = [
      { intruder: 'hero', at: [-6, -20], within: 0.001, time: 2 },
      { intruder: 'hero', at: [-4, -20], within: 0, with: { moving: false } },
      { sound: 'walk', by: 'hero', before: 3, count: { min: 6, max: 7 } },
      { sound: 'walk', after: 3.1, count: 0 },
    ];
    expect(failuresOf(await load({ intruders: [hero], script, expect: expectations }))).toEqual([]);
  });

  test('a jump ends his walk without a sound, and a change of gait does not end it', async () => {
    const script = [
      { time: 0, intruder: 'hero', moveTo: [10, -20] },
      { time: 1, intruder: 'hero', set: { gait: 'run' } },
      { time: 2, intruder: 'hero', set: { at: [-10, -28] } },
    ];
    const expectations = [
      { intruder: 'hero', at: [-6, -20], within: 0.1, time: 1.5 },
      { intruder: 'hero', at: [-10, -28], within: 0, after: 2 },
      { event: 'sound', after: 2, count: 0 },
    ];
    expect(failuresOf(await load({ intruders: [hero], script, expect: expectations }))).toEqual([]);
  });

  test('he goes round a wall, unless he is sent straight', async () => {
    const trip = async (how) => {
      const script = [{ time: 0, intruder: 'hero', moveTo: [-18, 0], ...how }];
      const player = createPlayer(
        await load({ intruders: [{ id: 'hero', at: [-22, 0] }], script, duration: 12 }),
      );
      let widest = 0;
      while (!player.done) {
        player.step();
        widest = Math.max(widest, Math.abs(player.world.intruder('hero').at[1]));
      }
      expect(player.world.intruder('hero').at).toEqual([-18, 0, 0]);
      return widest;
    };
    expect(await trip({})).toBeGreaterThanOrEqual(5);
    expect(await trip({ straight: true })).toBe(0);
    expect(await trip({ via: [[-20, 8]] })).toBeCloseTo(8, 1);
  });

  test('he keeps his height in a level that has no floors', async () => {
    const intruders = [{ id: 'hero', at: [-10, -20, 3] }];
    const script = [{ time: 0, intruder: 'hero', moveTo: [-6, -20, 3] }];
    const expectations = [{ intruder: 'hero', at: [-8, -20, 3], within: 0.01, time: 1 }];
    expect(failuresOf(await load({ intruders, script, expect: expectations }))).toEqual([]);
  });

  test('a goal with no way to it is a fault at its entry', async () => {
    const loaded = await load(`pack: ./keep
level: { bounds: [0, 0, 10, 10], walls: [{ points: [[5, 0], [5, 10]] }] }
duration: 2
intruders: [{ id: hero, at: [1, 1] }]
script:
  - { time: 1, intruder: hero, moveTo: [9, 9] }`);
    expect(() => playScenario(loaded)).toThrow(
      expect.objectContaining({
        message: expect.stringContaining('hero has no way to walk from [1, 1] to [9, 9]'),
        source: expect.objectContaining({ line: 6 }),
      }),
    );
  });

  test('a walk for someone who has not come yet is a fault at its entry', async () => {
    const script = [
      { time: 1, intruder: 'hero', moveTo: [0, 9], straight: true },
      { time: 2, addIntruder: hero },
    ];
    const loaded = await load({ script });
    expect(() => playScenario(loaded)).toThrow('At 1 s: There is no intruder "hero"');
  });

  test('can do all that a game can', async () => {
    const script = [
      { time: 0, door: 'gate', open: true },
      { time: 0, light: 'lamp', lit: false },
      { time: 0, facts: { night: true }, in: 'porch' },
      { time: 1, addIntruder: { ...hero, cover: 'cook' } },
      { time: 1, addGuard: { id: 'extra', archetype: 'sentry', at: [-10, 20] } },
      { time: 2, guard: 'extra', set: { at: [-12, 20], facing: 90 } },
      { time: 2, intruder: 'hero', does: 'draw-weapon' },
      { time: 2, guard: 'gate-1', send: 'faintSound', at: [0, -3] },
      { time: 3, does: 'kill', target: 'round-1' },
      { time: 3, nextPhase: true },
      { time: 4, removeGuard: 'extra' },
      { time: 4, removeIntruder: 'hero' },
      { time: 4, alert: 'yard' },
    ];
    const expectations = [
      { door: 'gate', open: true },
      { light: 'lamp', lit: false },
      { facts: { night: true }, at: [25, 25] },
      { facts: { night: false }, at: [0, 0] },
      { guard: 'extra', at: [-12, 20], facing: 90, time: 3 },
      { event: 'cover-broken', intruder: 'hero', time: 2 },
      { guard: 'gate-1', is: 'wary', facing: -90, time: 3 },
      { guard: 'round-1', becomes: 'dead', time: 3 },
      { guard: 'extra', present: false },
      { intruder: 'hero', present: false },
      { alerts: ['yard'] },
    ];
    expect(failuresOf(await load({ script, expect: expectations }))).toEqual([]);
  });
});

describe('a save', () => {
  const open = () => loadScenario(`${folder}/bell.scenario.yaml`);

  test('from any tick plays on with the same events and the same end', async () => {
    const loaded = await open();
    const whole = createPlayer(loaded);
    const events = playOut(whole);
    const property = fc.property(fc.integer({ min: 0, max: 720 }), (tick) => {
      const first = createPlayer(loaded);
      const before = Array.from({ length: tick }, () => first.step()).flat();
      const second = createPlayer({ ...loaded, save: JSON.parse(JSON.stringify(first.save())) });
      expect([...before, ...playOut(second)]).toEqual(events);
      expect(second.save()).toEqual(whole.save());
    });
    fc.assert(property, { seed: 1, numRuns: 25, examples: [[0], [1], [360], [720]] });
  });

  test("of the player opens as a world, and a world's opens in the player", async () => {
    const loaded = await open();
    const player = createPlayer(loaded);
    for (let tick = 0; tick < 60; tick++) player.step();
    expect(restoreWorld({ pack: loaded.pack, level: loaded.level, save: player.save() }).time).toBe(
      1,
    );

    const { world } = player;
    const resumed = createPlayer({
      ...loaded,
      scenario: { ...loaded.scenario, duration: 20 },
      save: world.save(),
    });
    playOut(resumed);
    expect(resumed.world.intruder('ally').at).toEqual([-15, 0, 0]);
  });

  test('whose walks were changed is refused', async () => {
    const loaded = await open();
    const player = createPlayer(loaded);
    player.step();
    const save = player.save();
    save.script.walks[0].points.pop();
    expect(() => createPlayer({ ...loaded, save })).toThrow(/damaged/);
  });
});
