import { benchOf, createCoverage } from 'pengawal/testing';
import { expect, test } from 'vitest';
import { describeGuardChart } from './guard-chart.ts';
import { pack } from './support.ts';

const coverage = createCoverage(pack, { archetypes: ['straw-hat'] });
const strawHat = benchOf(pack, 'straw-hat', { coverage });

test('he raises the alarm after 1 s of sight, from 22 m', () => {
  expect(strawHat().show(22).advance(2)).toHaveRaisedAlarm({ time: 1 });
  expect(strawHat().show(22.1).advance(2)).not.toHaveBecome('curious');
});

test('his cone is 110° wide', () => {
  expect(strawHat().show({ distance: 5, bearing: 55 }).advance()).toBeIn('suspicious');
  expect(strawHat().show({ distance: 5, bearing: 56 }).advance()).toBeIn('patrol');
});

test('he sees a crouching man out to 12 m', () => {
  expect(strawHat().show(12, { gait: 'crouch' }).advance()).toBeIn('suspicious');
  expect(strawHat().show(12.1, { gait: 'crouch' }).advance()).toBeIn('patrol');
});

test('a weapon in flight is enough, with no thrower in sight', () => {
  const hat = strawHat()
    .show([5, -25])
    .does('thrown-weapon', { at: [5, 25] });
  expect(hat.advance(2)).toHaveBecome('alarm', { from: 'patrol' });
});

test.each(['whistle', 'animal-call'])('he pays no heed to a %s', (lure) => {
  expect(strawHat().sound(lure, 3).advance(10)).not.toHaveBecome('curious');
});

test('he spares a stone 1.5 s', () => {
  const hat = strawHat().sound('stone', [0, 5]).advance(1);
  expect(hat).toBeFacing(90);
  expect(hat.advance(1)).toHaveBecome('patrol', { time: 1.5 });
});

test('a lure does not take him off his route', () => {
  const hat = strawHat({
    guard: {
      route: [
        [0, 0],
        [30, 0],
      ],
    },
  });
  expect(hat.sound('whistle', [0, 5]).advance(10)).toBeAt([14, 0]);
});

test('a shot does', () => {
  expect(strawHat().sound('gunshot', [0, 20]).advance(6)).toBeAt([0, 20], 1.1);
});

describeGuardChart(strawHat);

test('every transition has been taken', () => {
  expect(coverage).toReach({ states: 100, transitions: 100 });
});
