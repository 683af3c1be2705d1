import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export type Spot = [x: number, y: number];
type Box = [x0: number, y0: number, x1: number, y1: number];

/** What every entrant is given: a square town with one guard to each block. */
export interface Town {
  bounds: Box;
  walls: { points: Spot[] }[];
  loops: Spot[][];
  /** The middle of each intruder's house. */
  hideouts: Spot[];
}

export const BLOCK = 16;
export const TICK = 1 / 60;

export function randomFrom(seed: number): () => number {
  const generator = xoroshiro128plus(seed);
  return () => uniformFloat64(generator);
}

/**
 * Each guard walks a four-point loop round a house. On every fourth block a yard wall lies across
 * his loop, so that he needs a path. Intruders creep about indoors, in range but out of sight.
 */
export function townOf(guards: number, intruders = 4): Town {
  const random = randomFrom(guards);
  const side = Math.ceil(Math.sqrt(guards));
  const town: Town = {
    bounds: [0, 0, side * BLOCK, side * BLOCK],
    walls: [],
    loops: [],
    hideouts: [],
  };
  const houses: Spot[] = [];
  for (let block = 0; block < guards; block++) {
    const at = (x: number, y: number): Spot => [
      (block % side) * BLOCK + x,
      Math.floor(block / side) * BLOCK + y,
    ];
    const near = (x: number, y: number): Spot => at(x + random() - 0.5, y + random() - 0.5);
    town.walls.push({ points: [at(6, 6), at(10, 6), at(10, 10), at(6, 10), at(6, 6)] });
    if (block % 4 === 0) town.walls.push({ points: [at(8, 6), at(8, 2)] });
    const loop = [near(3, 3), near(13, 3), near(13, 13), near(3, 13)];
    const first = Math.floor(random() * loop.length);
    town.loops.push([...loop.slice(first), ...loop.slice(0, first)]);
    houses.push(at(8, 8));
  }
  for (let index = 0; index < intruders; index++) {
    town.hideouts.push(houses[Math.floor(random() * guards)] as Spot);
  }
  return town;
}

/** Where an intruder is at a tick, as he circles his room. */
export function creep([x, y]: Spot, tick: number): Spot {
  const angle = tick * TICK * 0.8;
  return [x + Math.cos(angle), y + Math.sin(angle)];
}
