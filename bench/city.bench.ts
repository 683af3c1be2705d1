import { buildLevel, createWorld, type Pack } from 'pengawal';
import { percentile, race, time } from './kit/clock.ts';
import { duration, type Fixtures, packOf, type Row, type Suite, scaling } from './kit/suite.ts';
import { type GridMap, readGridMap } from './scenes/grid-map.ts';
import { PALACE_GUARD, play, rouse, type Scene } from './scenes/patrols.ts';
import { TICK } from './scenes/town.ts';

type Trip = GridMap['trips'][number];

const TRIPS = 100;
/** A guard who has not arrived in the time that he would take at this speed never will. */
const SLOWEST = 0.5;

/** Evenly through the list, which runs from the shortest trips to the longest. */
function sample(trips: Trip[], count: number): Trip[] {
  return Array.from(
    { length: count },
    (_, at) => trips[Math.floor((at * trips.length) / count)] as Trip,
  );
}

/** Each guard walks his trip there and back for ever. */
function sceneOf(pack: Pack, { bounds, walls }: GridMap, trips: Trip[]): Scene {
  const guards = trips.map(({ from, to }, index) => {
    return { id: `guard-${index}`, archetype: PALACE_GUARD, at: from, route: [to, from] };
  });
  const world = createWorld({ pack, level: buildLevel({ bounds, walls, guards }, pack), seed: 1 });
  return { world, tick: () => world.step(TICK) };
}

function walkRows(pack: Pack, map: GridMap): Row[] {
  const trips = sample(map.trips, TRIPS);
  const { world, tick } = sceneOf(pack, map, trips);
  const walks = trips.map((trip, index) => {
    return {
      ...trip,
      id: `guard-${index}`,
      at: trip.from as readonly number[],
      walked: 0,
      arrived: false,
    };
  });
  const limit = Math.max(...trips.map(({ optimum }) => optimum)) / SLOWEST;
  let inWalls = 0;
  while (world.time < limit && walks.some((walk) => !walk.arrived)) {
    tick();
    for (const walk of walks.filter(({ arrived }) => !arrived)) {
      const [x, y] = world.pose(walk.id).at;
      walk.walked += Math.hypot(x - (walk.at[0] ?? x), y - (walk.at[1] ?? y));
      walk.at = [x, y];
      walk.arrived = Math.hypot(x - walk.to[0], y - walk.to[1]) < 0.05;
      if (!map.isOpen(x, y)) inWalls += 1;
    }
  }
  const arrived = walks.filter((walk) => walk.arrived).length;
  const ratios = walks.map(({ walked, optimum }) => walked / optimum);
  const [median, worst] = [percentile(ratios, 50), percentile(ratios, 100)];
  return [
    {
      measure: `${TRIPS} trips walked at once`,
      result: `${arrived} arrived`,
      target: 'all',
      met: arrived === TRIPS,
    },
    { measure: 'Ticks spent in a wall', result: `${inWalls}`, target: 'none', met: inWalls === 0 },
    {
      measure: 'Length against the listed optimum, median and worst',
      result: `×${median.toFixed(3)} and ×${worst.toFixed(3)}`,
      target: 'at most ×1.1',
      met: worst <= 1.1,
    },
  ];
}

function costRows(pack: Pack, map: GridMap): Row[] {
  const { world } = sceneOf(pack, map, []);
  const paths = map.trips.map(({ from, to }) => time(() => world.findPath(from, to)));
  const [usual, tenfold] = [100, 1000].map((count) =>
    sceneOf(pack, map, sample(map.trips, count)),
  ) as [Scene, Scene];
  for (const scene of [usual, tenfold]) play(scene, 30);
  const ticks = race({ usual: usual.tick, tenfold: tenfold.tick }, 60);
  rouse(tenfold);
  const alerted = Array.from({ length: 30 / TICK }, () => time(tenfold.tick));
  const spread = (times: number[]): string =>
    [50, 99].map((rank) => duration(percentile(times, rank))).join(' and ');
  return [
    {
      measure: 'A path, building the mesh on the way, median and 99th percentile',
      result: spread(paths),
    },
    scaling('Tick with 100 guards crossing the city, then 1,000', ticks.usual, ticks.tenfold),
    {
      measure: 'Tick with those 1,000 alerted, median and 99th percentile',
      result: spread(alerted),
    },
  ];
}

export default {
  title: 'A real city',
  needs: 'a map, given with --map',
  run(fixtures: Fixtures): Row[] {
    if (!fixtures.map) return [];
    const pack = packOf(fixtures, 'malacca');
    const map = readGridMap(fixtures.map);
    const about = { measure: 'Map', result: `${fixtures.map.name}, as ${map.walls.length} blocks` };
    return [about, ...walkRows(pack, map), ...costRows(pack, map)];
  },
} satisfies Suite;
