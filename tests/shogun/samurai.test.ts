import { benchOf, createCoverage } from 'pengawal/testing';
import { expect, test } from 'vitest';
import { describeGuardChart } from './guard-chart.ts';
import { pack } from './support.ts';

const coverage = createCoverage(pack, { archetypes: ['samurai'] });
const samurai = benchOf(pack, 'samurai', { coverage });

test('he sees through a disguise', () => {
  expect(samurai().show(8, { cover: 'disguise' }).advance(2)).toHaveRaisedAlarm({ time: 1.5 });
});

test('he hears through one too', () => {
  const him = samurai().show([-2, 0], { cover: 'disguise' }).moveTo([-2, 1]);
  expect(him.advance(0.1)).toHaveBecome('suspicious', { cause: { sound: 'walk' } });
});

test('a blade in the back gets the attacker caught', () => {
  const him = samurai().show([-1, 0]).suffers('blade').advance();
  expect(him).toBeIn('mission-failed');
});

test('a pistol stuns him for 5 s', () => {
  const him = samurai().suffers('pistol').advance(6);
  expect(him).toHaveBecome('alarm', { from: 'stunned', time: 5 });
});

test('a finishing blow kills him only while he is stunned', () => {
  expect(samurai().suffers('finishing-blow').advance()).not.toHaveBecome('dead');
  expect(samurai().suffers('pistol').advance(4).suffers('finishing-blow').advance()).toBeIn('dead');
});

test('a blade is no finishing blow', () => {
  expect(samurai().suffers('pistol').advance(1).suffers('blade').advance()).toBeIn('stunned');
});

test.each(['hand-cannon', 'rifle', 'grenade', 'accident'])('he dies to: %s', (attack) => {
  expect(samurai().suffers(attack).advance()).toBeIn('dead');
});

test('he keeps his post through every lure', () => {
  const him = samurai()
    .sound('whistle', 4)
    .sound('animal-call', 4)
    .does('place-sake', { at: [4, 0] });
  expect(him.advance(10)).not.toHaveBecome('curious');
});

describeGuardChart(samurai);

test('every transition has been taken', () => {
  expect(coverage).toReach({ states: 100, transitions: 100 });
});
