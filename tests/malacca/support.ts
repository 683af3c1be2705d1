import { fileURLToPath } from 'node:url';
import { loadLevel, loadPack } from 'pengawal/node';

export const pack = await loadPack('malacca');

export const LEVELS = ['palace', 'upeh', 'gedung', 'citadel', 'hinterlands'];

export function inPack(path: string) {
  return fileURLToPath(new URL(`../../behaviours/malacca/${path}`, import.meta.url));
}

export function shippedLevel(name: string) {
  return loadLevel(inPack(`levels/${name}.level.yaml`), pack);
}
