import { benchOf, graphOf } from 'pengawal/testing';
import { expect, test } from 'vitest';
import { pack } from '../support.ts';

const informant = benchOf(pack, 'mata-mata-perisik', {
  facts: { sensitive: true },
  level: { guards: [{ id: 'warden', archetype: 'pengawal-pasar', at: [40, 0] }] },
});

test('he places a face behind him in 8 s, and a warden is Alerted', () => {
  const spy = informant().show(-11).advance(9);
  expect(spy).toMeet({ guard: 'warden', becomes: 'alerted', time: 8 });
  expect(spy).not.toHaveMade('shout');
});

test('a face half as well known takes twice as long', () => {
  const spy = informant()
    .show(5, { notoriety: { level: 0.5 } })
    .advance(17);
  expect(spy).toMeet({ guard: 'warden', becomes: 'alerted', time: 16 });
});

test('he has nothing to report in an ordinary street', () => {
  const spy = informant({ facts: { sensitive: false } })
    .show(5)
    .advance(30);
  expect(spy).toMeet({ guard: 'warden', never: 'alerted' });
});

test('a distraction draws him off', () => {
  const spy = informant()
    .does('distraction', { at: [0, 10] })
    .advance(2);
  expect(spy).toBeIn('drawn-off');
  expect(spy).toBeHeadingFor([0, 10], 1.6);
});

test('struck, he runs', () => {
  expect(informant().show(1).suffers('attack').advance(1)).toBeIn('fleeing');
});

test('nothing can make him show that he knows', () => {
  const reached = graphOf(pack, 'mata-mata-perisik').steps.map(({ to }) => to.awareness);
  expect(new Set(reached)).toEqual(new Set(['unaware', 'none']));
});
