import { benchOf } from 'pengawal/testing';
import { expect, test } from 'vitest';
import { pack } from '../support.ts';

const officer = benchOf(pack, 'hulubalang');

test('he notices in 1.5 s at the far corner of a 130° cone', () => {
  const guard = officer().show({ distance: 21.9, bearing: 64 }).advance(2);
  expect(guard).toHaveBecome('curious', { time: 1.5 });
});

test('six beats take him from Curious to Combat', () => {
  const guard = officer().show(10).beats(7);
  expect(guard).toHaveBecome('alerted', { time: 1.8 });
  expect(guard).toHaveBecome('combat', { time: 3.6 });
});

test('a thrown sound turns him, but does not draw him off', () => {
  const guard = officer().sound('dart-impact', [0, 9]).advance(4.2);
  expect(guard).toBeFacing([0, 9]);
  expect(guard).toBeAt([0, 0], 0.001);
});

test('he follows a creeping man with his eyes alone', () => {
  const guard = officer().show([8, 0]).moveTo([8, 6], { gait: 'crouch' }).advance(1.7);
  expect(guard).toBeFacing([8, 1.4]);
  expect(guard).toBeAt([0, 0], 0.001);
});

test('once Alerted he leaves his threshold to search', () => {
  expect(officer().sound('melee', 15).advance(1)).toBeHeadingFor([15, 0], 1.6);
});
