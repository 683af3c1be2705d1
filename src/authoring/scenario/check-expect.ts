import { AWARENESSES } from '../../model/basics.ts';
import type { EventType } from '../../model/events.ts';
import { DERIVED_FACTS } from '../../model/facts.ts';
import { toList } from '../../model/written/conveniences.ts';
import type { Expectation, Happening } from '../../model/written/scenario/expect.ts';
import {
  CAUSE_FIELDS,
  EVENT_FIELDS,
  EXPECTATION_KINDS,
  GUARD_FIELDS,
  HAPPENING_KINDS,
  THING_FIELDS,
} from '../../model/written/scenario/kinds.ts';
import { checkFacts } from '../level/compile.ts';
import type { Faults } from '../text/faults.ts';
import { isMap, keyPositionOf, positionOf } from '../text/position.ts';
import { quote } from '../text/suggest.ts';
import { checkKind, type NameKind, type ScenarioNames } from './names.ts';

const EVENT_OF_KIND: Record<string, EventType | undefined> = {
  becomes: 'transition',
  sound: 'sound',
  signal: 'signal',
  alarm: 'alarm',
  missionFailed: 'mission-failed',
};

/** Keys that hold a name wherever they stand: in an entry, under `with` or under `cause`. */
const NAMED: Record<string, NameKind[]> = {
  archetype: ['archetype'],
  intruder: ['intruder'],
  sound: ['sound'],
  signal: ['device'],
  device: ['device'],
  alarm: ['zone'],
  alerts: ['zone'],
  zone: ['zone'],
  deed: ['deed'],
  door: ['door'],
  light: ['light'],
  cover: ['cover'],
  things: ['thing'],
  guards: ['archetype', 'anyone'],
  guard: ['guard', 'anyone'],
  target: ['guard', 'body', 'light'],
};

/** The fields of an event in which each of these keys is looked for. */
const HELD_IN = {
  guard: ['guard', 'by', 'cause'],
  archetype: ['guard', 'by', 'cause'],
  intruder: ['intruder'],
  at: ['at'],
};

/** A step of an order happens once. */
const STEP_KINDS = HAPPENING_KINDS.map((kind) => ({
  ...kind,
  may: kind.may?.filter((key) => key !== 'count'),
}));

const FIELDS_BY_TYPE = new Map<string, string[]>(Object.entries(EVENT_FIELDS));

const OTHER_STIMULI = ['after', 'always', 'done', 'script', 'reload', 'signal', 'runner'];

export function checkExpectation(entry: Expectation, names: ScenarioNames, duration: number): void {
  const { faults } = names;
  checkKind(entry, { kinds: EXPECTATION_KINDS, always: ['note'] }, faults);
  const guards = entry.guard === undefined ? [undefined] : toList(entry.guard);
  if (guards.length === 0) faults.error(positionOf(entry, 'guard'), 'This list names no guard.');
  checkTimes(entry, duration, faults);
  if (typeof entry.beatable === 'object') checkFacts(entry.beatable.facts, names.pack, faults);
  for (const guard of guards) checkNames(entry, guard, names);

  for (const [index, step] of (entry.inOrder ?? []).entries()) {
    const always = index > 0 ? ['delay'] : [];
    checkKind<Expectation>(
      step,
      { kinds: STEP_KINDS, always, inherits: { guard: entry.guard } },
      faults,
    );
    checkTimes(step, duration, faults);
    for (const guard of guards) checkNames(step, step.guard ?? guard, names);
    if ([step.signal, step.alarm, step.missionFailed].includes(false)) {
      faults.error(positionOf(step), 'What does not happen has no place in an order.');
    }
  }
}

