import { benchOf, createCoverage } from 'pengawal/testing';
import { expect, test } from 'vitest';

import { pack } from './support.ts';

const coverage = createCoverage(pack, { archetypes: ['civilian'] });
const civilian = benchOf(pack, 'civilian', { coverage });

test('he panics after 1.5 s of sight, from 10 m', () => {
  expect(civilian().show(10).advance(2)).toHaveBecome('panic', { time: 1.5 });
  expect(civilian().show(10.1).advance(2)).not.toHaveBecome('panic');
});

test('he misses a crouching man beyond 6 m', () => {
  expect(civilian().show(6.1, { gait: 'crouch' }).advance(5)).toBeIn('wander');
});

test('he neither seizes anyone nor raises the alarm', () => {
  const him = civilian().show(1).advance(10);
  expect(him).toMeet({ missionFailed: false });
  expect(him).not.toHaveRaisedAlarm();
});

test('a drawn weapon frightens him at once', () => {
  expect(civilian().show(5).does('draw-weapon').advance()).toBeIn('panic');
});

test('so does a body', () => {
  expect(civilian({ level: { bodies: [{ id: 'corpse', at: [5, 0] }] } }).advance()).toBeIn('panic');
});

test.each([2, 20])('so does a shot at %d m', (metres) => {
  expect(civilian().sound('gunshot', metres).advance()).toBeIn('panic');
});

test('he bolts for an exit and is gone', () => {
  const him = civilian({ level: { exits: [{ at: [0, 20] }] } }).show(5);
  expect(him.advance(7)).toMeet({ guard: 'guard', present: false });
});

test('with no exit he runs the other way', () => {
  expect(civilian().show(5).advance(2)).toBeHeadingFor([-20, 0], 1);
});

test('lures and the alarm are nothing to him', () => {
  expect(civilian().sound('whistle', 2).sound('stone', 2).alert().advance(5)).toBeIn('wander');
});

test('he wakes 40 s after a knock-out, and panics', () => {
  const him = civilian().suffers('knock-out').advance(42);
  expect(him).toHaveBecome('waking', { time: 40 });
  expect(him).toBeIn('panic');
});

test('hidden, he sleeps on', () => {
  const him = civilian().suffers('knock-out').advance(1).suffers('hide-body');
  expect(him.advance(100)).toBeIn('knocked-out');
});

test('he panics when a stun wears off', () => {
  expect(civilian().suffers('stun').advance(6)).toHaveBecome('panic', { time: 5 });
});

test.each([
  ['stun', 'stun', 'stunned'],
  ['stun', 'knock-out', 'knocked-out'],
  ['stun', 'kill', 'dead'],
  ['stun', 'remove', 'removed'],
  ['knock-out', 'stun', 'knocked-out'],
  ['knock-out', 'kill', 'dead'],
  ['knock-out', 'remove', 'removed'],
  ['kill', 'knock-out', 'dead'],
  ['kill', 'remove', 'removed'],
  ['remove', 'kill', 'removed'],
])('%s and then %s leave him %s', (first, second, state) => {
  expect(civilian().suffers(first).advance().suffers(second).advance()).toBeIn(state);
});

test('every transition has been taken', () => {
  expect(coverage).toReach({ states: 100, transitions: 100 });
});
