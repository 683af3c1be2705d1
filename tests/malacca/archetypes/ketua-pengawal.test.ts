import { benchOf } from 'pengawal/testing';
import { expect, test } from 'vitest';
import { pack } from '../support.ts';

const headOfGuard = benchOf(pack, 'ketua-pengawal');
const onHisRound = benchOf(pack, 'ketua-pengawal', {
  guard: {
    route: [
      [0, 0],
      [10, 0],
    ],
  },
  level: { guards: [{ id: 'doorman', archetype: 'pengawal-gedung', at: [10, 8], facing: 90 }] },
});

test('he notices in 2 s at 20 m, and is sure in three beats', () => {
  const guard = headOfGuard().show(20).advance(4);
  expect(guard).toHaveBecome('curious', { time: 2 });
  expect(guard).toHaveBecome('alerted', { time: 3.8 });
});

test('he hears a quarter further than his men', () => {
  expect(headOfGuard().sound('lock-pick', -5).advance()).toBeIn('curious');
});

test('he calls on his men', () => {
  expect(onHisRound().advance(18)).toBeAt([10, 6]);
});

test('he finds a post empty, looks, and raises the cry', () => {
  const guard = onHisRound().does('remove', { target: 'doorman' }).until('alerted');
  expect(guard).toHaveBecome('curious', { cause: { stimulus: 'missing' } });
  expect(guard.advance()).toHaveMade('shout');
});

test('his death leaves the compound leaderless', () => {
  const guard = headOfGuard().suffers('kill').advance();
  expect(guard).toMeet({ facts: { leaderless: true }, at: [30, 30] });
});

test('a knock-out does not', () => {
  const guard = headOfGuard().suffers('knock-out').advance();
  expect(guard).toMeet({ facts: { leaderless: false }, at: [30, 30] });
});
