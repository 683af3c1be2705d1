import Type, { type Static } from 'typebox';
import type { NewIntruder } from '../../inputs.ts';
import { LevelSchema } from '../level.ts';
import { choice, fileFields, Id, listOf, object, optional, required, Text } from '../parts.ts';
import { type Expectation, ExpectationSchema } from './expect.ts';
import { IntruderPartSchema, type ScriptEntry, ScriptEntrySchema } from './script.ts';

/** Seconds. A day of game time is far more than any test needs, and still ends. */
const LONGEST_SCENARIO = 86_400;

/** A file and its cases may each give some of a level's keys. */
const LevelPart = Type.Union([
  Id,
  object({ ...LevelSchema.properties, bounds: Type.Optional(LevelSchema.properties.bounds) }),
]);

const shared = {
  level: optional(LevelPart, 'A path from this file, or the level written in place.'),
  seed: optional(Type.Integer(), 'Decides every random choice. Default 1.'),
  duration: optional(
    Type.Number({ exclusiveMinimum: 0, maximum: LONGEST_SCENARIO }),
    'Seconds of game time to play.',
  ),
  intruders: optional(listOf(IntruderPartSchema), 'Who is there from the start.'),
  script: optional(listOf(ScriptEntrySchema), 'What is done to the world, and when.'),
  expect: optional(listOf(ExpectationSchema), 'What `pengawal test` checks.'),
};

const CaseSchema = object({
  name: required(Text, 'What sets this case apart.'),
  description: fileFields.description,
  ...shared,
});
export type WrittenCase = Static<typeof CaseSchema>;

export const ScenarioSchema = object(
  {
    ...fileFields,
    name: optional(Text, "What it shows. By default, the file's name."),
    pack: required(Id, "A shipped pack's name, or a path from this file."),
    ...shared,
    movement: optional(choice(['game']), '`game` leaves it to the script to move the guards.'),
    cases: optional(
      listOf(CaseSchema, { maxItems: 1000 }),
      'Each is played on its own, with the rest of the file as its defaults.',
    ),
  },
  { title: 'Pengawal scenario' },
);
export type WrittenScenario = Static<typeof ScenarioSchema>;

/** One run: a scenario, or one case of it, with every default filled in. */
export interface Scenario {
  name: string;
  case?: string;
  description?: string;
  seed: number;
  duration: number;
  movement?: 'game';
  intruders: readonly NewIntruder[];
  script: readonly ScriptEntry[];
  expect: readonly Expectation[];
}
