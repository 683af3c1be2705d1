import { benchOf, graphOf } from 'pengawal/testing';
import { expect, test } from 'vitest';
import { pack } from '../support.ts';

const sanctumGuard = benchOf(pack, 'pengawal-dalam', {
  level: { regions: [{ id: 'treasury', rect: [-5, -5, 5, 5], facts: { hardLine: true } }] },
});

test('a step over the line behind him is Combat at once', () => {
  const guard = sanctumGuard().show(-4.9).advance();
  expect(guard).toHaveBecome('combat', { from: 'unaware' });
});

test('a man just outside it is nothing to him, however loud', () => {
  expect(sanctumGuard().show(5.1).sound('melee', 5.1).advance(10)).toBeIn('unaware');
});

test('he attacks without a step, a turn or a shout', () => {
  const guard = sanctumGuard().show(-4).advance(3);
  expect(guard).toMeet({ event: 'attack', count: 3 });
  expect(guard).toBeAt([0, 0], 0.001);
  expect(guard).toBeFacing(0);
  expect(guard).not.toHaveMade('shout');
});

test('he wakes to his duty as if nothing had happened', () => {
  const guard = sanctumGuard().suffers('knock-out').advance(61);
  expect(guard).toHaveBecome('unaware', { time: 60 });
});

test('the hard line goes when he does', () => {
  const guard = sanctumGuard().suffers('remove').advance();
  expect(guard).toMeet({ facts: { hardLine: false }, at: [0, 0] });
});

test('nothing can make him Curious or Alerted', () => {
  const reached = graphOf(pack, 'pengawal-dalam').steps.map(({ to }) => to.awareness);
  expect(new Set(reached)).toEqual(new Set(['unaware', 'combat', 'none']));
});
