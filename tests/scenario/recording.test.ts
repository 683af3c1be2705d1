import { createWorld } from 'pengawal';
import { loadScenario } from 'pengawal/node';
import {
  createReplayer,
  explainChain,
  playScenario,
  readRecording,
  record,
  replay,
  scenarioFromRecording,
} from 'pengawal/scenario';
import { describe, expect, test } from 'vitest';
import { folder, load, playOut } from './support.ts';

const bell = await loadScenario(`${folder}/bell.scenario.yaml`);
const { pack, level } = bell;
const stored = (recorder) => readRecording(JSON.stringify(recorder.stop()));

/** A game at an uneven frame rate, whose hero walks up to the gate guard and stops. */
function playGame(world, frames, dtOf = (frame) => [1 / 144, 1 / 30, 0.011][frame % 3]) {
  const hero = world.intruders()[0] ?? world.addIntruder({ id: 'hero', at: [14, 1] });
  return Array.from({ length: frames }, (_, frame) => {
    hero.update({ at: [Math.max(6, hero.at[0] - 2 * dtOf(frame)), 1], gait: 'walk' });
    return world.step(dtOf(frame));
  }).flat();
}

describe('a replay gives the same events and end', () => {
  test('at an uneven frame rate', () => {
    const world = createWorld({ pack, level, seed: 3 });
    const recorder = record(world);
    const events = playGame(world, 600);
    expect(events).toContainEqual(expect.objectContaining({ type: 'alarm' }));
    expect(replay({ recording: stored(recorder) })).toMatchObject({ events, faithful: true });
  });

  test('from the middle of a game', () => {
    const world = createWorld({ pack, level, seed: 3 });
    playGame(world, 200);
    const recorder = record(world);
    const events = playGame(world, 400);
    expect(replay({ recording: stored(recorder) })).toMatchObject({ events, faithful: true });
  });

  test("when the game's own rays and paths decided it", () => {
    let isFoggy = true;
    const hooks = { ray: () => (isFoggy ? 1 : Infinity), path: (_from, to) => [[-3, 2, 0], to] };
    const world = createWorld({ pack, level, seed: 3, hooks });
    const recorder = record(world);
    const inFog = playGame(world, 400);
    world.explain('gate-1', 'hero');
    isFoggy = false;
    const events = [...inFog, ...playGame(world, 500)];
    expect(inFog).not.toContainEqual(expect.objectContaining({ type: 'transition' }));
    expect(events).toContainEqual(expect.objectContaining({ type: 'signal' }));
    expect(replay({ recording: stored(recorder) })).toMatchObject({ events, faithful: true });
  });

  test('when the game moves the guards and answers from a listener', () => {
    const world = createWorld({ pack, level, seed: 3, hooks: { movement: 'game' } });
    const recorder = record(world);
    world.on('order', (order) => {
      if (order.kind === 'move') world.placeGuard(order.guard, order.to, 0);
      world.answer(order.order, 'arrived');
    });
    const events = playGame(world, 60, () => 0.15);
    expect(events).toContainEqual(expect.objectContaining({ type: 'signal' }));
    expect(replay({ recording: stored(recorder) })).toMatchObject({ events, faithful: true });
  });

  test('across a hot reload', () => {
    const world = createWorld({ pack, level, seed: 3 });
    const recorder = record(world);
    const before = playGame(world, 60);
    const keener = structuredClone(pack);
    keener.archetypes.sentry.numbers.range = 40;
    world.reload({ pack: keener, level });
    const events = [...before, ...playGame(world, 60)];
    expect(world.guard('gate-1').awareness).not.toBe('unaware');
    expect(replay({ recording: stored(recorder) })).toMatchObject({ events, faithful: true });
  });

  test("from a replayer's own save", () => {
    const world = createWorld({ pack, level, seed: 3 });
    const recorder = record(world);
    const events = playGame(world, 600);
    const recording = stored(recorder);
    const first = createReplayer({ recording });
    const before = Array.from({ length: 200 }, () => first.step()).flat();
    expect([...before, ...playOut(createReplayer({ recording, save: first.save() }))]).toEqual(
      events,
    );
  });
});

test('a replay on an edited pack shows what the edit changes', () => {
  const world = createWorld({ pack, level, seed: 3 });
  const recorder = record(world);
  playGame(world, 600);
  const dimmer = structuredClone(pack);
  dimmer.archetypes.sentry.numbers.range = 3;
  const again = replay({ recording: stored(recorder), pack: dimmer });
  expect([again.faithful, again.world.guard('gate-1').awareness]).toEqual([false, 'unaware']);
});

test('frames in which the game does nothing take no room', () => {
  const world = createWorld({ pack, level, seed: 1 });
  const recorder = record(world);
  for (let frame = 0; frame < 600; frame++) world.step(1 / 60);
  expect(recorder.stop().log).toEqual([[1 / 60], 599]);
});

test.each([
  ['cut off', (text) => text.slice(0, -20), /cut off/],
  ['changed', (text) => text.replace('"range":10', '"range":11'), /damaged/],
  [
    'from a newer version',
    (text) => text.replace('"version":1', '"version":2'),
    /format version 2/,
  ],
  ['something else', () => '{ "bounds": [] }', /not a recording/],
])('a recording that is %s is refused with the reason', (_name, spoil, reason) => {
  const text = JSON.stringify(record(createWorld({ pack, level, seed: 1 })).stop());
  expect(() => readRecording(spoil(text))).toThrow(reason);
});

describe('a recording becomes a scenario', () => {
  const written = { pack: './keep', level: 'yard.level.yaml' };

  test.each([60, 30, 144])('that is short and passes, from %i frames a second', async (rate) => {
    const world = createWorld({ pack, level, seed: 3 });
    const recorder = record(world);
    playGame(world, rate * 10, () => 1 / rate);
    const { text, unmet } = scenarioFromRecording({
      recording: stored(recorder),
      name: 'Caught',
      written,
    });
    const loaded = await load(text);
    expect(unmet).toEqual([]);
    expect(loaded.scenario.seed).toBe(3);
    expect(loaded.scenario.script.length).toBeLessThan(8);
    // He comes within 10 m after 2 s, and the edge band takes 2 s more.
    expect(loaded.scenario.expect[0]).toMatchObject({
      becomes: 'curious',
      time: expect.closeTo(4, 0.5),
    });
    expect(playScenario(loaded).passed).toBe(true);
  });

  test('only if it starts with the level', () => {
    const world = createWorld({ pack, level, seed: 3 });
    world.step(1);
    const recording = stored(record(world));
    expect(() => scenarioFromRecording({ recording, name: 'Late', written })).toThrow(
      /starts later/,
    );
  });
});

test("a chain of causes leads back to the intruder's act", async () => {
  const guards = [
    { id: 'near', archetype: 'sentry', at: [0, 0] },
    { id: 'far', archetype: 'sentry', at: [-12, 0] },
  ];
  const script = [{ time: 1, sound: 'crash', at: [5, 0] }];
  const { events } = playScenario(
    await load({ level: { bounds: [-20, -20, 20, 20], guards }, script }),
  );
  const roused = events.find((event) => event.type === 'transition' && event.guard === 'far');
  expect(explainChain(events, roused)).toMatchObject([
    { sound: 'crash' },
    { guard: 'near', awareness: 'alerted' },
    { sound: 'shout', by: 'near' },
    { guard: 'far', awareness: 'alerted' },
  ]);
});
