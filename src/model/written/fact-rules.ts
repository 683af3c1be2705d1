import { AWARENESSES, GAITS } from '../basics.ts';
import { DERIVED_FACTS, type Facts, type FactValue } from '../facts.ts';
import type { FactRule } from '../pack.ts';
import { toList } from './conveniences.ts';
import type { WrittenMatch } from './parts.ts';

/** A value in written data, or with `isKey` the key that it is under. */
export interface Spot {
  in: object;
  key: string | number;
  isKey?: boolean;
}

/** Told of faults in written data. A file's reporter locates them, and one for code throws. */
export interface Reporter {
  fault(spot: Spot, message: string, hint?: string): void;
  unknown(spot: Spot, kind: string, name: string, known: () => readonly string[]): void;
}

export type FactRules = Readonly<Record<string, FactRule>>;

export const DERIVED_VALUES: Record<string, readonly FactValue[] | undefined> = {
  lit: [false, true],
  alert: [false, true],
  gait: GAITS,
  awareness: AWARENESSES,
};

export function checkName(
  spot: Spot,
  kind: string,
  name: string,
  known: object,
  report: Reporter,
): boolean {
  if (Object.hasOwn(known, name)) return true;
  report.unknown(spot, kind, name, () => Object.keys(known));
  return false;
}

/** Facts that are being set. */
export function checkFacts(facts: Facts | undefined, rules: FactRules, report: Reporter): void {
  if (!facts) return;
  for (const [name, value] of Object.entries(facts)) {
    const spot = { in: facts, key: name };
    if (Object.hasOwn(DERIVED_FACTS, name)) {
      report.fault(
        { ...spot, isKey: true },
        `The engine works out the fact "${name}", so it cannot be set.`,
      );
    } else if (checkName({ ...spot, isKey: true }, 'fact', name, rules, report)) {
      checkFactValue(spot, name, value, rules, report);
    }
  }
}

export type MatchSubject = 'any' | 'intruder' | 'guard' | 'ground';

/** The derived facts that each kind of match is never given, and so could never hold with. */
const UNSEEN: Record<MatchSubject, string[]> = {
  any: [],
  intruder: ['awareness'],
  guard: ['lit', 'gait'],
  ground: ['lit', 'gait', 'awareness'],
};

const WHERE_SEEN: Record<string, string> = {
  awareness:
    'It is a fact of the guard. A modifier tests it under "whenGuard", and a meter under "while".',
  lit: 'It is a fact of what he senses. A modifier tests it under "when".',
  gait: 'It is a fact of the intruder. A modifier tests it under "when".',
};

/** Facts that are being tested. `shifts` lists the level's, where there is a level. */
export function checkMatch(
  match: WrittenMatch | undefined,
  about: MatchSubject,
  rules: FactRules,
  report: Reporter,
  shifts?: readonly string[],
): void {
  const known = { ...rules, ...DERIVED_FACTS };
  for (const clause of toList(match)) {
    for (const [name, values] of Object.entries(clause)) {
      const key = { in: clause, key: name, isKey: true };
      if (!checkName(key, 'fact', name, known, report)) continue;
      if (UNSEEN[about].includes(name)) {
        report.fault(key, `The fact "${name}" is never known here.`, WHERE_SEEN[name]);
      }
      for (const [index, value] of toList(values).entries()) {
        const spot = Array.isArray(values) ? { in: values, key: index } : { in: clause, key: name };
        if (name !== 'shift') checkFactValue(spot, name, value, rules, report);
        else if (shifts && !shifts.includes(String(value)))
          report.unknown(spot, 'shift', String(value), () => shifts);
      }
    }
  }
}

export function checkFactValue(
  spot: Spot,
  name: string,
  value: FactValue,
  rules: FactRules,
  report: Reporter,
): void {
  const rule = rules[name];
  const values = rule?.values ?? DERIVED_VALUES[name];
  if (!values || values.includes(value) || value === rule?.default) return;
  const words = values.map(String);
  if (words.includes(String(value))) {
    const hint = typeof value === 'string' ? 'Leave out the quotes.' : 'Put it in quotes.';
    report.fault(spot, `The fact "${name}" cannot be ${JSON.stringify(value)}.`, hint);
  } else {
    report.unknown(spot, `value of "${name}"`, String(value), () => words);
  }
}
