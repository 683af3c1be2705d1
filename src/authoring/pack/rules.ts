import type { Gait } from '../../model/basics.ts';
import { DERIVED_FACTS } from '../../model/facts.ts';
import type {
  AlarmRules,
  CoverRules,
  DeedRule,
  FactRule,
  GaitRule,
  LedgerRules,
  Pack,
  SoundRule,
  ThingRule,
} from '../../model/pack.ts';
import { mapValues, toList } from '../../model/written/conveniences.ts';
import type { WrittenPack } from '../../model/written/pack.ts';
import { toReinforcement } from '../../model/written/to-level.ts';
import type { Faults } from '../text/faults.ts';
import { itemsOf, keyPositionOf, positionOf, writtenKeys } from '../text/position.ts';
import { either, quote } from '../text/suggest.ts';
import { matchOf, noteSent, referIn, type Scope, toNumber } from './scope.ts';
import { compileModifier } from './traits.ts';

type Rule<Key extends keyof WrittenPack> = NonNullable<WrittenPack[Key]>[keyof NonNullable<
  WrittenPack[Key]
>];

export const ENGINE_DEEDS = {
  kill: 'killed',
  'knock-out': 'knockedOut',
  remove: 'removed',
} as const;

const SPEEDS: Record<Gait, number> = { crouch: 0.8, walk: 1.4, run: 4.5 };

export function compileFacts(
  { facts = {} }: WrittenPack,
  faults: Faults,
): Record<string, FactRule> {
  return mapValues(facts, (fact, name) => {
    const values = [...(fact.values ?? [false, true])];
    const fallback = fact.default ?? (fact.values ? null : false);
    if (name in DERIVED_FACTS) {
      faults.error(
        keyPositionOf(facts, name),
        `The engine works out the fact ${quote(name)}.`,
        'Choose another name.',
      );
    } else if (fallback !== null && !values.includes(fallback)) {
      const message = `The default must be one of the fact's "values": ${either(values.map(String))}.`;
      faults.error(positionOf(fact, 'default'), message);
    }
    return { description: fact.description, default: fallback, values };
  });
}

/** All of a pack that its manifest holds. */
export function compileRules(
  scope: Scope,
  written: WrittenPack,
): Omit<Pack, 'id' | 'traits' | 'archetypes'> {
  const engineDeeds = mapValues(ENGINE_DEEDS, (inflicts, name) => {
    const deed = compileDeed(scope, written.deeds?.[name] ?? {});
    return { ...deed, inflicts: deed.inflicts ?? inflicts };
  });
  return {
    name: written.name,
    description: written.description,
    beat: scope.beat,
    facts: scope.facts,
    gaits: mapValues(SPEEDS, (_, gait) => compileGait(scope, written, gait as Gait)) as Record<
      Gait,
      GaitRule
    >,
    sounds: mapValues(written.sounds, (sound) => compileSound(scope, sound)),
    deeds: { ...mapValues(written.deeds, (deed) => compileDeed(scope, deed)), ...engineDeeds },
    things: mapValues(written.things, (thing) => compileThing(scope, thing)),
    devices: mapValues(written.devices, (device) => {
      referIn(scope, 'sound', device, 'sound');
      return device;
    }),
    modifiers: toList(written.modifiers).map((modifier) => compileModifier(scope, modifier)),
    cover: compileCover(scope, written.cover),
    alarm: compileAlarm(scope, written.alarm),
    hidesIn: matchOf(scope, written.hidesIn, 'ground'),
    restockAfter: toNumber(scope, written.restockAfter),
    ledger: compileLedger(scope, written.ledger),
  };
}

function compileGait(scope: Scope, { gaits }: WrittenPack, gait: Gait): GaitRule {
  const { speed = SPEEDS[gait], sound, every = 0.5, breaksCover = false } = gaits?.[gait] ?? {};
  referIn(scope, 'sound', gaits?.[gait], 'sound');
  return { speed, sound, every: toNumber(scope, every), breaksCover };
}

