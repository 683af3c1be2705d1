import Type, { type Static } from 'typebox';
import { GAITS, type Source } from '../../basics.ts';
import { NEW_GUARD_FIELDS } from '../../inputs.ts';
import { GuardSchema } from '../level.ts';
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
  nullable,
  object,
  optional,
  PointSchema,
  Positive,
  required,
} from '../parts.ts';

const bearing = {
  gait: optional(choice(GAITS), 'How he moves. He starts at a walk.'),
  cover: optional(nullable(nameOf('cover')), "One of the pack's covers. `null` takes it off."),
  hidden: optional(Flag, 'True inside a hiding place, where only a search finds him.'),
  notoriety: optional(
    mapOf(Type.Number({ minimum: 0, maximum: 1 })),
    'How well his face is known in each zone, from 0 to 1.',
  ),
};

const id = required(Id, 'The name that the script and the events know him by.');

const IntruderSchema = object({
  id,
  at: required(PointSchema, 'Where he starts.'),
  ...bearing,
});

/** A file and its cases may each give a part of him. */
export const IntruderPartSchema = object({
  id,
  at: optional(PointSchema, 'Where he starts.'),
  ...bearing,
});

/** A level's guard, with only the fields that `world.addGuard` takes. */
const NewGuardSchema = object({
  ...Type.Pick(GuardSchema, [...NEW_GUARD_FIELDS]).properties,
  traits: optional(listOf(nameOf('trait')), 'Traits added to the archetype.'),
});

export const ScriptEntrySchema = object({
  time: required(NotNegative, "Seconds from the start. It applies before that tick's perception."),
  sound: optional(nameOf('sound'), 'Makes this sound at `at`.'),
  at: optional(PointSchema, 'Where the sound is made, or where the deed or the event is aimed.'),
  by: optional(Id, 'The intruder who made the sound.'),
  intruder: optional(Id, 'Who moves, changes or does the deed.'),
  moveTo: optional(PointSchema, 'He walks there round walls, with the footsteps of his gait.'),
  via: optional(listOf(PointSchema), 'Points that he passes on the way.'),
  straight: optional(Flag, 'True goes through air and walls, for drops and climbs.'),
  gait: optional(choice(GAITS), 'The gait that he takes up as he sets out.'),
  speed: optional(Positive, "Metres a second, in place of his gait's."),
  set: optional(
    object({
      at: optional(PointSchema, 'He is put there without a sound.'),
      facing: optional(AnyNumber, 'The way that a guard then faces.'),
      ...bearing,
    }),
    'Changes an intruder, or places a guard.',
  ),
  does: optional(nameOf('deed'), 'A deed of the pack. With no `intruder`, nobody is behind it.'),
  target: optional(Id, 'The guard, body or light that the deed is done to.'),
  facts: optional(FactsSchema, 'Facts to set.'),
  in: optional(Id, 'The zone or region to set the facts in. By default, the whole level.'),
  alert: optional(Id, 'A zone to put on alert, with no sound and no reinforcements.'),
  door: optional(Id, 'A door to open or close.'),
  open: optional(Flag, 'Whether the door is then open.'),
  light: optional(Id, 'A light to light or put out.'),
  lit: optional(Flag, 'Whether the light then burns.'),
  nextPhase: optional(Type.Literal(true), 'Starts a new phase of the mission.'),
  addIntruder: optional(IntruderSchema, 'Someone who comes in now.'),
  removeIntruder: optional(Id, 'An intruder who leaves now.'),
  addGuard: optional(NewGuardSchema, 'A guard who comes in now.'),
  removeGuard: optional(Id, 'A guard who leaves now.'),
  guard: optional(Id, 'Who is placed or is sent the event.'),
  send: optional(nameOf('event'), "An event for the guard's chart."),
  answer: optional(
    Type.Integer({ minimum: 0 }),
    'An order to end, when the script moves the guards.',
  ),
  outcome: optional(choice(['arrived', 'failed']), 'How the order ended.'),
});

export type ScriptEntry = Static<typeof ScriptEntrySchema> & { source?: Source };
