import { buildLevel, type Level, type Pack } from 'pengawal';
import { analyseLevel, findRoute } from 'pengawal/analysis';
import { duration, type Fixtures, packOf, type Row, type Suite, scaling } from './kit/suite.ts';

const TARGET_SECONDS = 10;

async function timed<Result>(task: () => Promise<Result>): Promise<[number, Result]> {
  const began = performance.now();
  const result = await task();
  return [performance.now() - began, result];
}

/** A square town of blocks, with a patrol round every fourth one. */
function town(pack: Pack, patrols: number): Level {
  const across = 2 * Math.ceil(Math.sqrt(patrols));
  const blocks = Array.from({ length: across ** 2 }, (_, index) => ({
    x: 20 + (index % across) * 40,
    y: 20 + Math.floor(index / across) * 40,
  }));
  const guarded = blocks.filter(({ x, y }) => x % 80 === 20 && y % 80 === 20).slice(0, patrols);
  const guards = guarded.map(({ x, y }, index) => {
    const route = [
      [x - 4, y - 4],
      [x + 28, y - 4],
      [x + 28, y + 28],
      [x - 4, y + 28],
    ] as const;
    return { id: `guard-${index}`, archetype: 'pengawal-istana', at: route[0], route };
  });
  const side = 20 + across * 40;
  const walls = blocks.map(({ x, y }) => ({ rect: [x, y, x + 24, y + 24] }));
  const written = {
    bounds: [0, 0, side, side],
    walls,
    guards,
    start: [2, 2],
    goal: [side - 2, side - 2],
  };
  return buildLevel(JSON.parse(JSON.stringify(written)), pack);
}

async function timeTown(pack: Pack, patrols: number): Promise<number> {
  const level = town(pack, patrols);
  const [milliseconds, { found }] = await timed(() => findRoute({ pack, level }));
  if (!found) throw new Error(`No route was found through a town of ${patrols} patrols.`);
  return milliseconds;
}

export default {
  title: 'Analysing a level',
  async run(fixtures: Fixtures): Promise<Row[]> {
    const rows: Row[] = [];
    for (const { pack: id, level } of fixtures.levels) {
      const pack = packOf(fixtures, id);
      const [milliseconds, { route }] = await timed(() => analyseLevel({ pack, level }));
      rows.push({
        measure: `Exposure, route and notes of ${id}'s ${level.id}`,
        result: `${duration(milliseconds)}${route?.found ? '' : ', with no route'}`,
        target: `under ${TARGET_SECONDS} s`,
        met: route?.found === true && milliseconds < TARGET_SECONDS * 1000,
      });
    }
    const pack = packOf(fixtures, 'malacca');
    const [small, large] = [await timeTown(pack, 5), await timeTown(pack, 50)];
    return [...rows, scaling('A route across a town of 5 patrols, then 50', small, large)];
  },
} satisfies Suite;
