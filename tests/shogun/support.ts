import { fileURLToPath } from 'node:url';
import { buildLevel, createWorld } from 'pengawal';
import { loadLevel, loadPack } from 'pengawal/node';

export const pack = await loadPack('shogun');
export const TICK = 1 / 60;
export const LEVELS = ['snow-village', 'torchlit-castle'];

export const pathOf = (file) =>
  fileURLToPath(new URL(`../../behaviours/shogun/${file}`, import.meta.url));

export const levelNamed = (name) => loadLevel(pathOf(`levels/${name}.level.yaml`), pack);

export const worldOf = (written) =>
  createWorld({
    pack,
    level: buildLevel({ bounds: [-30, -30, 30, 30], ...written }, pack),
    seed: 1,
  });

/** The events of so many seconds, a tick at a time. */
export const play = (world, seconds) =>
  Array.from({ length: Math.round(seconds / TICK) }, () => world.step(TICK)).flat();
