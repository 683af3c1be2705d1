import Type, { type Static } from 'typebox';
import { AmountSchema, NamedNumber, Percentage, Share, SignedFigure } from './amounts.ts';
import {
  choice,
  FactsSchema,
  Flag,
  fileFields,
  Id,
  joining,
  listOf,
  MatchSchema,
  mapOf,
  merging,
  nameOf,
  object,
  oneOrMany,
  optional,
  own,
  Positive,
  required,
  Text,
} from './parts.ts';

const modifierFields = {
  name: required(
    Id,
    'How explanations speak of it. It replaces an inherited one of the same name.',
  ),
  description: optional(Text, 'Why it is there.'),
  when: optional(
    MatchSchema,
    'Facts where the intruder, thing or sound is. For a chart or a tree, those at his post.',
  ),
  whenGuard: optional(
    MatchSchema,
    "Facts at the guard's post, his `awareness`, and tags that name a fact.",
  ),
  set: optional(mapOf(SignedFigure, 'number'), 'Numbers to replace.'),
  change: optional(
    mapOf(SignedFigure, 'number'),
    'Numbers to change. Percentages are summed and applied first, then plain numbers are added.',
  ),
};

export const PackModifierSchema = object({
  ...modifierFields,
  carry: optional(Share, 'A change to the radius of every sound, such as -20%.'),
  carryOf: optional(mapOf(Share, 'sound'), 'Replaces `carry` for these sounds.'),
});
export type WrittenModifier = Static<typeof PackModifierSchema>;

const packOnly = { hint: "Only the pack's own modifiers change how far sounds carry." };
const ModifierSchema = object(modifierFields, { mistakes: { carry: packOnly, carryOf: packOnly } });

const MeterSchema = object({
  description: optional(Text, 'What it stands for.'),
  fills: required(
    mapOf(AmountSchema),
    'Seconds to fill, by what is sensed: a sense, one of its bands, `footsteps` or `doubt`.',
  ),
  sends: required(nameOf('event'), 'The event that his chart gets when it is full.'),
  while: optional(
    MatchSchema,
    'Facts at his post, his `awareness`, and tags that name a fact. It is empty unless they hold.',
  ),
  sendsWhen: optional(MatchSchema, 'Facts where the intruder is. A full meter waits for them.'),
  holds: optional(AmountSchema, 'Seconds that it keeps its level with nothing sensed. Default 1.'),
  shared: optional(Flag, "True if his partner's meter of the same name fills with it."),
});
export type WrittenMeter = Static<typeof MeterSchema>;

export const BandsSchema = listOf(
  object({
    name: required(Id, 'The name that meters know it by.'),
    upTo: optional(
      Type.Union([Positive, Percentage, NamedNumber]),
      'Where it ends: metres, or a share of the range. By default, at the range.',
    ),
    misses: optional(
      MatchSchema,
      'It misses whatever is where these facts hold. Only intruders have a `gait`.',
    ),
  }),
);

const traitFields = {
  ...fileFields,
  numbers: optional(
    merging(mapOf(SignedFigure, 'number')),
    'Figures that senses, meters, charts and trees use as `$name`, and that modifiers change.',
  ),
  modifiers: optional(
    joining(oneOrMany(ModifierSchema)),
    'Changes to his numbers while facts hold.',
  ),
  senses: optional(
    merging(mapOf(merging(mapOf(Type.Unknown())), 'sense')),
    'His senses, each with its arguments.',
  ),
  meters: optional(
    merging(mapOf(merging(MeterSchema), 'meter')),
    'Each fills while an intruder is sensed, and sends an event when full.',
  ),
  reactions: optional(
    merging(mapOf(nameOf('event'))),
    'By sound, thing or deed: the event that he gets in place of its `sends`, or `ignore`.',
  ),
  suffers: optional(
    merging(mapOf(nameOf('event'), 'deed')),
    'By deed: the event that he gets as its target in place of its `inflicts`, or `ignore`.',
  ),
  light: optional(AmountSchema, 'The radius of a light that he carries.'),
  labels: optional(joining(oneOrMany(Id)), 'Words for the game to read, such as what he wears.'),
};

export const TraitSchema = merging(object(traitFields, { title: 'Pengawal trait' }));
export type WrittenTrait = Static<typeof TraitSchema>;

const MovementSchema = object({
  speeds: optional(
    merging(
      object({
        crouch: optional(AmountSchema, 'Metres a second when he crouches.'),
        walk: optional(AmountSchema, 'Metres a second when he walks.'),
        run: optional(AmountSchema, 'Metres a second when he runs.'),
      }),
    ),
    "A gait that is left out has the pack's speed.",
  ),
  turnRate: optional(AmountSchema, 'Degrees a second. Default 270.'),
  fixed: optional(Flag, 'True if he never leaves his place.'),
  keepsTo: optional(MatchSchema, 'He stays on ground whose facts match.'),
  keepsOff: optional(MatchSchema, 'He stays off ground whose facts match.'),
});

export const ArchetypeSchema = merging(
  object(
    {
      name: optional(own(Text), "A title for people. His id is the file's name."),
      extends: optional(
        own(nameOf('archetype')),
        'The archetype that he starts from. Maps merge by key, and `null` deletes.',
      ),
      abstract: optional(own(Flag), 'True if he is only there to be extended.'),
      traits: optional(joining(oneOrMany(nameOf('trait'))), 'Traits laid over what he inherits.'),
      chart: optional(nameOf('chart'), 'The statechart that decides what he believes.'),
      trees: optional(
        merging(mapOf(nameOf('tree'))),
        'For a name in `meta.tree` or a `branch`, the tree that he uses in its place.',
      ),
      ...traitFields,
      movement: optional(merging(MovementSchema), 'How and where he moves.'),
      respawns: optional(Flag, 'False if he never comes back when his zone is restocked.'),
      when: optional(MatchSchema, 'He serves only while these facts hold at his post.'),
      oversees: optional(
        oneOrMany(nameOf('archetype')),
        'Archetypes whose posts in his zone he checks on.',
      ),
      onLoss: optional(
        object({
          facts: required(FactsSchema, 'The facts to set.'),
          in: optional(
            choice(['zone', 'region']),
            'In the zone of his post (the default), or the regions round it.',
          ),
        }),
        'Facts set for good once the last of his kind there is killed or removed.',
      ),
    },
    {
      title: 'Pengawal archetype',
      mistakes: { id: { hint: "An archetype's id is its file's name." } },
    },
  ),
);
export type WrittenArchetype = Static<typeof ArchetypeSchema>;
