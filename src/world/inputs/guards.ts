import type { Mission } from '../../mission/mission.ts';
import { bringIn, takeOut } from '../../mission/roster.ts';
import { withTrait } from '../../model/archetype.ts';
import { Expect } from '../../model/expect.ts';
import { NEW_GUARD_FIELDS, type NewGuard } from '../../model/inputs.ts';
import type { PlacedGuard, Waypoint } from '../../model/level.ts';
import { eventsOf, isAmong } from '../../model/pack-events.ts';
import { isBuried } from '../../space/buried.ts';
import { enqueue, type Handlers } from './handler.ts';
import { expectNewId, guardNamed, intruderNamed } from './lookups.ts';

function waypointOf(point: NonNullable<NewGuard['route']>[number], expect: Expect): Waypoint {
  if (Array.isArray(point)) return { at: expect.point(point, 'A point of the route'), pause: 0 };
  expect.fields(point, 'A point of the route', ['at', 'pause', 'facing']);
  const { at, pause = 0, facing } = point as Partial<Waypoint>;
  return {
    at: expect.point(at),
    pause: expect.number(pause, 'pause', 0, 1e6),
    facing: facing === undefined ? undefined : expect.number(facing, 'facing'),
  };
}

function placedGuardOf(mission: Mission, guard: NewGuard, expect: Expect): PlacedGuard {
  const { pack, level } = mission;
  expect.fields(guard, 'The guard', NEW_GUARD_FIELDS);
  const { id, facing = 0, route = [], partner, named = false, traits = [], numbers = {} } = guard;
  expectNewId(mission, id, expect);
  expect.list(route, 'route');
  expect.list(traits, 'traits');
  expect.fields(numbers, 'numbers');
  expect.boolean(named, 'named');
  if (partner !== undefined) guardNamed(mission, partner, expect);

  const archetype = traits.reduce(
    (base, trait) => withTrait(base, expect.key(trait, 'trait', pack.traits)),
    expect.key(guard.archetype, 'archetype', pack.archetypes),
  );
  for (const [name, value] of Object.entries(numbers)) {
    expect.key(name, 'number', archetype.numbers);
    expect.number(value, name);
  }
  const at = expect.point(guard.at);
  const [x0, y0, x1, y1] = level.bounds;
  const isInside = at[0] >= x0 && at[0] <= x1 && at[1] >= y0 && at[1] <= y1;
  expect.that(isInside, 'at', `inside the level's bounds, [${level.bounds.join(', ')}]`, guard.at);
  expect.that(!isBuried(mission.space, at), 'at', 'outside every solid wall', guard.at);

  return {
    id,
    at,
    partner,
    named,
    archetype: archetype.id,
    facing: expect.number(facing, 'facing'),
    route: route.map((point) => waypointOf(point, expect)),
    routes: [],
    checksOn: [],
    traits: [...traits],
    numbers: { ...numbers },
  };
}

type Types = 'add-guard' | 'remove-guard' | 'send' | 'place-guard' | 'answer';

export const guardInputs: Handlers<Types> = {
  'add-guard': {
    fields: ['type', 'guard'],
    expect: new Expect(
      "world.addGuard({ id: 'gate-2', archetype: 'one-of-the-pack', at: [0, 0] })",
    ),
    apply(mission, { guard }, expect) {
      const added = bringIn(mission, placedGuardOf(mission, guard, expect));
      const { partner } = added;
      if (partner && !partner.partnerId) partner.state.partner = added.id;
    },
  },

  'remove-guard': {
    fields: ['type', 'guard'],
    expect: new Expect("world.removeGuard('gate-1')"),
    apply: (mission, { guard }, expect) =>
      takeOut(guardNamed(mission, guard, expect), { forGood: true }),
  },

  send: {
    fields: ['type', 'guard', 'event', 'at', 'intruder'],
    expect: new Expect("world.send('gate-1', 'anEventOfHisChart', { at: [4, 3] })"),
    apply(mission, { guard: id, event, at, intruder }, expect) {
      const guard = guardNamed(mission, id, expect);
      expect.text(event, 'The event');
      mission.knownEvents ??= eventsOf(mission.pack);
      if (!isAmong(event, mission.knownEvents)) expect.unknown(event, 'event', mission.knownEvents);
      if (intruder !== undefined) intruderNamed(mission, intruder, expect);
      const stimulus = {
        stimulus: event,
        because: `the game sent ${event}`,
        at: at === undefined ? mission.intruder(intruder)?.at : expect.point(at),
        intruder,
        origin: intruder,
      };
      enqueue(mission.state.mail, { to: guard.id, stimulus }, expect);
    },
  },

  'place-guard': {
    fields: ['type', 'guard', 'at', 'facing'],
    expect: new Expect("world.placeGuard('gate-1', [4, 3], 90)"),
    apply(mission, { guard: id, at, facing }, expect) {
      const guard = guardNamed(mission, id, expect);
      const turned = facing === undefined ? guard.facing : expect.number(facing, 'facing');
      guard.walker.place(expect.point(at), turned);
    },
  },

  answer: {
    fields: ['type', 'order', 'outcome'],
    expect: new Expect("world.answer(event.order, 'arrived')"),
    apply(mission, { order, outcome }, expect) {
      expect.number(order, 'The order');
      expect.oneOf(outcome, 'outcome', ['arrived', 'failed']);
      if (!mission.gameMoves) {
        expect.refuse("Only a world made with hooks: { movement: 'game' } gives orders to answer.");
      }
      mission.motion.answer(order, outcome);
    },
  },
};
