import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadScenario } from 'pengawal/node';
import { createPlayer, playScenario, readRecording, record, replay } from 'pengawal/scenario';
import { expect, test } from 'vitest';
import { hashOf } from '../../src/model/hash.ts';
import { playOut, STORED } from './support.ts';

// Users keep files like these. If one stops opening, mend the reader and leave the file alone.
const bell = await loadScenario(join(STORED, 'bell.scenario.yaml'));
const names = readdirSync(STORED);
const read = (name) => readFileSync(join(STORED, name), 'utf8');
const ringing = expect.objectContaining({ type: 'signal', guard: 'gate-1', device: 'bell-1' });

test('no small number can be changed to a value of another type unnoticed', () => {
  const others = ['', true, false, null, {}, []];
  for (let number = 0; number < 300; number++) {
    const hashes = [number, ...others].map((value) => hashOf({ event: value }));
    expect(new Set(hashes).size).toBe(hashes.length);
  }
});

test('the stored pack, level and scenario open and pass', () => {
  expect(playScenario(bell).verdicts.filter(({ failure }) => failure)).toEqual([]);
});

test('the present version of each format has a stored file', () => {
  const { version, start } = record(createPlayer(bell).world).stop();
  expect(names).toEqual(
    expect.arrayContaining([`v${start.version}.save.json`, `v${version}.recording.json`]),
  );
});

test.each(names.filter((name) => name.endsWith('.save.json')))('%s opens and plays on', (name) => {
  const player = createPlayer({ ...bell, save: JSON.parse(read(name)) });
  expect([player.world.time, player.world.guard('gate-1').state]).toEqual([3.5, 'alive.roused']);
  expect(playOut(player)).toContainEqual(ringing);
  expect(player.world.intruder('ally').at[0]).toBeGreaterThan(-20);
});

test.each(names.filter((name) => name.endsWith('.recording.json')))(
  '%s opens and plays',
  (name) => {
    const { world, events } = replay({ recording: readRecording(read(name)) });
    expect(world.time).toBe(12);
    expect(events).toContainEqual(ringing);
  },
);
