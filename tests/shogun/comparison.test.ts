import { distance } from 'pengawal';
import { benchOf } from 'pengawal/testing';
import { describe, expect, test } from 'vitest';
import { pack, worldOf } from './support.ts';

const ARCHETYPES = ['guard', 'straw-hat', 'samurai', 'civilian'];

const STIMULI = {
  'a man at 9 m': (him) => him.show(9).advance(1.6).vanish(),
  'a man at 9 m for 1.2 s': (him) => him.show(9).advance(1.2).vanish(),
  'a man at 20 m': (him) => him.show(20).advance(1.6).vanish(),
  'a man 50° off': (him) => him.show({ distance: 5, bearing: 50 }).advance(1.6).vanish(),
  'a man at 1 m': (him) => him.show(1),
  'crouching at 8 m': (him) => him.show(8, { gait: 'crouch' }).advance(1.6).vanish(),
  'crouching at 11 m': (him) => him.show(11, { gait: 'crouch' }).advance(1.6).vanish(),
  'a disguise': (him) => him.show(5, { cover: 'disguise' }).advance(1.6).vanish(),
  'running feet': (him) => him.sound('run', [0, 7]),
  'a stone': (him) => him.sound('stone', [0, 5]),
  'a whistle': (him) => him.sound('whistle', [0, 8]),
  'an animal call': (him) => him.sound('animal-call', [0, 8]),
  sake: (him) => him.does('place-sake', { at: [6, 0] }),
  'a weapon in flight': (him) => him.show([5, -25]).does('thrown-weapon', { at: [5, 25] }),
  'a distant shot': (him) => him.sound('gunshot', [0, 20]),
  'a shot close by': (him) => him.sound('gunshot', [0, 5]),
  'a blade': (him) => him.show([-1, 0]).suffers('blade'),
  'a thrown weapon': (him) => him.show([-9, 0]).suffers('thrown-weapon').advance(0.6).vanish(),
  'a pistol': (him) => him.show([-9, 0]).suffers('pistol'),
  'a rifle': (him) => him.show([-9, 0]).suffers('rifle'),
};

// biome-ignore format: a table
const TABLE = [
  // stimulus                 guard      straw hat  samurai    civilian
  ['a man at 9 m',           'alarm',   'alarm',   'alarm',   'panics'],
  ['a man at 9 m for 1.2 s', 'walks',   'alarm',   'walks',   'nothing'],
  ['a man at 20 m',          'nothing', 'alarm',   'nothing', 'nothing'],
  ['a man 50° off',          'nothing', 'alarm',   'nothing', 'nothing'],
  ['a man at 1 m',           'seizes',  'seizes',  'seizes',  'panics'],
  ['crouching at 8 m',       'alarm',   'alarm',   'alarm',   'nothing'],
  ['crouching at 11 m',      'nothing', 'alarm',   'nothing', 'nothing'],
  ['a disguise',             'nothing', 'nothing', 'alarm',   'nothing'],
  ['running feet',           'walks',   'walks',   'walks',   'nothing'],
  ['a stone',                'turns',   'turns',   'turns',   'nothing'],
  ['a whistle',              'walks',   'nothing', 'nothing', 'nothing'],
  ['an animal call',         'walks',   'nothing', 'nothing', 'nothing'],
  ['sake',                   'walks',   'nothing', 'nothing', 'nothing'],
  ['a weapon in flight',     'nothing', 'alarm',   'nothing', 'nothing'],
  ['a distant shot',         'walks',   'walks',   'walks',   'panics'],
  ['a shot close by',        'alarm',   'alarm',   'alarm',   'panics'],
  ['a blade',                'dead',    'dead',    'seizes',  'dead'],
  ['a thrown weapon',        'dead',    'dead',    'alarm',   'dead'],
  ['a pistol',               'dead',    'dead',    'stunned', 'dead'],
  ['a rifle',                'dead',    'dead',    'dead',    'dead'],
];

/** The gravest thing that came of it. */
function outcomeOf({ view, world, history }) {
  const { alarmRaised, failed } = world.ledger();
  if (view.health !== 'well') return view.health;
  if (failed) return 'seizes';
  if (alarmRaised) return 'alarm';
  if (view.state === 'panic') return 'panics';
  if (distance(view.at, [0, 0, 0]) > 1) return 'walks';
  return history.events.some(({ type }) => type === 'transition') ? 'turns' : 'nothing';
}

test.each(TABLE)('%s: guard %s, straw hat %s, samurai %s, civilian %s', (stimulus, ...expected) => {
  const benches = ARCHETYPES.map((archetype) => benchOf(pack, archetype)());
  expect(benches.map((him) => outcomeOf(STIMULI[stimulus](him).advance(4)))).toEqual(expected);
});

test.each(ARCHETYPES)('a torch lights the ground 5 m round a %s', (archetype) => {
  const world = worldOf({
    guards: [{ id: 'him', archetype, at: [0, 0], traits: ['torch-carrier'] }],
  });
  expect([5, 5.1].map((x) => world.factsAt([x, 0]).lit)).toEqual([true, false]);
});

describe('the preview of a sound', () => {
  const guards = [
    ...ARCHETYPES.map((archetype, y) => ({ id: archetype, archetype, at: [4, y] })),
    { id: 'distant', archetype: 'guard', at: [-20, 0] },
  ];

  test.each([
    ['stone', 6, ['guard', 'samurai', 'straw-hat']],
    ['whistle', 10, ['guard']],
    ['gunshot', 25, ['civilian', 'distant', 'guard', 'samurai', 'straw-hat']],
  ])('of a %s gives %d m, and exactly those who then react', (sound, radius, reacting) => {
    const world = worldOf({ guards });
    const preview = world.previewSound(sound, [0, 0]);
    world.sound(sound, [0, 0]);
    const stirred = world.step(1 / 60).filter(({ type }) => type === 'transition');

    expect(preview.radius).toBe(radius);
    for (const list of [preview.hearers.filter(({ event }) => event), stirred]) {
      expect(list.map(({ guard }) => guard).sort()).toEqual(reacting);
    }
  });
});
