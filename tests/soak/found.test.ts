import { buildLevel, createWorld } from 'pengawal';
import { loadPack } from 'pengawal/node';
import { expect, test } from 'vitest';

// Each of these is a fault that the soak found, cut down.
const keep = await loadPack(new URL('../fixtures/stored/keep', import.meta.url));

/** The keep, with a sentry who does one thing when he is curious. */
function packWhoseSentry(name, args) {
  const pack = structuredClone(keep);
  const leaf = { id: 1, type: 'action', call: { name, args }, children: [] };
  pack.archetypes.sentry.trees.look.root = { id: 0, type: 'root', children: [leaf] };
  return pack;
}

test('a guard who is moved while he watches does the same whether or not his tree sleeps', () => {
  const pack = packWhoseSentry('watch', { place: 'interest' });
  const guards = [{ id: 'watcher', archetype: 'sentry', at: [0, 0] }];
  const level = buildLevel({ bounds: [-9, -9, 9, 9], guards }, pack);
  const [asleep, awake] = [true, false].map((sleep) => {
    const world = createWorld({ pack, level, sleep });
    world.send('watcher', 'faintSound', { at: [1, 0] });
    world.step(1);
    world.placeGuard('watcher', [0, 1]);
    world.step(1);
    return world.guard('watcher').facing;
  });
  expect(asleep).toBe(awake);
});
