import Type, { type Static } from 'typebox';
import {
  choice,
  fileFields,
  mapOf,
  nameOf,
  object,
  oneOrMany,
  optional,
  Positive,
  required,
  Text,
} from '../../model/written/parts.ts';

/** What something on a map can become. */
export const ROLES = [
  'wall',
  'guard',
  'route',
  'zone',
  'region',
  'floor',
  'stair',
  'door',
  'light',
  'device',
  'post',
  'exit',
  'hidingPlace',
  'body',
  'start',
  'goal',
  'ignore',
] as const;
export type Role = (typeof ROLES)[number];

const RuleSchema = Type.Unsafe<Role | { as: Role; [property: string]: unknown }>({
  anyOf: [
    choice(ROLES),
    Type.Object({ as: required(choice(ROLES), 'What it becomes. Other keys are its properties.') }),
  ],
});

export const MappingSchema = object(
  {
    ...fileFields,
    pixelsPerMetre: optional(Positive, 'By default a tile is one metre wide.'),
    walls: optional(
      oneOrMany(Text),
      'The layers that are walls. `layer:name` takes one IntGrid value or class of tile.',
    ),
    guards: optional(mapOf(nameOf('archetype')), 'The archetype for each name or class of object.'),
    objects: optional(
      mapOf(RuleSchema),
      'What each object, layer or kind of tile becomes, by name.',
    ),
    properties: optional(
      mapOf(Text),
      'For each of your property names, the one that it stands for.',
    ),
    world: optional(Text, 'The LDtk world to import. By default, the first.'),
    level: optional(Text, 'The one LDtk level to import. By default, all at one depth.'),
    depth: optional(Type.Integer(), 'The LDtk depth to import. By default, the nearest to 0.'),
    storeyHeight: optional(Positive, 'Stacks all LDtk depths as floors, so many metres apart.'),
  },
  { title: 'Pengawal map mapping' },
);

/** How a map's own names are to be read. */
export type Mapping = Static<typeof MappingSchema>;
