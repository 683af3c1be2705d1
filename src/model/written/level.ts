import Type, { type Static } from 'typebox';
import {
  AnyNumber,
  choice,
  FactsSchema,
  Flag,
  fileFields,
  Id,
  listOf,
  MatchSchema,
  mapOf,
  NotNegative,
  nameOf,
  object,
  oneOrMany,
  optional,
  PointSchema,
  Positive,
  RectSchema,
  required,
  Text,
} from './parts.ts';

const id = required(Id, 'The name that scripts, events and the game know it by.');
const optionalId = optional(
  Id,
  'The name that scripts and the game know it by. Numbered if left out.',
);
const at = required(PointSchema, 'Where it is.');

const outline = {
  rect: optional(RectSchema, 'Its outline as two opposite corners. Give this or `points`.'),
  points: optional(
    listOf(PointSchema, { minItems: 3 }),
    'Its outline as a polygon. Give this or `rect`.',
  ),
};

const area = {
  ...outline,
  facts: optional(FactsSchema, 'Facts that hold inside it.'),
  heights: optional(
    Type.Tuple([AnyNumber, AnyNumber]),
    'The lowest and highest feet that it holds. All heights by default.',
  ),
};

const barrier = {
  base: optional(AnyNumber, 'The height of its foot. Default 0.'),
  height: optional(Positive, 'Metres above its base. By default nothing passes over or under it.'),
  blocks: optional(
    object({
      sight: optional(Flag, 'False for a grille or a window.'),
      sound: optional(Flag, 'False if sound passes freely, even for guards whom walls muffle.'),
      walking: optional(Flag, 'False for a curtain or smoke.'),
    }),
    'What it stops. Each is true unless set to false.',
  ),
};

const WaypointSchema = Type.Union([
  PointSchema,
  object({
    at,
    pause: optional(NotNegative, 'Seconds that he stays. Default 0.'),
    facing: optional(AnyNumber, 'The way he looks during the pause, in degrees.'),
  }),
]);

const RouteSchema = listOf(WaypointSchema);
export type WrittenRoute = Static<typeof RouteSchema>;

const traits = optional(oneOrMany(nameOf('trait')), 'Traits added to the archetype.');

export const ReinforcementSchema = object({
  archetype: required(nameOf('archetype'), 'Who comes.'),
  count: optional(Type.Integer({ minimum: 0, maximum: 1000 }), 'How many come. Default 1.'),
  traits,
  route: optional(RouteSchema, 'The loop that they walk once they are calm.'),
});
export type WrittenReinforcement = Static<typeof ReinforcementSchema>;

export const GuardSchema = object({
  id,
  archetype: required(nameOf('archetype'), "One of the pack's archetypes."),
  at: required(PointSchema, 'His post, where he starts.'),
  facing: optional(AnyNumber, 'Degrees: 0 is +x and 90 is +y. Default 0.'),
  route: optional(RouteSchema, 'A loop that starts at its first point.'),
  routes: optional(
    listOf(
      object({
        when: required(MatchSchema, 'Facts at his post, such as `shift`.'),
        route: required(RouteSchema, 'The loop that he walks meanwhile.'),
      }),
    ),
    'The first of these whose facts hold replaces `route`.',
  ),
  wander: optional(NotNegative, 'How far he strolls from his post when he has no route.'),
  partner: optional(Id, "Another guard's id. Naming it on one side is enough."),
  checksOn: optional(oneOrMany(Id), 'Guards whose posts he visits or relieves.'),
  named: optional(Flag, 'True if he never respawns.'),
  traits,
  numbers: optional(mapOf(AnyNumber, 'number'), "Replace his archetype's numbers."),
  when: optional(MatchSchema, 'He serves only while these facts hold at his post.'),
  cover: optional(nameOf('cover'), 'A cover that an intruder can take from him once he is down.'),
});
export type WrittenGuard = Static<typeof GuardSchema>;

