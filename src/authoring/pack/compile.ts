import { copy } from '../../model/copy.ts';
import { DERIVED_FACTS } from '../../model/facts.ts';
import { ENGINE_THINGS, type Pack } from '../../model/pack.ts';
import type { Declaration } from '../../model/vocabulary.ts';
import type { WrittenArchetype } from '../../model/written/archetype.ts';
import { mapValues, toList } from '../../model/written/conveniences.ts';
import { checkRecruit } from '../../model/written/level-rules.ts';
import type { WrittenPack } from '../../model/written/pack.ts';
import { builtIns } from '../../vocabulary/index.ts';
import { compileChart } from '../chart/compile.ts';
import { PART_KINDS, type PartKind } from '../file-kinds.ts';
import { LIMITS } from '../limits.ts';
import type { Faults } from '../text/faults.ts';
import { startOf, writtenKeys } from '../text/position.ts';
import { reporterFor } from '../text/reporter.ts';
import { compileTreeFile } from '../tree/compile.ts';
import { linkTree } from '../tree/link.ts';
import { assemble, type CompiledArchetype, compileArchetype, type Parts } from './archetypes.ts';
import { lintEndings, lintUnusedCharts } from './idle-lints.ts';
import { readManifest } from './manifest.ts';
import { checkNeeds } from './needs.ts';
import { lintEvents, lintFeeds, lintMortality, lintReach } from './pack-lints.ts';
import { compileFacts, compileRules, ENGINE_DEEDS } from './rules.ts';
import { compilePart, type Scope } from './scope.ts';
import {
  type Inherited,
  layersOf,
  type PackFiles,
  readShelf,
  type Shelf,
  shelve,
} from './shelf.ts';
import { compileTrait } from './traits.ts';

type Shelves = Record<PartKind, Shelf>;

/**
 * Checks and compiles a pack, and reports every fault that it can find. After an error the result is
 * not fit to run, but levels can still be checked against it.
 */
export function compilePack(files: PackFiles, faults: Faults): Pack | undefined {
  const shelves = Object.fromEntries(
    PART_KINDS.map((kind) => [kind, shelve(files, kind, faults)]),
  ) as Shelves;
  const manifest = readManifest(files, faults);
  const written = readShelf(shelves.archetype, 'archetype', faults);
  const vocabulary = layersOf(files).flatMap((layer) => layer.vocabulary ?? []);
  const scope = createScope(manifest, shelves, written, vocabulary, faults);
  const parts = compileParts(scope, shelves);
  const rules = compileRules(scope, manifest ?? {});
  const archetypes = compileArchetypes(scope, written, parts);
  if (!manifest || !archetypes) return undefined;

  const hasAll = (kind: PartKind, read: ReadonlyMap<string, unknown>): boolean =>
    read.size === shelves[kind].size;
  const isWhole = hasAll('archetype', written) && hasAll('trait', parts.traits);
  const [charts, traits] = [[...parts.charts.values()], [...parts.traits.values()]];
  const roots = [...parts.trees.values()].flatMap(({ main, named }) => [main, ...named.values()]);
  const partNeeds = [scope, ...charts, ...traits, ...roots].flatMap(({ needs }) => needs);
  checkNeeds(scope, { archetypes, traits, partNeeds, isWhole });
  lintEvents(scope, charts, writtenKeys(manifest.events), isWhole);
  if (isWhole) lintFeeds(scope);
  lintReach(charts, faults);
  const inflicts = mapValues(rules.deeds, (deed) => deed.inflicts);
  for (const archetype of archetypes) lintMortality(archetype, inflicts, faults);
  if (isWhole && faults.diagnostics.every(({ severity }) => severity !== 'error')) {
    lintUnusedCharts(parts.charts, archetypes, faults);
    for (const archetype of archetypes) lintEndings(scope, archetype);
  }

  const byId = new Map(archetypes.map((archetype) => [archetype.compiled.id, archetype]));
  const pack: Pack = {
    id: files.id,
    ...copy(rules),
    events: writtenKeys(manifest.events),
    traits: Object.fromEntries([...parts.traits].map(([id, { compiled }]) => [id, copy(compiled)])),
    archetypes: Object.fromEntries(
      [...scope.names.archetype].map((id) => [id, assemble(id, byId.get(id))]),
    ),
  };
  for (const party of toList(manifest.alarm?.reinforcements)) {
    checkRecruit(party, pack, scope.report);
  }
  return vocabulary.length > 0 ? { ...pack, vocabulary } : pack;
}

