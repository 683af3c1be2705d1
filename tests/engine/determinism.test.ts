import fc from 'fast-check';
import { buildLevel, createWorld } from 'pengawal';
import { loadPack } from 'pengawal/node';
import { describe, expect, it } from 'vitest';
import { labLevel, labPack, linesOf, throughJson } from './lab.ts';
import { randomTree } from './random-trees.ts';

const TICKS = 300;
const tick = fc.integer({ min: 0, max: TICKS - 1 });
const input = fc.oneof(
  fc.boolean().map((storm) => ({ type: 'facts', facts: { storm } })),
  fc.record({
    type: fc.constant('send'),
    guard: fc.constantFrom('a', 'b'),
    event: fc.constantFrom('poke', 'poke', 'prod'),
    at: fc.tuple(fc.integer({ min: -5, max: 5 }), fc.integer({ min: -5, max: 5 })),
  }),
);
const script = fc.array(fc.tuple(tick, input), { minLength: 4, maxLength: 12 });

const chart = {
  initial: 'idle',
  states: {
    idle: {
      tags: ['unaware'],
      meta: { tree: 'main' },
      after: { 2500: { target: 'idle', reenter: true } },
      on: { poke: { actions: 'notice' }, prod: { target: 'idle', reenter: true } },
    },
  },
};

async function dataFor(main) {
  const pack = await labPack({ chart, trees: { main } });
  const guards = ['a', 'b'].map((id, x) => ({ id, archetype: 'subject', at: [x * 2, 0] }));
  return { pack, level: labLevel(pack, guards) };
}

function play(start, inputs, saveAt = []) {
  let world = start;
  const events = [];
  for (let now = 0; now < TICKS; now++) {
    for (const [when, each] of inputs) if (when === now) world.apply(each);
    if (saveAt.includes(now)) world = throughJson(world);
    events.push(...world.step(1 / 60));
  }
  return { world, events, outcome: JSON.stringify([world.save().hash, events]) };
}

const holds = (...args) => fc.assert(fc.asyncProperty(...args), { seed: 7, numRuns: 40 });

describe('on random trees', () => {
  it('sleeping gives the same run as stepping every tick', () =>
    holds(randomTree, script, async (tree, inputs) => {
      const data = await dataFor(tree);
      const awake = play(createWorld({ ...data, sleep: false }), inputs);
      expect(play(createWorld(data), inputs).outcome === awake.outcome).toBe(true);
    }));

  it('a save at any tick continues with identical events and state', () =>
    holds(randomTree, script, fc.array(tick, { minLength: 5 }), async (tree, inputs, saveAt) => {
      const data = await dataFor(tree);
      const unbroken = play(createWorld(data), inputs);
      expect(play(createWorld(data), inputs, saveAt).outcome === unbroken.outcome).toBe(true);
    }));

  it('each entry gets exactly one exit', () =>
    holds(randomTree, script, async (tree, inputs) => {
      const { world, events } = play(createWorld(await dataFor(tree)), inputs);
      world.removeGuard('a');
      const ofA = [...events, ...world.step(1 / 60)].filter(({ guard }) => guard === 'a');
      const open = new Set();
      for (const [way, node] of linesOf(ofA).map((line) => line.split(' '))) {
        if (way === 'in' ? open.has(node) : !open.delete(node)) expect.fail(`${way} ${node} twice`);
        if (way === 'in') open.add(node);
      }
      expect(ofA.length).toBeGreaterThan(4);
      expect([...open]).toEqual([]);
    }));
});

describe('on a guarded yard', async () => {
  const pack = await loadPack('malacca');
  const archetype = 'pengawal-istana';
  const level = buildLevel(
    {
      bounds: [-30, -30, 30, 30],
      walls: [
        {
          points: [
            [-3, 2],
            [3, 2],
          ],
        },
        { rect: [8, -12, 12, -6] },
      ],
      devices: [{ id: 'gong', kind: 'gong', at: [0, 10] }],
      posts: [{ id: 'barracks', at: [-25, 25] }],
      guards: [
        { id: 'gate', archetype, at: [0, 0] },
        {
          id: 'round',
          archetype,
          at: [-9, -9],
          route: [
            [-9, -9],
            [15, -9],
            [15, 5],
          ],
        },
      ],
    },
    pack,
  );

  /** The intruder walks in for six seconds, at a position given once a frame. */
  function playAt(fps, seconds = 30) {
    const world = createWorld({ pack, level });
    const hero = world.addIntruder({ id: 'hero', at: [-14, 0] });
    const events = [];
    for (let frame = 1; frame <= fps * seconds; frame++) {
      hero.update({ at: [-14 + 1.4 * Math.min(6, frame / fps), 0] });
      events.push(...world.step(1 / fps));
    }
    return events;
  }

  it('the frame rate does not change the result', () => {
    const outcomeOf = (frames) => {
      const world = createWorld({ pack, level });
      world.addIntruder({ id: 'hero', at: [14, 0] });
      const total = frames.reduce((sum, dt) => sum + dt, 0);
      const events = [...frames, 30 - total].flatMap((dt) => world.step(dt));
      return { events, tick: world.tick, hash: world.save().hash };
    };
    const inOneStep = outcomeOf([]);
    expect(inOneStep.events.map(({ type }) => type)).toContain('signal');
    const frames = fc.array(fc.double({ min: 0, max: 0.1, noNaN: true }), {
      maxLength: 290,
      size: 'max',
    });
    const property = fc.property(frames, (dts) => void expect(outcomeOf(dts)).toEqual(inOneStep));
    fc.assert(property, { seed: 7, numRuns: 10 });
  });

  it.each([30, 60, 144])('a walk at %i frames a second sounds every half second', (fps) => {
    const steps = playAt(fps, 8).filter(({ sound }) => sound === 'walk');
    const ticks = steps.map(({ time }) => Math.round(time * 60));
    expect(ticks).toEqual(Array.from({ length: 12 }, (_, step) => 1 + step * 30));
  });

  it('two worlds in one process share nothing', () => {
    const alone = playAt(60);
    const other = createWorld({ pack, level, seed: 2 });
    other.addIntruder({ id: 'hero', at: [3, 0] });
    other.setFacts({ rain: true });
    const world = createWorld({ pack, level });
    const hero = world.addIntruder({ id: 'hero', at: [-14, 0] });
    const events = [];
    for (let frame = 1; frame <= 60 * 30; frame++) {
      other.step(1 / 60);
      hero.update({ at: [-14 + 1.4 * Math.min(6, frame / 60), 0] });
      events.push(...world.step(1 / 60));
    }
    expect(events).toEqual(alone);
  });
});
