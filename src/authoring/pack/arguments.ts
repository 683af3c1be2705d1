import Type from 'typebox';
import { type Arguments, GAITS, isReference } from '../../model/basics.ts';
import type { FactValue } from '../../model/facts.ts';
import { type Band, type Declaration, type Parameter, PLACES } from '../../model/vocabulary.ts';
import { NumberArgument, Reference } from '../../model/written/amounts.ts';
import { BandsSchema } from '../../model/written/archetype.ts';
import { checkFactValue } from '../../model/written/fact-rules.ts';
import { Flag, MatchSchema, Scalar, Text } from '../../model/written/parts.ts';
import {
  keyPositionOf,
  type Located,
  type Position,
  positionOf,
  writtenKeys,
} from '../text/position.ts';
import { nearest, quote, suggest } from '../text/suggest.ts';
import { validate } from '../text/validate.ts';
import { amountIn, isPercentage, matchOf, refer, type Scope, toAmount } from './scope.ts';

const SHAPES: Partial<Record<Parameter['type'], object>> = {
  number: NumberArgument,
  boolean: Flag,
  match: MatchSchema,
  bands: BandsSchema,
  value: Type.Union([Scalar, Reference]),
};

export function schemaOfParameter({ type }: Parameter): object {
  return SHAPES[type] ?? Text;
}

/** Such as `moveTo(place, gait?, within?)`. */
export function signatureOf({ name, params }: Declaration): string {
  const names = Object.entries(params).map(([key, param]) => (isRequired(param) ? key : `${key}?`));
  return `${name}(${names.join(', ')})`;
}

function isRequired(param: Parameter): boolean {
  return !param.optional && param.default === undefined;
}

/** The arguments that were written, in a list or by name. A faulty one is there as `undefined`. */
export function compileArguments(scope: Scope, entry: Declaration, written: object): Arguments {
  const names = Object.keys(entry.params);
  const inOrder = Array.isArray(written);
  const args: Arguments = {};
  const keys: Record<string, string> = {};
  for (const key of writtenKeys(written)) {
    const name = (inOrder ? names[Number(key)] : key) ?? '';
    const param = entry.params[name];
    const value = Reflect.get(written, key);
    if (param) {
      keys[name] = key;
      // In a list, null holds the place of an argument that is left out.
      if (value === null && param.type !== 'value' && !isRequired(param)) continue;
      const at = positionOf(written, key);
      args[name] =
        value === undefined ? undefined : toArgument(scope, param, { value, at }, quote(name));
    } else if (inOrder) {
      scope.faults.error(positionOf(written, key), `Too many arguments for ${signatureOf(entry)}.`);
    } else {
      scope.faults.error(
        keyPositionOf(written, key),
        `${signatureOf(entry)} has no parameter ${quote(key)}.`,
        suggest(key, names),
      );
      const meant = nearest(key, names);
      if (meant) args[meant] ??= undefined;
    }
  }
  // An entry that takes a fact and a value compares or sets the one with the other.
  const [fact, value] = ['fact', 'value'].map(
    (type) => names.find((name) => entry.params[name]?.type === type) ?? '',
  ) as [string, string];
  if (args[fact] !== undefined && args[value] !== undefined && !isReference(args[value])) {
    const spot = { in: written, key: keys[value] ?? '' };
    checkFactValue(spot, String(args[fact]), args[value] as FactValue, scope.facts, scope.report);
  }
  return args;
}

/** Fills in defaults, and reports what is still missing. */
export function completeArguments(
  scope: Scope,
  entry: Declaration,
  given: Arguments,
  at: Position,
): Arguments {
  const args: Arguments = {};
  for (const [name, param] of Object.entries(entry.params)) {
    args[name] = name in given ? given[name] : param.default;
    if (!(name in given) && isRequired(param)) {
      scope.faults.error(
        at,
        `${signatureOf(entry)} needs ${quote(name)}.`,
        `${name}: ${param.description}`,
      );
    }
    if (!(name in given) && param.type === 'event' && param.default) {
      scope.sent.push({ value: String(param.default), at });
    }
    if (!(name in given) && param.type === 'bands') {
      for (const band of (param.default ?? []) as Band[]) scope.bands.add(band.name);
    }
  }
  return args;
}

function toArgument(
  scope: Scope,
  param: Parameter,
  written: Located<unknown>,
  subject: string,
): unknown {
  const { faults } = scope;
  const { at } = written;
  switch (param.type) {
    case 'number': {
      const value = validate(written, 'number', faults, subject);
      return value === undefined ? undefined : toAmount(scope, { value, at }, true);
    }
    case 'boolean':
      return validate(written, 'flag', faults, subject);
    case 'match':
      return matchOf(scope, validate(written, 'match', faults, subject), 'any');
    case 'bands':
      return toBands(scope, written, subject);
    case 'value':
      return isReference(written.value) || /^\$[a-z_]\w*$/i.test(String(written.value))
        ? toArgument(scope, { ...param, type: 'number' }, written, subject)
        : validate(written, 'scalar', faults, subject);
    default: {
      const value = validate(written, 'text', faults, subject);
      if (value !== undefined) checkWord(scope, param, { value, at }, subject);
      return value;
    }
  }
}

export function choicesOf({ type, choices }: Parameter): readonly string[] | undefined {
  if (choices) return choices;
  if (type === 'place') return PLACES;
  return type === 'gait' ? GAITS : undefined;
}

function checkWord(scope: Scope, param: Parameter, word: Located<string>, subject: string): void {
  const { type } = param;
  const { value: name, at } = word;
  const choices = choicesOf(param);
  if (choices) {
    scope.faults.known(at, type === 'text' ? `value of ${subject}` : type, name, choices);
  }
  if (type === 'sound' || type === 'thing' || type === 'fact') refer(scope, type, word);
  else if (type === 'event') scope.sent.push(word);
  else if (type === 'meter') scope.needs.push({ kind: 'meter', name, at });
  else if (type === 'delay') scope.needs.push({ kind: 'timer', name, at });
}

function toBands(scope: Scope, written: Located<unknown>, subject: string): Band[] | undefined {
  const bands = validate(written, 'bands', scope.faults, subject);
  return bands?.map((band, index) => {
    const { name, upTo, misses } = band;
    if (!writtenKeys(band).includes('upTo') && index < bands.length - 1) {
      scope.faults.error(positionOf(band), 'Only the last band can leave out "upTo".');
    }
    scope.bands.add(name);
    return {
      name,
      [isPercentage(upTo) ? 'share' : 'upTo']: amountIn(scope, band, 'upTo'),
      misses: matchOf(scope, misses, 'intruder'),
    };
  });
}
