import type { Source } from '../../model/basics.ts';
import type { NewIntruder } from '../../model/inputs.ts';
import type { Level } from '../../model/level.ts';
import type { Pack } from '../../model/pack.ts';
import { plain } from '../../model/written/conveniences.ts';
import type {
  Scenario,
  WrittenCase,
  WrittenScenario,
} from '../../model/written/scenario/scenario.ts';
import type { Faults } from '../text/faults.ts';
import { keyPositionOf, mark, positionOf, put, toSource, writtenKeys } from '../text/position.ts';
import { quote } from '../text/suggest.ts';
import { checkExpectation } from './check-expect.ts';
import { checkIntruder, checkScriptEntry } from './check-script.ts';
import { ScenarioNames } from './names.ts';

/** A file, and the case of it to play if it has cases. */
export interface WrittenRun {
  file: WrittenScenario;
  variant?: WrittenCase;
}

export function runsOf(file: WrittenScenario, faults: Faults): WrittenRun[] {
  const cases = file.cases ?? [];
  reportTwins(cases, 'name', 'Two cases are named', faults);
  return cases.length > 0 ? cases.map((variant) => ({ file, variant })) : [{ file }];
}

/** It only asks whether the level can be beaten, so nothing is played and it needs no duration. */
export function isOnlyAnalysis({ file, variant }: WrittenRun): boolean {
  const expect = [...(file.expect ?? []), ...(variant?.expect ?? [])];
  return expect.length > 0 && expect.every(({ beatable }) => beatable !== undefined);
}

/** Reports a key that neither the file nor its case gives. */
export function reportMissing({ file, variant }: WrittenRun, key: string, faults: Faults): void {
  if ([file, variant].some((part) => writtenKeys(part).includes(key))) return;
  const where = variant ? 'This case, or the file above it,' : 'A scenario';
  faults.error(positionOf(variant ?? file), `${where} needs ${quote(key)}.`);
}

/** The keys of several maps, each still known by where it was written. Later ones win. */
export function overlay<Part extends object>(first: Part, ...rest: Part[]): Part {
  const merged = mark({}, positionOf(first));
  for (const part of [first, ...rest]) {
    for (const [key, value] of Object.entries(part)) {
      put(merged, key, { value, at: positionOf(part, key) }, keyPositionOf(part, key));
    }
  }
  return merged as Part;
}

/** Checks one run against its pack and level. Its faults go to `faults`. */
export function compileScenario(
  run: WrittenRun,
  { pack, level, defaultName }: { pack: Pack; level: Level; defaultName: string },
  faults: Faults,
): Scenario {
  const { file, variant } = run;
  const duration = variant?.duration ?? file.duration ?? (isOnlyAnalysis(run) ? 0 : Infinity);
  const script = [...(file.script ?? []), ...(variant?.script ?? [])];
  const expect = [...(file.expect ?? []), ...(variant?.expect ?? [])];
  const parts = [...(file.intruders ?? []), ...(variant?.intruders ?? [])];
  const names = new ScenarioNames({ pack, level, intruders: parts, script }, faults);

  for (const part of parts) checkIntruder(part, names);
  for (const entry of script) checkScriptEntry(entry, names);
  for (const entry of expect) checkExpectation(entry, names, duration);
  return plain({
    name: file.name ?? defaultName,
    case: variant?.name,
    description: variant?.description ?? file.description,
    seed: variant?.seed ?? file.seed ?? 1,
    duration,
    movement: file.movement,
    intruders: intrudersOf(run, level, faults),
    script: script.map(withSource),
    expect: expect.map(withSource),
  });
}

function withSource<Entry extends object>(entry: Entry): Entry & { source: Source } {
  return { ...entry, source: toSource(positionOf(entry)) };
}

function intrudersOf({ file, variant }: WrittenRun, level: Level, faults: Faults): NewIntruder[] {
  const merged = new Map<string, NonNullable<WrittenScenario['intruders']>[number]>();
  for (const list of [file.intruders ?? [], variant?.intruders ?? []]) {
    reportTwins(list, 'id', 'Two intruders have the id', faults);
    for (const part of list) merged.set(part.id, overlay(merged.get(part.id) ?? part, part));
  }
  return [...merged.values()].flatMap((intruder) => {
    const { id, at } = intruder;
    if (level.guards.some((guard) => guard.id === id)) {
      faults.error(positionOf(intruder, 'id'), `A guard already has the id ${quote(id)}.`);
    }
    if (at) return { ...intruder, at };
    if (!faults.isDamaged(positionOf(intruder).file)) {
      faults.error(positionOf(intruder), `The intruder ${quote(id)} needs "at".`);
    }
    return [];
  });
}

function reportTwins<Key extends string>(
  items: readonly Record<Key, string>[],
  key: Key,
  problem: string,
  faults: Faults,
): void {
  const seen = new Set<string>();
  for (const item of items) {
    if (seen.has(item[key])) faults.error(positionOf(item, key), `${problem} ${quote(item[key])}.`);
    seen.add(item[key]);
  }
}
