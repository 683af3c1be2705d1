import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createWorld, restoreWorld } from 'pengawal';
import { loadLevel, loadPack } from 'pengawal/node';
import { createCoverage, testScenarios } from 'pengawal/testing';
import { expect, test } from 'vitest';
import { play } from './support.ts';

const folder = fileURLToPath(new URL('../../examples/museum', import.meta.url));
const pack = await loadPack(folder);
const level = await loadLevel(`${folder}/levels/east-wing.level.yaml`, pack);
const coverage = createCoverage(pack);

await testScenarios(`${folder}/scenarios`, { coverage });

test('its scenarios take every transition', () => {
  expect(coverage).toReach({ transitions: 100 });
});

test('it adds one action, one condition and one sense', () => {
  expect(pack.vocabulary.map(({ kind }) => kind).sort()).toEqual(['action', 'condition', 'sense']);
});

test('its level is quiet while the thief waits at the start', () => {
  const world = createWorld({ pack, level, seed: 1 });
  world.addIntruder({ id: 'thief', at: level.start });
  expect(play(world, 120)).toEqual([]);
});

test('its own entries explain themselves and survive a save, as built-in ones do', () => {
  const world = createWorld({ pack, level, seed: 1 });
  world.addIntruder({ id: 'thief', at: [2, 21] });
  expect(world.explain('dog', 'thief')).toMatchObject([
    { sense: 'smell', sensed: true, because: 'thief was 2.0 m away; his nose reaches 2.5 m' },
  ]);
  play(world, 3);
  const again = restoreWorld({ pack, level, save: JSON.parse(JSON.stringify(world.save())) });
  expect(play(again, 25)).toEqual(play(world, 25));
  expect(again.ledger().alarmRaised).toBe(true);
});

test('the guide to extending quotes it word for word', () => {
  const guide = readFileSync(new URL('../../docs/extending.md', import.meta.url), 'utf8');
  const quotes = [...guide.matchAll(/^```\w+ title="(.+)"\n(?:import .*\n\n)?([\s\S]*?)^```$/gm)];
  expect(quotes.length).toBeGreaterThan(5);
  for (const [, file, text] of quotes)
    expect(readFileSync(`${folder}/${file}`, 'utf8')).toContain(text);
});
