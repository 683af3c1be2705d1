import Type, { type Static } from 'typebox';
import { GAITS, type Source } from '../../basics.ts';
import {
  AnyNumber,
  choice,
  FactsSchema,
  Flag,
  Id,
  listOf,
  mapOf,
  NotNegative,
  nameOf,
  object,
  oneOrMany,
  optional,
  PointSchema,
  Positive,
  required,
  Text,
} from '../parts.ts';

const ends = {
  min: optional(AnyNumber, 'The least that will do.'),
  max: optional(AnyNumber, 'The most that will do.'),
};

const Quantity = Type.Union([NotNegative, object(ends, { minProperties: 1 })]);
const Fields = Type.Unsafe<Record<string, unknown>>({ type: 'object', minProperties: 1 });
const NameOrAny = Type.Union([Id, Flag]);

const happening = {
  archetype: optional(nameOf('archetype'), 'In place of `guard`: whoever is of this archetype.'),
  intruder: optional(Id, 'The intruder in question.'),
  becomes: optional(Id, 'An awareness or a chart state that he enters.'),
  from: optional(Id, 'The awareness or state that he leaves as he does.'),
  cause: optional(Fields, "Fields that the event's cause has, such as `sound` or `stimulus`."),
  sound: optional(nameOf('sound'), 'A sound that is made.'),
  by: optional(Id, 'Who makes the sound.'),
  signal: optional(NameOrAny, 'A device that is sounded. `true` is any and `false` is none.'),
  alarm: optional(NameOrAny, 'A zone where an alarm begins. `true` is any and `false` is none.'),
  missionFailed: optional(Flag, 'Whether the mission fails.'),
  event: optional(Id, 'The type of any event that happens.'),
  with: optional(Fields, 'Fields that the event, the guard, the intruder or the thing has.'),
  at: optional(PointSchema, 'Where. Height counts only if it is given.'),
  within: optional(NotNegative, 'Metres from `at` that will do. Default 0.5.'),
  time: optional(NotNegative, 'When, in seconds.'),
  tolerance: optional(NotNegative, 'Seconds either side that will do. Default 0.1 for events.'),
  after: optional(NotNegative, 'The start of the window of time.'),
  before: optional(NotNegative, 'The end of the window of time.'),
};

const StepSchema = object({
  guard: optional(Id, "The guard in question. A `becomes` has the list's guard by default."),
  ...happening,
  delay: optional(Quantity, 'Seconds since the step before.'),
});

const BeatableSchema = object({
  from: optional(PointSchema, "Where the route starts. By default, the level's start."),
  to: optional(PointSchema, "Where it ends. By default, the level's goal."),
  before: optional(Positive, 'Seconds by which he must arrive.'),
  gaits: optional(listOf(choice(GAITS), { minItems: 1 }), 'The gaits that he may use.'),
  facts: optional(FactsSchema, 'Facts to set on the level first.'),
});

export const ExpectationSchema = object({
  guard: optional(oneOrMany(Id), "The guard in question, each of a list, or '*' for everyone."),
  ...happening,
  count: optional(Quantity, 'How many times, or how many there are. By default at least one.'),
  never: optional(Id, 'An awareness or a chart state that he is at no time in.'),
  inOrder: optional(listOf(StepSchema, { minItems: 1 }), 'Things that happen one after another.'),
  is: optional(Id, 'An awareness or a chart state that he is in.'),
  facing: optional(AnyNumber, 'The way that he faces, in degrees.'),
  facingWithin: optional(NotNegative, 'Degrees from `facing` that will do. Default 5.'),
  distance: optional(
    object(
      { to: required(Type.Union([Id, PointSchema]), 'An intruder, a guard or a point.'), ...ends },
      { minProperties: 2 },
    ),
    'How far he is from something.',
  ),
  meters: optional(mapOf(Quantity, 'meter'), 'How full his meters are, from 0 to 1, within 0.02.'),
  memory: optional(Fields, 'What he remembers.'),
  numbers: optional(mapOf(Quantity, 'number'), 'His numbers, with the modifiers where he stands.'),
  present: optional(Flag, 'Whether he is in the level.'),
  guards: optional(Id, "Counts the guards of this archetype, or of '*', who are on their feet."),
  things: optional(nameOf('thing'), 'Counts the things of this kind.'),
  light: optional(Id, 'The light in question.'),
  lit: optional(Flag, 'Whether it burns.'),
  door: optional(Id, 'The door in question.'),
  open: optional(Flag, 'Whether it is open.'),
  facts: optional(FactsSchema, 'Facts that hold at `at`.'),
  alerts: optional(listOf(Id), 'All the zones that are on alert.'),
  ledger: optional(Fields, 'Fields that the ledger has, such as `score`, `rating` or `entries`.'),
  beatable: optional(
    Type.Union([Flag, BeatableSchema]),
    "An unseen route is found from the level's start to its goal. It is searched for afresh, without the script.",
  ),
  sometime: optional(Flag, 'True if one tick of the window is enough.'),
  note: optional(Text, 'Printed if the expectation fails.'),
});

/** Something that happens: a step of `inOrder`, or the same keys in an expectation. */
export type Happening = Static<typeof StepSchema>;
export type Expectation = Static<typeof ExpectationSchema> & { source?: Source };
