import { buildLevel, createWorld } from 'pengawal';
import { loadPack } from 'pengawal/node';

export const pack = await loadPack('malacca');
export const TICK = 1 / 60;
export const BOUNDS = [-30, -30, 30, 30];

export const guard = (id, at, more = {}) => ({ id, archetype: 'pengawal-istana', at, ...more });

/** He walks to one place and stays there. */
export const walker = (id, at, to) => guard(id, at, { route: [{ at: to, pause: 10_000 }, at] });

export const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export function worldOf(level, options = {}) {
  const built = buildLevel({ bounds: BOUNDS, ...level }, options.pack ?? pack);
  return createWorld({ pack, level: built, seed: 1, ...options });
}

export const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1], (a[2] ?? 0) - (b[2] ?? 0));

export const lengthOf = (points) =>
  points.slice(1).reduce((sum, point, index) => sum + gap(points[index], point), 0);

/** Plays, and returns each guard's place at the start and after every tick. */
export function trails(world, seconds) {
  const byId = Object.fromEntries(world.guards().map(({ id, at }) => [id, [at]]));
  for (let tick = 0; tick < seconds * 60; tick++) {
    world.step(TICK);
    for (const { id, at } of world.guards()) byId[id]?.push(at);
  }
  return byId;
}

export function closestApproach(byId) {
  const all = Object.values(byId);
  let least = Infinity;
  all.forEach((trail, index) => {
    for (const other of all.slice(0, index)) {
      for (const [tick, at] of trail.entries()) least = Math.min(least, gap(at, other[tick]));
    }
  });
  return least;
}

const side = (a, b, p) => (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0]);

export const crosses = (a, b, [c, d]) =>
  side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;

export const trailCrosses = (trail, line) =>
  trail.slice(1).some((at, index) => crosses(trail[index], at, line));

/** A wall across the level at x = 0, with a gap in the middle. */
export const wallWithGap = (width) => [
  {
    points: [
      [0, -30],
      [0, -width / 2],
    ],
  },
  {
    points: [
      [0, width / 2],
      [0, 30],
    ],
  },
];

/** A house with a flat roof 4 m up, and a stair to it from the west. */
export const HOUSE = {
  walls: [{ rect: [5, -5, 15, 5], height: 4 }],
  floors: [{ id: 'roof', rect: [5, -5, 15, 5], height: 4 }],
  stairs: [{ from: [0, 0, 0], to: [5, 0, 4], width: 1.2 }],
};

export const sees = (world, id, at, gait = 'walk') =>
  world.explain(id, { at, gait }).find(({ sense }) => sense === 'sight');
