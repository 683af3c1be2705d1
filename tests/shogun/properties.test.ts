import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pack, play, worldOf } from './support.ts';

const coordinate = fc.integer({ min: -12, max: 12 });
const place = fc.tuple(coordinate, coordinate);
const facing = fc.integer({ min: 0, max: 359 });
const oneOf = (values) => fc.constantFrom(...values);
const keysOf = (map) => oneOf(Object.keys(map));

const eventsIn = ({ transitions, states }) => [
  ...transitions.flatMap(({ trigger }) =>
    trigger.event && trigger.event !== '*' ? trigger.event : [],
  ),
  ...states.flatMap(eventsIn),
];

describe('a civilian', () => {
  const ids = ['a', 'b', 'c'];
  const events = Object.values(pack.archetypes).flatMap(({ chart }) => eventsIn(chart.root));
  const input = (type, fields) => fc.record({ type: fc.constant(type), ...fields });
  const hero = fc.constant('hero');
  const anything = fc.oneof(
    input('sound', { sound: keysOf(pack.sounds), at: place }),
    input('deed', { deed: keysOf(pack.deeds), intruder: hero, target: oneOf(ids) }),
    input('send', { guard: oneOf(ids), event: oneOf(events), at: place, intruder: hero }),
    input('update-intruder', {
      intruder: hero,
      change: fc.record({ at: place, gait: keysOf(pack.gaits), cover: oneOf([null, 'disguise']) }),
    }),
    input('facts', { facts: fc.dictionary(keysOf(pack.facts), fc.boolean()) }),
  );
  const story = fc.array(fc.tuple(anything, oneOf([0, 0.02, 0.5, 2, 41])), {
    maxLength: 25,
    size: 'max',
  });
  const crowd = fc.array(fc.tuple(place, facing), { minLength: 3, maxLength: 3 });

  /** How many of so many random stories end in an alarm or a capture, with these three in them. */
  function disasters(archetype, numRuns) {
    const states = new Set();
    const stories = fc.sample(fc.tuple(crowd, story), { seed: 4, numRuns });
    const ledgers = stories.map(([people, steps]) => {
      const world = worldOf({
        posts: [{ id: 'post', at: [25, 25] }],
        guards: people.map(([at, facing], n) => ({ id: ids[n], archetype, at, facing, wander: 3 })),
      });
      world.on('transition', ({ to }) => states.add(to));
      world.addIntruder({ id: 'hero', at: [0, 0] });
      for (const [step, seconds] of steps) {
        if (step.type !== 'deed' || pack.deeds[step.deed].effect !== 'douse') world.apply(step);
        if (!world.ledger().alarmRaised) play(world, seconds);
      }
      return world.ledger();
    });
    return { states, count: ledgers.filter((each) => each.alarmRaised || each.failed).length };
  }

  test('never raises the alarm or ends the mission, whatever happens', () => {
    const { states, count } = disasters('civilian', 60);
    expect(count).toBe(0);
    expect([...states].sort()).toEqual([
      'dead',
      'knocked-out',
      'panic',
      'removed',
      'stunned',
      'waking',
    ]);
  });

  test('where guards, in the same stories, mostly do', () => {
    expect(disasters('guard', 10).count).toBeGreaterThan(5);
  });

  test('has no action anywhere in his chart or trees that could', () => {
    const { chart, trees } = pack.archetypes.civilian;
    const loud = /"(raiseAlarm|useDevice|deliverWord|failMission|makeSound|tell\w+)"/;
    expect(JSON.stringify([chart, trees])).not.toMatch(loud);
    expect(JSON.stringify(pack.archetypes.guard.chart)).toMatch(loud);
  });
});

describe('the attacks of one tick', () => {
  const ids = ['a', 'b', 'c', 'd'];
  const attacks = Object.keys(pack.deeds).filter((deed) => pack.deeds[deed].inflicts);
  const person = fc.record({ archetype: keysOf(pack.archetypes), at: place, facing });
  const blow = fc.record({
    intruder: oneOf(['hero', 'ally']),
    deed: oneOf(attacks),
    target: oneOf(ids),
  });
  const twoOrders = fc
    .array(blow, { minLength: 2, maxLength: 6 })
    .chain((blows) =>
      fc.tuple(fc.constant(blows), fc.shuffledSubarray(blows, { minLength: blows.length })),
    );

  test('give the same events and the same world in any order', () => {
    const people = fc.array(person, { minLength: 4, maxLength: 4 });
    const property = fc.property(people, place, place, twoOrders, (placed, hero, ally, orders) => {
      const [first, second] = orders.map((blows) => {
        const world = worldOf({ guards: placed.map((each, n) => ({ id: ids[n], ...each })) });
        world.addIntruder({ id: 'hero', at: hero });
        world.addIntruder({ id: 'ally', at: ally });
        for (const each of blows) world.apply({ type: 'deed', ...each });
        return { events: play(world, 2), hash: world.save().hash };
      });
      expect(second).toEqual(first);
    });
    fc.assert(property, { seed: 15, numRuns: 60 });
  });

  test('raise the alarm exactly when one of a ring who watch each other is left alive', () => {
    const corners = [
      [-3, -3],
      [3, -3],
      [3, 3],
      [-3, 3],
    ];
    const guards = corners.map((at, n) => ({
      id: ids[n],
      archetype: 'guard',
      at,
      facing: 45 + 90 * n,
    }));
    const property = fc.property(fc.shuffledSubarray(ids, { minLength: 1 }), (victims) => {
      const world = worldOf({ guards });
      for (const target of victims) world.deed('kill', { target });
      play(world, 1);
      expect(world.ledger().alarmRaised).toBe(victims.length < ids.length);
    });
    fc.assert(property, { seed: 15, numRuns: 30 });
  });
});
