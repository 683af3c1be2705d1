import { IGNORE, type Meter, type Modifier, type Trait } from '../../model/archetype.ts';
import type { WrittenMeter, WrittenModifier, WrittenTrait } from '../../model/written/archetype.ts';
import { mapValues, toList } from '../../model/written/conveniences.ts';
import { fieldOf, keyPositionOf, keysOf } from '../text/position.ts';
import { compileArguments } from './arguments.ts';
import {
  amountIn,
  isPercentage,
  matchOf,
  noteSent,
  type PackName,
  refer,
  type Scope,
  toAmount,
  toNumber,
} from './scope.ts';

/** What traits and archetypes have in common. Senses have only the arguments that were written. */
export function compileTrait(scope: Scope, written: WrittenTrait): Trait {
  return {
    description: written.description,
    numbers: mapValues(written.numbers, (figure) => toNumber(scope, figure)),
    modifiers: toList(written.modifiers).map((modifier) => compileModifier(scope, modifier)),
    senses: mapValues(written.senses, (args, name) => {
      refer(scope, 'sense', { value: name, at: keyPositionOf(written.senses ?? {}, name) });
      const entry = scope.vocabulary.sense.get(name);
      return entry ? compileArguments(scope, entry, args) : {};
    }),
    meters: mapValues(written.meters, (meter) => compileMeter(scope, meter)),
    reactions: compileEventTable(scope, 'sound, thing or deed', written.reactions),
    suffers: compileEventTable(scope, 'deed', written.suffers),
    light: amountIn(scope, written, 'light'),
    labels: toList(written.labels),
  };
}

export function compileModifier(scope: Scope, written: WrittenModifier): Modifier {
  const { name, when, whenGuard, set, change, carry, carryOf } = written;
  for (const { value, at } of [...keysOf(set), ...keysOf(change)]) {
    scope.needs.push({ kind: 'modified number', name: value, at });
  }
  for (const sound of keysOf(carryOf)) refer(scope, 'sound', sound);
  const toNumbers = (
    figures: Record<string, number | string> | undefined,
  ): Record<string, number> => mapValues(figures, (figure) => toNumber(scope, figure));
  const changes = Object.entries(change ?? {});
  return {
    name,
    when: matchOf(scope, when, 'intruder'),
    whenGuard: matchOf(scope, whenGuard, 'guard'),
    set: toNumbers(set),
    add: toNumbers(Object.fromEntries(changes.filter(([, figure]) => !isPercentage(figure)))),
    share: toNumbers(Object.fromEntries(changes.filter(([, figure]) => isPercentage(figure)))),
    carry: toNumber(scope, carry),
    carryOf: carryOf && toNumbers(carryOf),
  };
}

function compileMeter(scope: Scope, written: WrittenMeter): Meter {
  noteSent(scope, written, 'sends');
  scope.feeds.push(...keysOf(written.fills));
  return {
    fills: mapValues(written.fills, (_, feed) => toAmount(scope, fieldOf(written.fills, feed))),
    sends: written.sends,
    while: matchOf(scope, written.while, 'guard'),
    sendsWhen: matchOf(scope, written.sendsWhen, 'intruder'),
    holds: amountIn(scope, written, 'holds') ?? 1,
    shared: written.shared ?? false,
  };
}

function compileEventTable(
  scope: Scope,
  kind: PackName,
  table: Record<string, string> = {},
): Record<string, string> {
  for (const key of keysOf(table)) {
    refer(scope, kind, key);
    if (table[key.value] !== IGNORE) noteSent(scope, table, key.value);
  }
  return { ...table };
}
