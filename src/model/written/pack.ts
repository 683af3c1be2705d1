import Type, { type Static, type TObject, type TProperties, type TUnsafe } from 'typebox';
import { GAITS } from '../basics.ts';
import { DEED_EFFECTS, TALLIES } from '../pack.ts';
import { Beats, Figure, Quantity } from './amounts.ts';
import { PackModifierSchema } from './archetype.ts';
import { ReinforcementSchema } from './level.ts';
import {
  AnyNumber,
  choice,
  FactValueSchema,
  Flag,
  fileFields,
  Id,
  joining,
  listOf,
  MatchSchema,
  mapOf,
  merging,
  type NameKind,
  NotNegative,
  nameOf,
  object,
  oneOrMany,
  optional,
  own,
  Positive,
  required,
  Text,
} from './parts.ts';

const description = optional(Text, 'What it is, or why its figures are what they are.');
const event = nameOf('event');
const sound = nameOf('sound');
const Interval = Type.Union([Positive, Beats]);

/** Rules by name. A pack that extends another changes them field by field. */
function rules<Fields extends TProperties>(
  fields: Fields,
  kind?: NameKind,
): TUnsafe<Record<string, Static<TObject<Fields>>>> {
  return merging(mapOf(merging(object(fields)), kind));
}

const GaitSchema = merging(
  object({
    speed: optional(Positive, 'Metres a second.'),
    sound: optional(sound, 'The sound of each footstep. Left out, there is none.'),
    every: optional(Interval, 'Seconds between footsteps. Default 0.5.'),
    breaksCover: optional(Flag, 'True if moving like this ends a cover.'),
  }),
);

const factFields = {
  description,
  values: optional(
    listOf(FactValueSchema, { minItems: 1 }),
    'What it can be. By default, false or true.',
  ),
  default: optional(
    FactValueSchema,
    'Its value where a level sets none: false, or null if it lists `values`.',
  ),
};

const soundFields = {
  description,
  radius: required(NotNegative, 'Metres that it carries, before modifiers.'),
  sends: optional(event, "The event that a hearer's chart gets."),
  close: optional(
    object({
      within: required(Figure, 'A share of the radius, such as 33%.'),
      sends: required(event, 'The event for those so near.'),
    }),
    'Another event for hearers who are close.',
  ),
  sendsIfSeen: optional(event, 'The event for a hearer who sees where it is made.'),
};

const deedFields = {
  description,
  inflicts: optional(event, "The event that the target's chart gets."),
  sends: optional(event, 'The event for guards who see it done.'),
  sound: optional(sound, 'Made where the intruder stands.'),
  impact: optional(sound, 'Made where it lands.'),
  leaves: optional(nameOf('thing'), 'Left where it lands.'),
  flies: optional(
    object({
      as: required(nameOf('thing'), 'What guards may see in the air.'),
      speed: required(Positive, 'Metres a second.'),
    }),
    'It flies to its mark, and acts on arrival.',
  ),
  breaksCover: optional(Flag, 'True if it ends a cover, seen or not.'),
  accident: optional(Flag, 'True if nobody takes the death or the body for foul play.'),
  effect: optional(
    choice(Object.keys(DEED_EFFECTS) as (keyof typeof DEED_EFFECTS)[]),
    Object.entries(DEED_EFFECTS)
      .map(([name, does]) => `\`${name}\`: ${does}`)
      .join(' '),
  ),
  hauling: optional(
    object({
      gait: required(choice(GAITS), 'The gait that he is held to.'),
      sound: optional(sound, 'Made in place of his footsteps.'),
    }),
    'Of `haul`: how he moves meanwhile.',
  ),
  commitment: optional(
    object({
      gait: required(choice(GAITS), 'The gait that he must keep.'),
      within: required(Quantity, 'Seconds allowed.'),
      missSound: optional(sound, 'Made if he drops and misses.'),
    }),
    'Of `commit`: what he has committed to.',
  ),
};

const thingFields = {
  description,
  sends: optional(event, 'The event for a guard who notices it.'),
  sensedBy: optional(nameOf('sense'), 'The sense that finds it. Default `sight`.'),
  lasts: optional(Quantity, 'Seconds until it is gone. Left out, it stays.'),
  trail: optional(
    object({
      every: required(Positive, 'Metres between two of them.'),
      when: optional(MatchSchema, 'Facts of the ground that takes them.'),
    }),
    'Intruders leave these behind as they move.',
  ),
};

const deviceFields = {
  description,
  sound: optional(sound, 'Made when it is used.'),
  relay: optional(
    object({
      range: required(Positive, 'How far its signal shows, in metres.'),
      manned: required(NotNegative, 'How near a device a guard must be to get the signal.'),
    }),
    'Its signal passes by line of sight to other devices of its kind.',
  ),
};

