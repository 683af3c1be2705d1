import type { Static } from 'typebox';
import { NumberArgument } from '../../model/written/amounts.ts';
import { ArchetypeSchema, BandsSchema, TraitSchema } from '../../model/written/archetype.ts';
import { ChartSchema } from '../../model/written/chart.ts';
import { LevelSchema } from '../../model/written/level.ts';
import { PackSchema } from '../../model/written/pack.ts';
import { Flag, MatchSchema, Scalar, Text } from '../../model/written/parts.ts';
import { ExpectationSchema } from '../../model/written/scenario/expect.ts';
import { ScenarioSchema } from '../../model/written/scenario/scenario.ts';
import { ScriptEntrySchema } from '../../model/written/scenario/script.ts';
import { TreeSchema } from '../../model/written/tree.ts';
import { MappingSchema } from '../maps/mapping.ts';

/** Every schema that something written is held to: files, a bench's entries, and arguments. */
export const SHAPES = {
  pack: PackSchema,
  archetype: ArchetypeSchema,
  trait: TraitSchema,
  chart: ChartSchema,
  tree: TreeSchema,
  level: LevelSchema,
  scenario: ScenarioSchema,
  mapping: MappingSchema,

  scriptEntry: ScriptEntrySchema,
  expectation: ExpectationSchema,

  number: NumberArgument,
  flag: Flag,
  text: Text,
  scalar: Scalar,
  match: MatchSchema,
  bands: BandsSchema,
} as const;

export type Shape = keyof typeof SHAPES;

export type Written<Name extends Shape> = Static<(typeof SHAPES)[Name]>;
