import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Pack } from 'pengawal';
import { importMap } from 'pengawal/node';
import { stringify } from 'yaml';
import { check } from '../src/authoring/node/check.ts';
import { takeFrame } from '../src/inspect/frame.ts';
import { race, timeAsync } from './kit/clock.ts';
import { duration, type Fixtures, packOf, type Row, type Suite, scaling } from './kit/suite.ts';
import { PALACE_GUARD, patrols, play } from './scenes/patrols.ts';
import { randomFrom, townOf } from './scenes/town.ts';

async function checkOf(path: string): Promise<number> {
  return timeAsync(async () => {
    const { diagnostics } = await check([path], { pack: 'malacca' });
    const error = diagnostics.find(({ severity }) => severity === 'error');
    if (error) throw new Error(`${path} did not pass: ${error.message}`);
  });
}

function checkTown(folder: string, count: number): Promise<number> {
  const { bounds, walls, loops } = townOf(count);
  const guards = loops.map((route, index) => {
    return { id: `guard-${index}`, archetype: PALACE_GUARD, at: route[0], route };
  });
  const path = join(folder, `town-${count}.level.yaml`);
  writeFileSync(path, stringify({ bounds, walls, guards }, { aliasDuplicateObjects: false }));
  return checkOf(path);
}

/** A Tiled map with a wall on one tile in five. */
function importTiles(folder: string, side: number, pack: Pack): Promise<number> {
  const random = randomFrom(side);
  const size = { width: side, height: side };
  const data = Array.from({ length: side * side }, () => Number(random() < 0.2));
  const tileset = { firstgid: 1, name: 'stone', tilecount: 1, tilewidth: 16, tileheight: 16 };
  const layers = [{ type: 'tilelayer', name: 'walls', ...size, data }];
  const map = { type: 'map', orientation: 'orthogonal', tilewidth: 16, tileheight: 16, ...size };
  const path = join(folder, `tiles-${side}.tmj`);
  writeFileSync(path, JSON.stringify({ ...map, tilesets: [tileset], layers }));
  return timeAsync(() => importMap(path, pack, { walls: 'walls' }));
}

function feed(pack: Pack, guards: number): () => void {
  const scene = patrols(pack, townOf(guards));
  play(scene, 5);
  return () => JSON.stringify(takeFrame(scene.world, { guard: 'guard-0' }));
}

export default {
  title: 'Tools',
  async run(fixtures: Fixtures): Promise<Row[]> {
    const pack = packOf(fixtures, 'malacca');
    const folder = mkdtempSync(join(tmpdir(), 'pengawal-bench-'));
    try {
      const frames = race({ usual: feed(pack, 100), tenfold: feed(pack, 1000) });
      return [
        {
          measure: '`check` of the Malacca pack, with its levels and scenarios',
          result: duration(await checkOf('malacca')),
        },
        scaling(
          '`check` of a level of 100 guards, then 1,000',
          await checkTown(folder, 100),
          await checkTown(folder, 1000),
        ),
        scaling(
          '`import` of 10,000 tiles, then 100,000',
          await importTiles(folder, 100, pack),
          await importTiles(folder, 316, pack),
        ),
        scaling(
          "One frame of the inspector's feed, 100 guards then 1,000",
          frames.usual,
          frames.tenfold,
        ),
      ];
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
} satisfies Suite;
