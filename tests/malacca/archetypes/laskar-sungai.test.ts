import { benchOf } from 'pengawal/testing';
import { expect, test } from 'vitest';
import { pack } from '../support.ts';

const boatman = benchOf(pack, 'laskar-sungai', {
  guard: { partner: 'partner' },
  level: {
    regions: [{ rect: [-60, -3, 60, 3], facts: { water: true, deep: true } }],
    guards: [{ id: 'partner', archetype: 'laskar-sungai', at: [-50, 0], facing: 180 }],
  },
});

test('what his partner glimpses, he glimpses', () => {
  expect(boatman().show([-59, 8]).advance(4)).toHaveBecome('curious', { time: 3.5 });
});

test('his partner is Alerted with him, far out of earshot', () => {
  const guard = boatman().sound('water-entry', 8).advance(1);
  expect(guard).toMeet({ guard: 'partner', becomes: 'alerted', time: 0 });
});

test('water carries running feet to 26 m', () => {
  expect(boatman().sound('run', 26).advance()).toBeIn('alerted');
  expect(boatman().sound('run', 26.1).advance()).toBeIn('unaware');
});

test('he paddles to the bank, and no further', () => {
  expect(boatman().sound('dart-impact', [0, 7]).advance(4)).toBeAt([0, 2.5]);
});

test('he fights only when provoked', () => {
  const guard = boatman().show(8).advance(20);
  expect(guard).toBeIn('alerted');
  expect(guard.suffers('attack').advance()).toBeIn('combat');
});