function compileSound(scope: Scope, sound: Rule<'sounds'>): SoundRule {
  const { close } = sound;
  noteSent(scope, sound, 'sends', 'sendsIfSeen');
  noteSent(scope, close, 'sends');
  if (close && toNumber(scope, close.within) > 1) {
    scope.faults.error(
      positionOf(close, 'within'),
      '"within" is a share of the radius, such as 33%.',
    );
  }
  return { ...sound, close: close && { ...close, within: toNumber(scope, close.within) } };
}

function compileDeed(scope: Scope, deed: Rule<'deeds'>): DeedRule {
  const { breaksCover = false, accident = false, effect, commitment } = deed;
  noteSent(scope, deed, 'inflicts', 'sends');
  referIn(scope, 'sound', deed, 'sound', 'impact');
  referIn(scope, 'sound', deed.hauling, 'sound');
  referIn(scope, 'sound', commitment, 'missSound');
  referIn(scope, 'thing', deed, 'leaves');
  referIn(scope, 'thing', deed.flies, 'as');
  const given = writtenKeys(deed);
  for (const [field, needed] of [
    ['hauling', 'haul'],
    ['commitment', 'commit'],
  ] as const) {
    if (deed[field] && (effect ? effect !== needed : !given.includes('effect'))) {
      scope.faults.error(keyPositionOf(deed, field), `"${field}" needs "effect: ${needed}".`);
    }
  }
  if (effect === 'commit' && !given.includes('commitment')) {
    scope.faults.error(positionOf(deed, 'effect'), '"effect: commit" needs a "commitment".');
  }
  return {
    ...deed,
    breaksCover,
    accident,
    commitment: commitment && { ...commitment, within: toNumber(scope, commitment.within) },
  };
}

function compileThing(scope: Scope, thing: Rule<'things'>): ThingRule {
  const { sensedBy = 'sight', lasts, trail } = thing;
  noteSent(scope, thing, 'sends');
  referIn(scope, 'sense', thing, 'sensedBy');
  return {
    ...thing,
    sensedBy,
    lasts: toNumber(scope, lasts),
    trail: trail && { every: trail.every, when: matchOf(scope, trail.when, 'ground') },
  };
}

function compileCover(scope: Scope, cover: WrittenPack['cover'] = {}): CoverRules {
  const { doubt } = cover;
  referIn(scope, 'sound', cover, 'excuses');
  return {
    roles: mapValues(cover.roles, (role) => ({
      ...role,
      validWhen: matchOf(scope, role.validWhen, 'ground'),
    })),
    excuses: toList(cover.excuses),
    burnsZone: cover.burnsZone ?? false,
    doubt: doubt && {
      rate: toNumber(scope, doubt.rate),
      idleFor: toNumber(scope, doubt.idleFor),
      idleOkWhen: matchOf(scope, doubt.idleOkWhen, 'intruder'),
      awayFor: toNumber(scope, doubt.awayFor),
      returnsWithin: doubt.returnsWithin,
    },
  };
}

function compileAlarm(scope: Scope, alarm: WrittenPack['alarm'] = {}): AlarmRules {
  return {
    scope: alarm.scope ?? 'zone',
    lasts: toNumber(scope, alarm.lasts),
    reinforcements: toList(alarm.reinforcements).map(toReinforcement),
    spacing: toNumber(scope, alarm.spacing ?? 1),
    cooldown: toNumber(scope, alarm.cooldown ?? 0),
    reinforcementsStay: alarm.reinforcementsStay ?? false,
  };
}

function compileLedger(
  scope: Scope,
  { entries, ratings, badges }: WrittenPack['ledger'] = {},
): LedgerRules {
  return {
    entries: mapValues(entries, (entry) => {
      const { description, counts, of, except, weight = 1 } = entry;
      referIn(scope, 'archetype', entry, 'of', 'except');
      return {
        description,
        counts: toList(counts),
        of: of ? toList(of) : undefined,
        except: except ? toList(except) : undefined,
        weight,
      };
    }),
    ratings: toList(ratings),
    badges: mapValues(badges, (badge) => {
      for (const { value, at } of itemsOf(badge, 'without')) {
        scope.faults.known(at, 'ledger entry', value, writtenKeys(entries));
      }
      return { ...badge, without: toList(badge.without) };
    }),
  };
}
