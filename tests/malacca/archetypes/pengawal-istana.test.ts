import { benchOf, graphOf } from 'pengawal/testing';
import { expect, test } from 'vitest';
import { pack } from '../support.ts';

const palaceGuard = benchOf(pack, 'pengawal-istana');

test('a figure at the edge of his sight takes 3.5 s to notice', () => {
  expect(palaceGuard().show(15).advance(4)).toHaveBecome('curious', { time: 3.5 });
});

test('darkness hides the same figure', () => {
  const guard = palaceGuard({ facts: { night: true } });
  expect(guard.show(15).advance(10)).not.toHaveBecome('curious');
});

test('a man who stays in view takes him through all four states', () => {
  const guard = palaceGuard().show(8).beats(11);
  expect(guard).toHaveGoneThrough('curious', 'alerted', 'combat');
  expect(guard).toHaveBecome('combat', { time: 6 });
});

test('he walks toward a faint sound, and keeps it to himself', () => {
  const guard = palaceGuard().sound('dart-impact', [0, 7]).advance(2);
  expect(guard).toBeHeadingFor([0, 7], 1.6);
  expect(guard).not.toHaveMade('shout');
});

test('a loud one sends him shouting to the gong', () => {
  const guard = palaceGuard({ level: { devices: [{ id: 'gong', kind: 'gong', at: [-9, 0] }] } });
  expect(guard.sound('melee', 9).advance(5)).toHaveMade('shout', { time: 0 });
  expect(guard).toHaveSignalled('gong');
});

test('he gives up a search after 45 s', () => {
  expect(palaceGuard().sound('melee', 9).advance(46)).toHaveBecome('unaware', { time: 45 });
});

test('he wakes Alerted a minute after a knock-out', () => {
  expect(palaceGuard().suffers('knock-out').advance(61)).toHaveBecome('alerted', { time: 60 });
});

test('only a reset, or being put down, ends Combat', () => {
  const graph = graphOf(pack, 'pengawal-istana');
  for (const calmer of ['unaware', 'curious', 'alerted']) {
    expect(graph.path('combat', calmer, { avoiding: ['none', 'reset'] })).toBeUndefined();
  }
});
