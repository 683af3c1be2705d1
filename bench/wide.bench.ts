import { type Gait, outlineCone, type Pack, type Point } from 'pengawal';
import { race } from './kit/clock.ts';
import { type Fixtures, packOf, type Row, type Suite, scaling } from './kit/suite.ts';
import { patrols, play, type Scene, type Variation } from './scenes/patrols.ts';
import { BLOCK, randomFrom, TICK, type Town, townOf } from './scenes/town.ts';

const USUAL = 100;
/** Ticks in a round of a race, so that it takes in the things that happen once a second. */
const SECOND = 60;

/** Times some work at a usual size and at ten times that. */
function atBothSizes(measure: string, prepare: (scale: number) => () => void, batch = SECOND): Row {
  const { usual, tenfold } = race({ usual: prepare(1), tenfold: prepare(10) }, batch);
  return scaling(measure, usual, tenfold);
}

function warmed(scene: Scene): () => void {
  play(scene, 30);
  return scene.tick;
}

/** Intruders who run up and down the streets in full view. */
function withRunners(scene: Scene, { bounds }: Town, count: number, gait: Gait): Scene {
  const random = randomFrom(count);
  const runners = Array.from({ length: count }, (_, index) => {
    const y = Math.floor((random() * bounds[3]) / BLOCK) * BLOCK + 0.5;
    const start = random() * bounds[2];
    return {
      start,
      y,
      handle: scene.world.addIntruder({ id: `runner-${index}`, at: [start, y], gait }),
    };
  });
  const { speed } = scene.world.pack.gaits[gait];
  function tick(): void {
    for (const { start, y, handle } of runners) {
      const run = (start + speed * scene.world.time) % (2 * bounds[2]);
      handle.update({ at: [Math.abs(run - bounds[2]), y] });
    }
    scene.tick();
  }
  return { world: scene.world, tick };
}

function storm(pack: Pack, scale: number): () => void {
  const town = townOf(USUAL * scale);
  const scene = patrols(pack, town);
  const random = randomFrom(scale);
  function tick(): void {
    for (let sound = 0; sound < scale; sound++) {
      scene.world.sound('melee', [random() * town.bounds[2], random() * town.bounds[3]]);
    }
    scene.tick();
  }
  play({ tick }, 5);
  return tick;
}

/** A game that moves its guards in straight lines along the paths given, and answers every ray. */
function gameMoved(pack: Pack, scale: number): () => void {
  const hooks = { movement: 'game', ray: () => 0 } as const;
  const scene = patrols(pack, townOf(USUAL * scale), { hooks });
  const { world } = scene;
  const walks = new Map<string, { order: number; at: Point; path: Point[]; step: number }>();
  world.on('order', (event) => {
    walks.delete(event.guard);
    if (event.kind === 'turn') world.answer(event.order, 'arrived');
    if (event.kind !== 'move') return;
    const { order, path = [event.to], speed } = event;
    walks.set(event.guard, { order, at: world.guard(event.guard).at, path, step: speed * TICK });
  });
  function tick(): void {
    for (const [id, walk] of walks) {
      const [x, y] = walk.at;
      const [toX, toY] = walk.path[0] ?? walk.at;
      const share = Math.min(1, walk.step / Math.hypot(toX - x, toY - y));
      walk.at = [x + (toX - x) * share, y + (toY - y) * share, 0];
      world.placeGuard(id, walk.at);
      if (share === 1) walk.path.shift();
      if (walk.path.length > 0) continue;
      walks.delete(id);
      world.answer(walk.order, 'arrived');
    }
    scene.tick();
  }
  return warmed({ world, tick });
}

function outlines(pack: Pack, scale: number, night: boolean): () => void {
  const town = townOf((USUAL / 10) * scale);
  const lights = town.loops.map(([at = [0, 0]]) => ({ at, radius: 6 }));
  const { world, tick } = patrols(pack, town, { level: night ? { facts: { night }, lights } : {} });
  play({ tick }, 3);
  const ids = world.guards().map(({ id }) => id);
  return () => {
    for (const id of ids) outlineCone(world, id);
  };
}

function archetypeRows(pack: Pack): Row[] {
  return Object.values(pack.archetypes).map(({ id, movement }) => {
    // Each is given ground that he can walk on.
    const needs = Object.entries(movement.keepsTo?.[0] ?? {});
    const facts = Object.fromEntries(needs.map(([name, values]) => [name, values[0] ?? null]));
    const variation: Variation = { archetype: id, level: { facts } };
    return atBothSizes(`Tick, 100 then 1,000 of ${pack.id}'s \`${id}\``, (scale) =>
      warmed(patrols(pack, townOf(USUAL * scale), variation)),
    );
  });
}

export default {
  title: 'At a usual size and at ten times that',
  run(fixtures: Fixtures): Row[] {
    const malacca = packOf(fixtures, 'malacca');
    const shogun = packOf(fixtures, 'shogun');
    const snowyNight: Variation = {
      archetype: 'guard',
      traits: ['torch-carrier'],
      level: { facts: { snow: true, night: true } },
    };
    return [
      ...[malacca, shogun].flatMap(archetypeRows),
      atBothSizes(
        'Tick, 100 torch carriers and 4 intruders leaving prints, then ten times both',
        (scale) => warmed(patrols(shogun, townOf(USUAL * scale, 4 * scale), snowyNight)),
      ),
      atBothSizes('Tick, 1,000 guards with 10 hidden intruders, then 100', (scale) =>
        warmed(patrols(malacca, townOf(10 * USUAL, 10 * scale))),
      ),
      atBothSizes('Tick, 100 guards chasing 4 runners, then ten times both', (scale) => {
        const town = townOf(USUAL * scale, 0);
        return warmed(withRunners(patrols(malacca, town), town, 4 * scale, 'run'));
      }),
      atBothSizes('Tick, 100 guards and a loud sound every tick, then ten times both', (scale) =>
        storm(malacca, scale),
      ),
      atBothSizes(
        "Tick, 100 then 1,000 with the game's movement and rays, its share included",
        (scale) => gameMoved(malacca, scale),
      ),
      atBothSizes(
        'Outlines of 10 then 100 cones among walls',
        (scale) => outlines(malacca, scale, false),
        1,
      ),
      atBothSizes(
        'The same at night, with a lamp on every block',
        (scale) => outlines(malacca, scale, true),
        1,
      ),
    ];
  },
} satisfies Suite;
