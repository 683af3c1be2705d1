import { loadLevel, loadPack } from 'pengawal/node';
import { record, replay } from 'pengawal/scenario';
import { describe, expect, test } from 'vitest';
import { watchBodies } from './invariants.ts';
import { shippedLevels, soak } from './soak.ts';

const levels = await shippedLevels();

test('both shipped packs have levels to soak', () => {
  expect(new Set(levels.map(({ pack }) => pack.id))).toEqual(new Set(['malacca', 'shogun']));
});

test.each(levels)(
  '$name keeps its promises under random mischief, and replays exactly',
  (subject) => {
    const recorders = [];
    const seed = 1 + levels.indexOf(subject);
    soak(subject, { seed, seconds: 40, onStart: (world) => recorders.push(record(world)) });
    const { vocabulary } = subject.pack;
    expect(replay({ recording: recorders[0].stop(), vocabulary }).faithful).toBe(true);
  },
);

describe('the soak notices', async () => {
  const pack = await loadPack(new URL('../fixtures/stored/keep', import.meta.url));
  const level = await loadLevel(
    new URL('../fixtures/stored/yard.level.yaml', import.meta.url),
    pack,
  );
  const spoilt = (onStart) => () =>
    soak({ name: 'yard', pack, level }, { seed: 1, seconds: 200, onStart });

  test('a guard who passes through a wall', () => {
    let x = -20.2;
    const guards = () => [{ id: 'ghost', at: [x, 0, 0], facing: 0 }];
    const check = watchBodies({ level, guards, isOpen: () => false });
    check();
    x = -19.8;
    expect(check).toThrow('ghost went into a wall');
  });

  test('a guard inside a block', () => {
    const block = {
      ...level.walls[0],
      solid: true,
      points: [
        [0, 0],
        [4, 0],
        [4, 4],
        [0, 4],
      ],
    };
    const checkAt = (at) =>
      watchBodies({
        level: { ...level, walls: [block] },
        guards: () => [{ id: 'ghost', at, facing: 0 }],
        isOpen: () => false,
      });
    expect(checkAt([2, 2, 0])).toThrow('ghost went into a wall');
    expect(checkAt([-0.3, 2, 0])).not.toThrow();
  });

  test('state that a save leaves out', () => {
    const creep = (world) =>
      world.debug.onTick(() => world.debug.space.setDoor('gate', world.tick % 2 === 0));
    expect(spoilt(creep)).toThrow(/restored world/);
  });

  test('a node that gets no exit', () => {
    const muffle = (world) =>
      world.debug.onTick(() => {
        const entry = { type: 'node', guard: 'gate-1', tree: 'look', node: 0, change: 'entered' };
        world.debug.mission.trace(entry);
      });
    expect(spoilt(muffle)).toThrow(/no exit/);
  });
});