export const LevelSchema = object(
  {
    ...fileFields,
    id: optional(Id, "Saves belong to it. By default, the file's name."),
    name: optional(Text, 'A title for people.'),
    pack: optional(
      Id,
      "The pack that `check` holds it against: a shipped pack's name, or a path from this file.",
    ),
    bounds: required(
      RectSchema,
      'The edge of the level. All ground inside is walkable by default.',
    ),
    yDown: optional(Flag, 'True if the inspector should draw y downwards, as map editors do.'),
    facts: optional(FactsSchema, 'Facts that hold everywhere.'),
    zones: optional(
      listOf(object({ id, ...area })),
      'The units of alerts, signals, cover and respawn. A level with none is one zone, `level`.',
    ),
    regions: optional(
      listOf(object({ id: optionalId, ...area })),
      "Areas whose facts win over their zone's. Where they overlap, the later wins.",
    ),
    walls: optional(
      listOf(
        object({
          rect: optional(RectSchema, 'A solid block. Give this or `points`.'),
          points: optional(
            listOf(PointSchema, { minItems: 2 }),
            'A thin, open line. Give this or `rect`.',
          ),
          solid: optional(Flag, 'True closes `points` and fills them in. False hollows a `rect`.'),
          ...barrier,
        }),
      ),
      'What stops sight and walking.',
    ),
    floors: optional(
      listOf(
        object({ id: optionalId, ...outline, height: required(AnyNumber, 'Of its surface.') }),
      ),
      'Walkable slabs, such as roofs and galleries. They block sight from above and below.',
    ),
    stairs: optional(
      listOf(
        object({
          id: optionalId,
          from: required(PointSchema, 'The middle of one end, with its height.'),
          to: required(PointSchema, 'The middle of the other end, with its height.'),
          width: optional(Positive, 'Metres. Default 1.5.'),
        }),
      ),
      'Straight flights between two heights.',
    ),
    doors: optional(
      listOf(
        object({
          id,
          points: required(Type.Tuple([PointSchema, PointSchema]), 'Its two ends.'),
          open: optional(Flag, 'Whether it starts open. Default false.'),
          ...barrier,
        }),
      ),
      'Walls that can be opened and closed.',
    ),
    lights: optional(
      listOf(
        object({
          id: optionalId,
          at,
          radius: required(Positive, 'How far it makes the fact `lit` true, walls allowing.'),
          lit: optional(Flag, 'Whether it starts burning. Default true.'),
          staysOut: optional(Flag, 'True if nobody relights it.'),
        }),
      ),
      'Lamps, torches and fires.',
    ),
    devices: optional(
      listOf(object({ id, kind: required(nameOf('device'), "One of the pack's devices."), at })),
      'What guards signal with.',
    ),
    posts: optional(
      listOf(
        object({
          id,
          at,
          sends: optional(
            oneOrMany(ReinforcementSchema),
            "Who comes. By default, the pack's reinforcements.",
          ),
        }),
      ),
      'Where runners go and reinforcements come from.',
    ),
    exits: optional(listOf(object({ id: optionalId, at })), 'Where those who flee make for.'),
    hidingPlaces: optional(
      listOf(
        object({
          id: optionalId,
          at,
          radius: optional(Positive, 'Metres. Default 1.'),
          quality: optional(
            Type.Number({ minimum: 0, maximum: 1 }),
            'How well it hides someone, from 0 to 1. Searchers try the best first. Default 1.',
          ),
        }),
      ),
      'Places that searchers share out.',
    ),
    bodies: optional(
      listOf(
        object({
          id,
          at,
          state: optional(choice(['dead', 'unconscious']), 'Default `dead`.'),
          hidden: optional(Flag, 'True if only a search finds it.'),
        }),
      ),
      'Bodies that lie there from the start.',
    ),
    shifts: optional(
      listOf(object({ id, lasts: required(Positive, 'Seconds.') })),
      'They follow one another for ever, and set the fact `shift`.',
    ),
    guards: optional(listOf(GuardSchema), 'Everyone who is there from the start.'),
    start: optional(PointSchema, 'Where a player sets out.'),
    goal: optional(PointSchema, 'What a player is after.'),
  },
  { title: 'Pengawal level' },
);
export type WrittenLevel = Static<typeof LevelSchema>;