function createScope(
  manifest: WrittenPack | undefined,
  shelves: Shelves,
  archetypes: Map<string, Inherited<WrittenArchetype>>,
  custom: Declaration[],
  faults: Faults,
): Scope {
  const entries = (kind: Declaration['kind']): Map<string, Declaration> =>
    new Map(
      [...builtIns, ...custom]
        .filter((entry) => entry.kind === kind)
        .map((entry) => [entry.name, entry]),
    );
  const vocabulary = {
    action: entries('action'),
    condition: entries('condition'),
    sense: entries('sense'),
  };
  const sounds = writtenKeys(manifest?.sounds);
  const things = [...writtenKeys(manifest?.things), ...Object.keys(ENGINE_THINGS)];
  const deeds = [...writtenKeys(manifest?.deeds), ...Object.keys(ENGINE_DEEDS)];
  return {
    faults,
    report: manifest ? reporterFor(faults) : { fault: () => undefined, unknown: () => undefined },
    knowsNames: manifest !== undefined,
    beat: manifest?.beat ?? 1,
    facts: compileFacts(manifest ?? {}, faults),
    names: {
      sound: new Set(sounds),
      thing: new Set(things),
      deed: new Set(deeds),
      'sound, thing or deed': new Set([...sounds, ...things, ...deeds]),
      fact: new Set([...writtenKeys(manifest?.facts), ...Object.keys(DERIVED_FACTS)]),
      sense: new Set(vocabulary.sense.keys()),
      archetype: new Set(
        [...shelves.archetype.keys()].filter((id) => !archetypes.get(id)?.written.abstract),
      ),
      trait: new Set(shelves.trait.keys()),
      chart: new Set(shelves.chart.keys()),
      tree: new Set(shelves.tree.keys()),
    },
    vocabulary,
    sent: [],
    feeds: [],
    bands: new Set(),
    needs: [],
  };
}

function compileEach<From, To>(
  items: ReadonlyMap<string, From>,
  compile: (item: From) => To | undefined,
): Map<string, To> {
  const compiled = new Map<string, To>();
  for (const [id, item] of items) {
    const result = compile(item);
    if (result) compiled.set(id, result);
  }
  return compiled;
}

function compileParts(scope: Scope, shelves: Shelves): Parts {
  const { faults } = scope;
  const trees = compileEach(shelves.tree, ({ id, file }) => compileTreeFile(scope, id, file));
  // Linking finds cycles, even in trees that nobody uses yet.
  let size = 0;
  for (const tree of trees.values()) {
    if (size <= LIMITS.packParts) size += linkTree(tree, (name) => trees.get(name), faults).size;
  }
  return {
    trees,
    charts: compileEach(readShelf(shelves.chart, 'chart', faults), (chart) =>
      compileChart(scope, chart),
    ),
    traits: compileEach(readShelf(shelves.trait, 'trait', faults), ({ written }) => ({
      ...compilePart(scope, (inner) => compileTrait(inner, written)),
      written,
    })),
  };
}

function compileArchetypes(
  scope: Scope,
  written: Map<string, Inherited<WrittenArchetype>>,
  parts: Parts,
): CompiledArchetype[] | undefined {
  const archetypes: CompiledArchetype[] = [];
  let size = 0;
  for (const inherited of written.values()) {
    const archetype = compileArchetype(scope, inherited, parts);
    archetypes.push(archetype);
    size += archetype.size;
    if (size <= LIMITS.packParts) continue;
    scope.faults.error(
      startOf(archetype.at.file),
      `The archetypes' states, transitions and tree nodes pass the limit of ${LIMITS.packParts} here.`,
    );
    return undefined;
  }
  return archetypes;
}
