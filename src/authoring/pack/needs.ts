import { keysOf, type Position, positionOf, toSource, writtenKeys } from '../text/position.ts';
import { nearest, quote, suggest } from '../text/suggest.ts';
import type { CompiledArchetype, CompiledTrait } from './archetypes.ts';
import type { Need, Scope } from './scope.ts';

type Supplies = Record<Need['kind'], Set<string>>;

const WORDS: Record<Need['kind'], string> = {
  number: 'number',
  'modified number': 'number',
  delay: 'delay',
  timer: 'delay',
  meter: 'meter',
  tree: 'tree',
};

const REMEDIES: Record<Need['kind'], string> = {
  number: 'Add it to the archetype\'s "numbers".',
  'modified number': 'Add it to the archetype\'s "numbers".',
  delay: 'Add it to the archetype\'s "numbers", in seconds.',
  timer: 'It must be a key of an "after" in the chart.',
  meter: 'Add it to the archetype\'s "meters".',
  tree: 'Add a tree of that name, or say which to use under the archetype\'s "trees".',
};

export interface Roster {
  archetypes: CompiledArchetype[];
  traits: CompiledTrait[];
  /** Of the manifest, and of every chart, tree and trait, used or not. */
  partNeeds: Need[];
  /** Every archetype and trait could be read. */
  isWhole: boolean;
}

function suppliesOf(
  scope: Scope,
  archetypes: CompiledArchetype[],
  others: CompiledTrait[],
  needs: Need[],
): Supplies {
  const sources = [
    ...archetypes.flatMap((one) => one.sources),
    ...others.map(({ written }) => written),
  ];
  const numbers = new Set(sources.flatMap((source) => writtenKeys(source.numbers)));
  return {
    number: numbers,
    'modified number': numbers,
    delay: numbers,
    timer: new Set(needs.filter(({ kind }) => kind === 'delay').map(({ name }) => name)),
    meter: new Set(sources.flatMap((source) => writtenKeys(source.meters))),
    tree: new Set([
      ...scope.names.tree,
      ...archetypes.flatMap(({ written }) => writtenKeys(written.trees)),
    ]),
  };
}

/**
 * A name that nobody has is a slip where it is used. One that only some archetypes lack is a fault
 * of theirs, and is reported in their files.
 */
export function checkNeeds(scope: Scope, roster: Roster): void {
  const { faults } = scope;
  const everyNeed = new Set([
    ...roster.partNeeds,
    ...roster.archetypes.flatMap(({ needs }) => needs),
  ]);
  const anyone = suppliesOf(scope, roster.archetypes, roster.traits, [...everyNeed]);
  for (const { kind, name, at } of roster.isWhole ? everyNeed : []) {
    if (anyone[kind].has(name) || faults.isFull) continue;
    const meant = nearest(name, anyone[kind]);
    const hint = meant && (idleNumber(roster, everyNeed, meant) ?? `Did you mean ${quote(meant)}?`);
    faults.error(at, `Unknown ${WORDS[kind]} ${quote(name)}.`, hint ?? REMEDIES[kind]);
  }
  for (const archetype of roster.archetypes) {
    if (archetype.written.abstract || !archetype.isWhole || faults.isDamaged(archetype.at.file)) {
      continue;
    }
    const own = suppliesOf(scope, [archetype], [], archetype.needs);
    for (const { kind, name, at } of archetype.needs) {
      if (own[kind].has(name) || !anyone[kind].has(name)) continue;
      own[kind].add(name);
      const message = `${quote(archetype.compiled.id)} lacks the ${WORDS[kind]} ${quote(name)}, which ${describePlace(at)} uses.`;
      faults.error(at.file === archetype.at.file ? at : archetype.at, message, REMEDIES[kind]);
    }
  }
  for (const archetype of roster.archetypes) checkSigns(scope, archetype);
  checkUnused(scope, roster, [...everyNeed]);
}

/** If nothing uses the number that is spelt alike, the slip may be where that is given. */
function idleNumber(roster: Roster, needs: Set<Need>, name: string): string | undefined {
  if ([...needs].some((need) => need.name === name)) return undefined;
  const given = [...roster.archetypes, ...roster.traits]
    .flatMap(({ written }) => keysOf(written.numbers))
    .find(({ value }) => value === name);
  return (
    given && `Did you mean ${quote(name)}? Or is that the slip, at ${describePlace(given.at)}?`
  );
}

function checkSigns({ faults }: Scope, { needs, compiled, sources }: CompiledArchetype): void {
  for (const { kind, name, at, mayBeNegative } of needs) {
    if (
      (kind !== 'number' && kind !== 'delay') ||
      mayBeNegative ||
      !((compiled.numbers[name] ?? 0) < 0)
    ) {
      continue;
    }
    const numbers = sources.findLast((source) => source.numbers?.[name] !== undefined)?.numbers;
    faults.error(
      positionOf(numbers ?? {}, name),
      `${quote(name)} cannot be negative.`,
      `${describePlace(at)} uses it as a time, a count or a size.`,
    );
  }
}

function describePlace(at: Position): string {
  const { line, column } = toSource(at);
  return `${at.file.path}:${line}:${column}`;
}

/** A misspelt key under `numbers` or `trees` would otherwise change nothing, and say nothing. */
function checkUnused({ faults }: Scope, roster: Roster, needs: Need[]): void {
  const usedAs = (...kinds: Need['kind'][]): Set<string> =>
    new Set(needs.filter(({ kind }) => kinds.includes(kind)).map(({ name }) => name));
  const [numbers, roles] = [usedAs('number', 'delay'), usedAs('tree')];
  // After other faults, what would have used a name may have been dropped.
  const isSure = faults.errorCount === 0;
  const sources = [...roster.archetypes, ...roster.traits].map(({ written }) => written);
  const given = new Set(sources.flatMap((source) => writtenKeys(source.numbers)));
  const keys = sources.flatMap((source) => keysOf(source.numbers));
  const beside = new Set(keys.map(({ value, at }) => `${at.file.path}:${value}`));
  for (const { value, at } of keys) {
    if (numbers.has(value) || faults.isFull) continue;
    const meant = nearest(value, numbers);
    const message = `Nothing uses the number ${quote(value)}.`;
    if (meant && given.has(meant) && !beside.has(`${at.file.path}:${meant}`)) {
      faults.error(at, message, `Did you mean ${quote(meant)}?`);
    } else if (isSure)
      faults.warn(at, message, `A sense, meter, chart or tree uses it by writing $${value}.`);
  }
  for (const { value, at } of roster.archetypes.flatMap(({ written }) => keysOf(written.trees))) {
    if (roles.has(value) || !(isSure || nearest(value, roles))) continue;
    faults.error(
      at,
      `No state or branch asks for a tree called ${quote(value)}.`,
      suggest(value, roles),
    );
  }
}
