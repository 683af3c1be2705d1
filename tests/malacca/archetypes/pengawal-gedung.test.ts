import { benchOf } from 'pengawal/testing';
import { expect, test } from 'vitest';
import { pack } from '../support.ts';

const warehouseGuard = benchOf(pack, 'pengawal-gedung');

test.each([
  { corruption: 'active', fill: 3.5, beats: 5 },
  { corruption: 'compromised', fill: 2, beats: 3 },
  { corruption: 'hostile', fill: 0, beats: 2 },
])(
  'in a house that is $corruption he is as quick as the table says',
  ({ corruption, fill, beats }) => {
    const guard = warehouseGuard({ facts: { corruption } }).show(14).advance(7);
    expect(guard).toHaveBecome('curious', { time: fill });
    expect(guard).toHaveBecome('alerted', { time: fill + beats * 0.6 });
  },
);

test('without a head of guard he takes two beats more', () => {
  const guard = warehouseGuard({ facts: { leaderless: true } })
    .show(8)
    .beats(8);
  expect(guard).toHaveBecome('alerted', { time: 7 * 0.6 });
});

test.each([true, false])('he skips parts of his round only when leaderless (%s)', (leaderless) => {
  const route: [number, number][] = [
    [0, 0],
    [4, 0],
    [4, 4],
    [0, 4],
  ];
  const guard = warehouseGuard({ facts: { leaderless }, guard: { route } }).advance(60);
  const count = (action: string) => guard.actions.filter((each) => each === action).length;
  expect(count('passWaypoint') > count('linger')).toBe(leaderless);
});

test('a vault carries footsteps to 12.5 m', () => {
  const guard = warehouseGuard({ facts: { confined: true } });
  expect(guard.sound('walk', -12.5).advance()).toBeIn('curious');
});

test('a worker passes him only in trade hours', () => {
  const guard = warehouseGuard({ facts: { district: 'gedung', tradeHours: true } });
  expect(guard.show(6, { cover: 'worker' }).advance(3)).toBeIn('unaware');
  expect(guard.setFacts({ tradeHours: false }).advance()).toBeIn('curious');
});

test('he walks out of a dark house', () => {
  const guard = warehouseGuard({ level: { exits: [{ at: [-20, 0] }] } });
  expect(guard.setFacts({ corruption: 'dark' }).advance(2)).toBeIn('deserting');
  expect(guard).toBeHeadingFor([-20, 0], 1.1);
});
