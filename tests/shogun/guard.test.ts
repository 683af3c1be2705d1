import { benchOf, createCoverage, graphOf } from 'pengawal/testing';
import { expect, test } from 'vitest';
import { describeGuardChart } from './guard-chart.ts';
import { pack } from './support.ts';

const coverage = createCoverage(pack, { archetypes: ['guard'] });
const guard = benchOf(pack, 'guard', { coverage });

const graph = graphOf(pack, 'guard');

test('he raises the alarm after 1.5 s of sight', () => {
  const him = guard().show(18).advance(2);
  expect(him).toHaveGoneThrough('suspicious', 'alert', 'alarm');
  expect(him).toHaveRaisedAlarm({ time: 1.5 });
});

test('he seizes an intruder within 1.5 m, and raises no alarm', () => {
  const him = guard().show(1.5).advance(2);
  expect(him).toMeet({ missionFailed: true, time: 1.5 });
  expect(him).not.toHaveRaisedAlarm();
});

test('he stands his ground while he makes sure', () => {
  expect(guard().show(2).advance(1.4)).toBeAt([0, 0], 0);
});

test('he misses a crouching man beyond 10 m', () => {
  expect(guard().show(10.1, { gait: 'crouch' }).advance(5)).not.toHaveBecome('curious');
});

test('he turns to a stone without leaving his post', () => {
  const him = guard().sound('stone', [0, 5]).advance(3);
  expect(him).toBeFacing(90);
  expect(him).toBeAt([0, 0], 0);
});

test('he walks to a whistle, and back again', () => {
  const him = guard().sound('whistle', [0, 8]).advance(7);
  expect(him).toBeAt([0, 8], 1.1);
  expect(him.until('patrol').advance(8)).toBeAt([0, 0]);
});

test('he drinks sake', () => {
  const him = guard().does('place-sake', { at: [5, 0] });
  expect(him.advance().until('patrol')).toMeet({ things: 'sake', count: 0 });
});

test('he relights a torch', () => {
  const him = guard({ level: { lights: [{ id: 'torch', at: [5, 0], radius: 4 }] } });
  expect(him.does('douse', { target: 'torch' }).advance(7)).toMeet({ light: 'torch', lit: true });
});

test('a disguise passes him', () => {
  expect(guard().show(2, { cover: 'disguise' }).advance(10)).not.toHaveBecome('curious');
});

test('the alarm has no way in but a find, a detection, a threat or an attack', () => {
  const causes = graph
    .entering('alarm')
    .map(({ from, event }) => (event === 'after' ? from.state : event));
  expect(new Set(causes)).toEqual(new Set(['alert', 'body-found', 'stunned', 'threat', 'gunfire']));
});

test('only a knock-out could calm a searcher', () => {
  expect(graph.path('search', 'unaware', { avoiding: ['knocked-out'] })).toBeUndefined();
  expect(graph.path('search', 'curious', { avoiding: ['knocked-out'] })).toBeUndefined();
});

describeGuardChart(guard);

test('every transition has been taken', () => {
  expect(coverage).toReach({ states: 100, transitions: 100 });
});
