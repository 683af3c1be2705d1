import fc from 'fast-check';
import { createWorld, distance, outlineCone } from 'pengawal';
import { describe, expect, test } from 'vitest';
import { LEVELS, levelNamed, pack, play, TICK } from './support.ts';

/** Metres. Curves are drawn as chords, so a point this near to an edge proves nothing. */
const MARGIN = 0.01;

function holds(polygon, [x, y]) {
  const crossings = polygon.filter(([ax, ay], index) => {
    const [bx, by] = polygon[(index + 1) % polygon.length];
    return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
  });
  return crossings.length % 2 === 1;
}

const isDrawn = ({ bands }, point) =>
  bands.some(({ polygons }) => polygons.some((polygon) => holds(polygon, point)));

function isOnAnEdge(cone, [x, y]) {
  const around = [-MARGIN, MARGIN].flatMap((dx) => [-MARGIN, MARGIN].map((dy) => [x + dx, y + dy]));
  return around.some((point) => isDrawn(cone, point) !== isDrawn(cone, [x, y]));
}

describe.each(await Promise.all(LEVELS.map(levelNamed)))('$name', (level) => {
  const fresh = () => createWorld({ pack, level, seed: 1 });

  test('nobody notices a player who stands at the start, and every route is walked', () => {
    const world = fresh();
    world.addIntruder({ id: 'hero', at: level.start });
    let unvisited = level.guards.flatMap(({ id, route }) => route.map(({ at }) => ({ id, at })));
    for (let moment = 0; moment < 1000; moment++) {
      expect(play(world, 0.2)).toEqual([]);
      unvisited = unvisited.filter(({ id, at }) => distance(world.guard(id).at, at) > 0.5);
    }
    expect(unvisited).toEqual([]);
  });

  test('a player who walks straight to the goal is seen', () => {
    const world = fresh();
    const hero = world.addIntruder({ id: 'hero', at: level.start });
    for (const corner of world.findPath(level.start, level.goal)) {
      while (distance(hero.at, corner) > 0) {
        const share = Math.min(1, (pack.gaits.walk.speed * TICK) / distance(hero.at, corner));
        hero.update({
          at:
            share === 1
              ? corner
              : hero.at.map((from, axis) => from + (corner[axis] - from) * share),
        });
        world.step(TICK);
      }
    }
    expect(world.ledger().badges).not.toContain('no-alarm');
  });

  test('after an alarm, every guard is still on the move minutes later', () => {
    const world = fresh();
    world.sound('gunshot', level.guards[0].at);
    expect(play(world, 150).filter(({ type }) => type === 'error')).toEqual([]);
    let idle = world.guards().filter(({ archetype }) => archetype !== 'civilian');
    expect(idle.length).toBeGreaterThan(level.guards.length - 3);
    for (let second = 0; second < 20; second++) {
      play(world, 1);
      idle = idle.filter(({ id, at }) => distance(world.guard(id).at, at) < 1);
    }
    expect(idle).toEqual([]);
  });

  test('a cone fills exactly for someone who stands where it is drawn', () => {
    const world = fresh();
    const counts = { inside: 0, outside: 0 };
    const trial = fc.record({
      guard: fc.constantFrom(...level.guards.map(({ id }) => id)),
      gait: fc.constantFrom('crouch', 'walk'),
      turn: fc.integer({ min: -60, max: 60 }),
      metres: fc.integer({ min: 1, max: 230 }).map((tenths) => tenths / 10),
    });

    for (const { guard, gait, turn, metres } of fc.sample(trial, { seed: 4, numRuns: 800 })) {
      world.step(3 * TICK);
      const cone = outlineCone(world, guard, { gait });
      const angle = ((cone.facing + turn) * Math.PI) / 180;
      const at = [cone.at[0] + metres * Math.cos(angle), cone.at[1] + metres * Math.sin(angle)];
      if (isOnAnEdge(cone, at)) continue;

      // He is there for one tick, which is too short to be detected in.
      world.addIntruder({ id: 'probe', at, gait });
      world.step(TICK);
      const fills = world.debug.mind(guard).meters.some(({ intruder }) => intruder === 'probe');
      world.removeIntruder('probe');
      expect(fills, `${guard} and a ${gait} at ${at}`).toBe(isDrawn(cone, at));
      counts[fills ? 'inside' : 'outside']++;
    }
    expect(Math.min(counts.inside, counts.outside)).toBeGreaterThan(100);
  });
});
