import { loadScenario } from 'pengawal/node';
import { describeFailures, playScenario } from 'pengawal/scenario';
import { describe, expect, test } from 'vitest';
import { folder, load } from './support.ts';

// In the edge band, gate-1 is curious at 2 s and alerted at 3 s. He shouts, and rings the bell.
const bell = await loadScenario(`${folder}/bell.scenario.yaml`);
const guard = 'gate-1';

function failuresOf(...entries) {
  const { verdicts } = playScenario({ ...bell, scenario: { ...bell.scenario, expect: entries } });
  return verdicts.flatMap(({ failure }) => failure ?? []);
}

describe.each([
  ['becomes', { guard, becomes: 'curious' }, { guard, becomes: 'combat' }, /never happened/],
  ['a state by its key', { guard, becomes: 'wary' }, { guard, becomes: 'alive' }, /never happened/],
  [
    'time',
    { guard, becomes: 'curious', time: 2.05 },
    { guard, becomes: 'curious', time: 2.2 },
    /only at/,
  ],
  [
    'tolerance',
    { guard, becomes: 'curious', time: 2.4, tolerance: 0.5 },
    { guard, becomes: 'curious', time: 2.08, tolerance: 0.03 },
    /only at/,
  ],
  [
    'a window',
    { sound: 'shout', after: 2.5, before: 3.5 },
    { sound: 'shout', before: 2.5 },
    /only at 3/,
  ],
  [
    'from',
    { guard, becomes: 'alerted', from: 'curious' },
    { guard, becomes: 'alerted', from: 'calm' },
    /never/,
  ],
  [
    'cause',
    { guard, becomes: 'curious', cause: { intruder: 'hero' } },
    { guard, becomes: 'curious', cause: { intruder: 'ally' } },
    /never/,
  ],
  [
    'never',
    { guard, never: 'combat' },
    { guard, never: 'alerted' },
    /gate-1 was alive.roused from 3/,
  ],
  [
    'never, in a window',
    { guard, never: 'unaware', after: 2.1 },
    { guard, never: 'alerted', after: 8 },
    /was alive.roused/,
  ],
  [
    'never, of everyone',
    { guard: '*', never: 'dead' },
    { archetype: 'sentry', never: 'curious' },
    /gate-1 was/,
  ],
  [
    'each of a list',
    { guard: [guard, 'round-1'], is: 'calm', time: 1 },
    { guard: [guard, 'round-1'], becomes: 'wary' },
    /never/,
  ],
  ['count', { sound: 'bell', count: 1 }, { sound: 'bell', count: { min: 2 } }, /happened once/],
  [
    'who made a sound',
    { sound: 'shout', by: guard },
    { sound: 'shout', guard: 'round-1' },
    /never/,
  ],
  ['where a sound was', { sound: 'bell', at: [0, 5] }, { sound: 'bell', at: [0, 7] }, /never/],
  ['a signal', { signal: 'bell-1', guard }, { signal: false }, /happened once/],
  ['an alarm', { alarm: 'yard' }, { alarm: false }, /happened once/],
  ['mission failure', { missionFailed: false }, { missionFailed: true }, /never/],
  [
    'any event',
    { event: 'guard-arrived', with: { archetype: 'sentry' } },
    { event: 'sound', with: { radius: { min: 21 } } },
    /never/,
  ],
  [
    'order',
    { inOrder: [{ sound: 'shout' }, { sound: 'bell' }] },
    { inOrder: [{ sound: 'bell' }, { sound: 'shout', by: guard }] },
    /step 2/,
  ],
  [
    'a delay',
    { guard, inOrder: [{ becomes: 'wary' }, { becomes: 'roused', delay: 1 }] },
    { guard, inOrder: [{ becomes: 'wary' }, { becomes: 'roused', delay: 2 }] },
    /step 2/,
  ],
  [
    'a state at a time',
    { guard, is: 'curious', time: 2.5 },
    { guard, is: 'curious', time: 1.9 },
    /at 1.9 s gate-1 was alive.calm/,
  ],
  [
    'a state throughout',
    { guard, is: 'alerted', after: 4 },
    { guard, is: 'unaware', before: 5 },
    /gate-1 was alive.wary/,
  ],
  [
    'a state at some time',
    { guard, is: 'curious', sometime: true },
    { guard, is: 'curious', after: 4, sometime: true },
    /never held/,
  ],
  [
    'a place',
    { guard, at: [0, 5], within: 1.1 },
    { guard, at: [0, 0] },
    /at the end gate-1 was at/,
  ],
  ['a facing', { guard, facing: 358, time: 1 }, { guard, facing: 10, time: 1 }, /faced 0°/],
  [
    'a distance',
    { guard, distance: { to: 'hero', min: 8 }, after: 0 },
    { guard, distance: { to: [3, 4], max: 4 }, time: 1 },
    /5 m from/,
  ],
  [
    'a meter',
    { guard, meters: { window: 0.5 }, time: 1 },
    { guard, meters: { window: { min: 0.6 } }, time: 1 },
    /window was 0.5/,
  ],
  [
    'numbers',
    { guard, numbers: { range: 6 } },
    { guard, numbers: { range: 6 }, time: 5 },
    /range: 10/,
  ],
  [
    "a guard's fields",
    { guard, with: { health: 'well' } },
    { guard, with: { zone: 'porch' } },
    /zone: yard/,
  ],
  [
    'a head count',
    { guards: 'sentry', count: 3 },
    { guards: '*', count: 3, time: 1 },
    /there were 2/,
  ],
  ['things', { things: 'body', count: 0 }, { things: 'body' }, /there were 0/],
  ['the ledger', { ledger: { entries: { killed: 0 } } }, { ledger: { score: 10 } }, /score: 0/],
  ['alerts', { alerts: [], time: 1 }, { alerts: [] }, /alerts: \[yard\]/],
  ['a light', { light: 'lamp', lit: true }, { light: 'lamp', lit: false }, /lit: true/],
  [
    'a reinforcement',
    { guard: 'barracks-1', never: 'dead' },
    { guard: 'barracks-9', never: 'dead' },
    /never in the level/,
  ],
])('%s', (_name, right, wrong, reason) => {
  test('holds when it is so', () => expect(failuresOf(right)).toEqual([]));
  test('fails with the reason when it is not', () => {
    expect(failuresOf(wrong)).toEqual([expect.stringMatching(reason)]);
  });
});

test('a failure gives its place, the reason of each sense and the timeline', async () => {
  const loaded = await load(`pack: ./keep
level: yard.level.yaml
duration: 5
intruders: [{ id: hero, at: [7, 0] }]
script: [{ time: 0, facts: { night: true } }, { time: 1, sound: pebble, at: [0, -6] }]
expect:
  - { guard: gate-1, becomes: curious, note: the edge band }`);
  const report = describeFailures(loaded, playScenario(loaded)).join('\n');
  expect(report).toMatch(/scenario.yaml:7:5: expected .* but it never happened \(the edge band\)/);
  expect(report).toMatch(/hero was 7 m away; range is 6 m \(10 m, darkness −40%\)/);
  expect(report).toContain('pebble at 1 s was 6 m away; it carries 5 m');
  expect(report).toMatch(/Timeline:\n +1.00 s {2}sound pebble/);
});
