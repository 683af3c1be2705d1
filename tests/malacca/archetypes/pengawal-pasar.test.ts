import { benchOf } from 'pengawal/testing';
import { expect, test } from 'vitest';
import { pack } from '../support.ts';

const warden = benchOf(pack, 'pengawal-pasar');

test('he is slow to notice someone at the edge of his sight', () => {
  expect(warden().show(13).advance(6)).toHaveBecome('curious', { time: 5 });
});

test('a crowd slows him twice over', () => {
  const guard = warden({ facts: { crowd: true } })
    .show(13)
    .advance(12);
  expect(guard).toHaveBecome('curious', { time: 6.5 });
  expect(guard).toHaveBecome('alerted', { time: 6.5 + 8 * 0.6 });
});

test('he thinks nothing of a porter walking by', () => {
  const guard = warden({ facts: { district: 'upeh' } }).show([4, -5], { cover: 'porter' });
  expect(guard.moveTo([4, 9]).advance(10)).not.toHaveBecome('curious');
});

test('he stays Alerted at a man who does nothing', () => {
  expect(warden().show(6).advance(60)).toBeIn('alerted');
});

test('a drawn weapon is all that he was waiting for', () => {
  expect(warden().show(6).advance(10).does('draw-weapon').advance()).toBeIn('combat');
});

test('alone, he runs from a killing', () => {
  const comrade = { id: 'comrade', archetype: 'pengawal-pasar', at: [5, 0] as [number, number] };
  const guard = warden({ level: { guards: [comrade] } }).does('kill', { target: 'comrade' });
  expect(guard.advance(1)).toBeIn('panicked');
});

test('a reset makes him forget that he was provoked', () => {
  const guard = warden().show(6).does('draw-weapon').advance(1).send('reset').advance(20);
  expect(guard).not.toHaveBecome('combat');
});