const CoverSchema = object({
  roles: optional(
    rules(
      {
        description,
        validWhen: optional(MatchSchema, 'Facts where it passes. By default, anywhere.'),
      },
      'cover',
    ),
    'The covers that an intruder can take.',
  ),
  excuses: optional(oneOrMany(sound), 'Sounds that a fooled guard thinks nothing of.'),
  burnsZone: optional(Flag, 'True if a broken cover is lost in that zone until the phase changes.'),
  doubt: optional(
    merging(
      object({
        rate: required(Figure, 'How fast it fills meters, as a share of their speed.'),
        idleFor: required(Quantity, 'Seconds of standing in view that look odd.'),
        idleOkWhen: optional(MatchSchema, 'Facts where standing about is natural.'),
        awayFor: required(Quantity, 'Seconds away after which coming back looks odd.'),
        returnsWithin: required(
          NotNegative,
          'Metres from the old place that count as coming back.',
        ),
      }),
    ),
    'Odd behaviour under cover, which feeds meters as `doubt`.',
  ),
});

const AlarmSchema = object({
  scope: optional(choice(['zone', 'mission']), 'What an alarm covers. Default `zone`.'),
  lasts: optional(Quantity, 'Seconds. Left out, it never ends.'),
  reinforcements: optional(
    oneOrMany(ReinforcementSchema),
    'Who comes from a post that does not say.',
  ),
  spacing: optional(Quantity, 'Seconds between two men from one post. Default 1.'),
  cooldown: optional(Quantity, 'Seconds before a post answers another call. Default 0.'),
  reinforcementsStay: optional(Flag, 'True if they stay on once they are calm.'),
});

const LedgerSchema = object({
  entries: optional(
    rules({
      description,
      counts: required(oneOrMany(choice(TALLIES)), 'What adds to it.'),
      of: optional(oneOrMany(nameOf('archetype')), 'Only these archetypes count.'),
      except: optional(oneOrMany(nameOf('archetype')), 'These archetypes do not count.'),
      weight: optional(AnyNumber, 'What each adds to the score. Default 1.'),
    }),
    'What is counted.',
  ),
  ratings: optional(
    listOf(
      object({
        name: required(Id, 'The word for such a score.'),
        upTo: optional(AnyNumber, 'The highest score that earns it. Leave it out of the last.'),
      }),
    ),
    'From best to worst.',
  ),
  badges: optional(
    rules({ description, without: required(oneOrMany(Id), 'Entries that must all be 0.') }),
    'Each is held until one of its entries is counted.',
  ),
});

export const PackSchema = merging(
  object(
    {
      ...fileFields,
      name: optional(own(Text), "A title for people. The pack's id is its folder's name."),
      extends: optional(
        own(Id),
        "The pack that it starts from: a shipped pack's name, or a path from this file.",
      ),
      vocabulary: optional(
        own(Id),
        'A module, by its path from this file, that exports actions, conditions and senses.',
      ),
      beat: optional(Positive, 'Seconds in a beat, for times written as `5 beats`. Default 1.'),
      facts: optional(rules(factFields, 'fact'), 'What levels and the game can say about a place.'),
      events: optional(
        merging(mapOf(Text)),
        'Events that only the game or custom code sends to charts, each with what it means.',
      ),
      gaits: optional(
        merging(
          object({
            crouch: optional(GaitSchema, 'By default 0.8 m/s and silent.'),
            walk: optional(GaitSchema, 'By default 1.4 m/s and silent.'),
            run: optional(GaitSchema, 'By default 4.5 m/s and silent.'),
          }),
        ),
        'How people move.',
      ),
      sounds: optional(rules(soundFields, 'sound'), 'What can be heard.'),
      deeds: optional(
        rules(deedFields, 'deed'),
        'What an intruder can do. `kill`, `knock-out` and `remove` are always there.',
      ),
      things: optional(
        rules(thingFields, 'thing'),
        'What each guard notices once. The engine makes `body`, `accident-body` and `doused-light`.',
      ),
      devices: optional(rules(deviceFields, 'device'), 'Kinds of signal device.'),
      modifiers: optional(
        joining(oneOrMany(PackModifierSchema)),
        'They apply to every archetype, before its own.',
      ),
      cover: optional(merging(CoverSchema), 'Disguises and social cover.'),
      alarm: optional(merging(AlarmSchema), 'What a signal sets off.'),
      hidesIn: optional(MatchSchema, 'Regions whose facts match are hiding places too.'),
      restockAfter: optional(
        Quantity,
        'Seconds that a zone must be free of intruders to be restocked. Left out, it never is.',
      ),
      ledger: optional(merging(LedgerSchema), "The record of the player's conduct."),
    },
    { title: 'Pengawal pack' },
  ),
);
export type WrittenPack = Static<typeof PackSchema>;
