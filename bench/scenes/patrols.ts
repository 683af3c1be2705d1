import { buildLevel, createWorld, type Level, type Pack, type World } from 'pengawal';
import { creep, TICK, type Town } from './town.ts';

type Written = Parameters<typeof buildLevel>[0];
type WorldOptions = Parameters<typeof createWorld>[0];

export const PALACE_GUARD = 'pengawal-istana';

export interface Scene {
  world: World;
  tick(): void;
}

export interface Variation {
  archetype?: string;
  traits?: string[];
  /** Laid over the town. */
  level?: Partial<Written>;
  hooks?: WorldOptions['hooks'];
}

export function levelOf(pack: Pack, town: Town, variation: Variation = {}): Level {
  const { archetype = PALACE_GUARD, traits } = variation;
  const guards = town.loops.map((route, index) => {
    return { id: `guard-${index}`, archetype, traits, at: route[0] ?? [0, 0], route };
  });
  return buildLevel({ bounds: town.bounds, walls: town.walls, guards, ...variation.level }, pack);
}

/** The town in Pengawal, with its default settings. */
export function patrols(pack: Pack, town: Town, variation: Variation = {}): Scene {
  const level = levelOf(pack, town, variation);
  return haunted(createWorld({ pack, level, seed: 1, hooks: variation.hooks }), town);
}

/** Adds the town's intruders to a world, and moves them each tick as a game would. */
export function haunted(world: World, { hideouts }: Town): Scene {
  const intruders = hideouts.map((hideout, index) => {
    const at = creep(hideout, 0);
    return { hideout, handle: world.addIntruder({ id: `intruder-${index}`, at, gait: 'crouch' }) };
  });
  function tick(): void {
    for (const { hideout, handle } of intruders)
      handle.update({ at: creep(hideout, world.tick + 1) });
    world.step(TICK);
  }
  return { world, tick };
}

export function play({ tick }: Pick<Scene, 'tick'>, seconds: number): void {
  for (let left = Math.round(seconds / TICK); left > 0; left--) tick();
}

/** A figure means nothing if the guards were not doing what its row says. */
export function ensure({ world }: Scene, awareness: string, share = 1): void {
  const guards = world.guards();
  const count = guards.filter((guard) => guard.awareness === awareness).length;
  if (count >= share * guards.length) return;
  throw new Error(`Only ${count} of ${guards.length} guards were ${awareness}.`);
}

/** A loud noise by every guard. */
export function rouse({ world }: Scene): void {
  for (const { at } of world.guards()) world.sound('latch-break', [at[0] + 2, at[1] + 2]);
}
