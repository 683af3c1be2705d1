import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildLevel, createWorld, restoreWorld } from 'pengawal';
import { loadPack } from 'pengawal/node';

export const ONE_STATE = {
  initial: 'idle',
  states: { idle: { tags: ['unaware'], meta: { tree: 'main' } } },
};

/** A pack of one archetype, `subject`. Trees are MDSL text or mistreevous JSON. */
export async function labPack({ chart = ONE_STATE, trees = {}, archetype = {}, pack = {} }) {
  const folder = mkdtempSync(join(tmpdir(), 'lab-'));
  const write = (name, data) =>
    writeFileSync(join(folder, name), typeof data === 'string' ? data : JSON.stringify(data));
  write('pack.json', {
    facts: { storm: {} },
    events: { poke: 'A test event.', prod: 'Another.' },
    ...pack,
  });
  write('subject.archetype.json', { chart: 'main', ...archetype });
  write('main.chart.json', chart);
  for (const [name, tree] of Object.entries(trees)) {
    write(`${name}.tree.${typeof tree === 'string' ? 'mdsl' : 'json'}`, tree);
  }
  try {
    return await loadPack(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function labLevel(pack, guards = [{ id: 'a', archetype: 'subject', at: [0, 0] }]) {
  return buildLevel({ bounds: [-20, -20, 20, 20], guards }, pack);
}

export async function labWorld(parts, options = {}) {
  const pack = await labPack(parts);
  return createWorld({ pack, level: labLevel(pack), ...options });
}

export function throughJson(world, data = {}) {
  const save = JSON.parse(JSON.stringify(world.save()));
  return restoreWorld({ pack: world.pack, level: world.level, save, ...data });
}

export const say = (line) => ({ type: 'bark', params: { line } });

export const linesOf = (events) =>
  events.filter(({ type }) => type === 'bark').map(({ line }) => line);

/** Each bark with the tick that it came at. */
export const timedLines = (events) =>
  events
    .filter(({ type }) => type === 'bark')
    .map(({ line, time }) => [line, Math.round(time * 60)]);

export const movesOf = (events) =>
  events.filter(({ type }) => type === 'transition').map(({ from, to }) => `${from} > ${to}`);