function checkTimes(entry: Omit<Happening, 'guard'>, duration: number, faults: Faults): void {
  const { time, after, before } = entry;
  for (const key of ['time', 'after'] as const) {
    if ((entry[key] ?? 0) <= duration) continue;
    faults.error(
      positionOf(entry, key),
      `The scenario ends at ${duration} s, before this can be checked.`,
      'Lengthen its duration.',
    );
  }
  if (time !== undefined && (after ?? before) !== undefined) {
    faults.error(keyPositionOf(entry, 'time'), 'Give either "time", or "after" and "before".');
  }
  if (after !== undefined && before !== undefined && after > before) {
    faults.error(positionOf(entry, 'before'), 'This window ends before it starts.');
  }
  if (entry.tolerance !== undefined && (time ?? entry.delay) === undefined) {
    faults.error(
      keyPositionOf(entry, 'tolerance'),
      `${quote('tolerance')} needs a time or a delay.`,
    );
  }
}

function checkNamed(fields: object, names: ScenarioNames): void {
  for (const key of Object.keys(fields)) {
    if (NAMED[key]) names.check(fields, key, ...NAMED[key]);
  }
}

function checkNames(entry: Expectation, guard: string | undefined, names: ScenarioNames): void {
  const archetypes = names.archetypesOf(guard, entry.archetype);
  const traits = Object.values(names.pack.traits);
  const keysOf = (field: 'meters' | 'numbers'): string[] =>
    [...archetypes, ...traits].flatMap((each) => Object.keys(each[field]));

  checkNamed(entry, names);
  names.check(entry, 'by', 'guard', 'intruder');
  if (entry.distance) names.check(entry.distance, 'to', 'guard', 'intruder');
  for (const key of ['becomes', 'from', 'never', 'is']) names.checkState(entry, key, archetypes);
  if (entry.meters) names.checkKeys(entry.meters, 'meter', keysOf('meters'));
  if (entry.numbers) names.checkKeys(entry.numbers, 'number', keysOf('numbers'));
  if (entry.facts)
    names.checkKeys(entry.facts, 'fact', Object.keys({ ...names.pack.facts, ...DERIVED_FACTS }));
  if (isMap(entry.ledger?.entries)) {
    names.checkKeys(entry.ledger.entries, 'ledger entry', Object.keys(names.pack.ledger.entries));
  }
  checkEventFields(entry, names);
}

function checkEventFields(entry: Expectation, names: ScenarioNames): void {
  const { faults } = names;
  if (entry.event !== undefined) {
    faults.known(positionOf(entry, 'event'), 'type of event', entry.event, FIELDS_BY_TYPE.keys());
  }
  const kind = HAPPENING_KINDS.find(({ key }) => entry[key] !== undefined);
  const type = entry.event ?? EVENT_OF_KIND[kind?.key ?? ''];
  const fields = FIELDS_BY_TYPE.get(type ?? '');
  const counted = (entry.things && THING_FIELDS) || (entry.guards && GUARD_FIELDS);
  if (fields || counted) names.checkKeys(entry.with, 'field', fields || counted || []);
  for (const [key, holders] of Object.entries(HELD_IN)) {
    if (!fields || !(key in entry) || holders.some((field) => fields.includes(field))) continue;
    faults.error(
      keyPositionOf(entry, key),
      `An event of type ${quote(type)} has no ${quote(key)}.`,
    );
  }
  if (entry.with) checkNamed(entry.with, names);
  if (entry.with && type === 'transition') {
    for (const key of ['from', 'to'])
      names.checkState(entry.with, key, names.archetypesOf(undefined));
  }
  if (typeof entry.with?.awareness === 'string') {
    faults.known(
      positionOf(entry.with, 'awareness'),
      'awareness',
      entry.with.awareness,
      AWARENESSES,
    );
  }

  for (const cause of [entry.cause, entry.with?.cause].filter(isMap)) {
    names.checkKeys(cause, 'field', CAUSE_FIELDS);
    checkNamed(cause, names);
    if (typeof cause.stimulus !== 'string' || names.events.includes(cause.stimulus)) continue;
    const stimuli = [...names.events, ...OTHER_STIMULI];
    faults.known(positionOf(cause, 'stimulus'), 'stimulus', cause.stimulus, stimuli);
  }
}
