import { type Archetype, type Movement, type Trait, withTrait } from '../../model/archetype.ts';
import { GAITS } from '../../model/basics.ts';
import { copy } from '../../model/copy.ts';
import type { Tree } from '../../model/tree.ts';
import type { WrittenArchetype, WrittenTrait } from '../../model/written/archetype.ts';
import { mapValues, toList } from '../../model/written/conveniences.ts';
import { checkFacts } from '../../model/written/fact-rules.ts';
import type { CompiledChart } from '../chart/compile.ts';
import { LIMITS } from '../limits.ts';
import {
  itemsOf,
  keyPositionOf,
  keysOf,
  type Position,
  positionOf,
  toSource,
  writtenKeys,
} from '../text/position.ts';
import { quote } from '../text/suggest.ts';
import type { TreeFile } from '../tree/compile.ts';
import { linkTree } from '../tree/link.ts';
import { completeArguments } from './arguments.ts';
import {
  amountIn,
  compilePart,
  matchOf,
  type Need,
  type Part,
  referIn,
  type Scope,
} from './scope.ts';
import type { Inherited } from './shelf.ts';
import { compileTrait } from './traits.ts';

export interface CompiledTrait extends Part<Trait> {
  written: WrittenTrait;
}

/** The compiled parts that archetypes are put together from. */
export interface Parts {
  charts: ReadonlyMap<string, CompiledChart>;
  trees: ReadonlyMap<string, TreeFile>;
  traits: ReadonlyMap<string, CompiledTrait>;
}

export interface CompiledArchetype extends Part<Omit<Archetype, 'chart'>> {
  written: WrittenArchetype;
  /** His own file, and those of his traits. */
  sources: WrittenTrait[];
  at: Position;
  chart?: CompiledChart;
  /** Nothing that he inherits or takes was lost to a fault. */
  isWhole: boolean;
  size: number;
}

export function compileArchetype(
  outer: Scope,
  inherited: Inherited<WrittenArchetype>,
  parts: Parts,
): CompiledArchetype {
  const { id, written } = inherited;
  const at = positionOf(written);
  const chart = parts.charts.get(written.chart ?? '');
  const traitNames = toList(written.traits);
  const traits = traitNames.flatMap((name) => parts.traits.get(name) ?? []);
  const sources = [written, ...traits.map((trait) => trait.written)];
  const linked = linkTrees(outer, written, written.abstract ? undefined : chart, parts);

  const { compiled, needs } = compilePart(outer, (scope) => {
    referIn(scope, 'chart', written, 'chart');
    referIn(scope, 'trait', written, 'traits');
    referIn(scope, 'archetype', written, 'oversees');
    referIn(scope, 'tree', written.trees, ...Object.keys(written.trees ?? {}));
    checkFacts(written.onLoss?.facts, scope.facts, scope.report);
    const body = withTraits(compileTrait(scope, written), inherited, parts);
    return {
      ...body,
      id,
      name: written.name,
      source: toSource(at),
      senses: written.abstract ? body.senses : completeSenses(scope, body, sources),
      trees: linked.trees,
      movement: compileMovement(scope, written.movement),
      respawns: written.respawns ?? true,
      when: matchOf(scope, written.when, 'ground'),
      oversees: toList(written.oversees),
      onLoss: written.onLoss && { facts: written.onLoss.facts, in: written.onLoss.in ?? 'zone' },
    };
  });
  if (
    !written.abstract &&
    !writtenKeys(written).includes('chart') &&
    !outer.faults.isDamaged(at.file)
  ) {
    outer.faults.error(
      at,
      `The archetype ${quote(id)} has no chart.`,
      'Give him "chart" or "extends", or mark him "abstract: true".',
    );
  }
  return {
    compiled,
    needs: [
      ...needs,
      ...traits.flatMap((trait) => trait.needs),
      ...(chart?.needs ?? []),
      ...linked.needs,
    ],
    written,
    sources,
    at,
    chart,
    isWhole: traits.length === traitNames.length,
    size: linked.size + (chart?.size ?? 0) + needs.length,
  };
}

/**
 * Charts and the leaves of trees are shared between archetypes, not copied. One that could not be
 * compiled is an empty shell, so that levels may still name him.
 */
export function assemble(id: string, archetype: CompiledArchetype | undefined): Archetype {
  const shell = {
    id,
    numbers: {},
    senses: {},
    meters: {},
    modifiers: [],
    labels: [],
    movement: {},
    trees: {},
  };
  const { trees, ...body } = archetype?.compiled ?? shell;
  const nothing = { id, memory: {}, root: { path: '', tags: [], states: [], transitions: [] } };
  return { ...copy(body), trees, chart: archetype?.chart?.compiled ?? nothing } as Archetype;
}

/** A trait wins over what he inherits, but not over a value written beside it or by an heir. */
function withTraits(
  own: Trait,
  { written, lineage }: Inherited<WrittenArchetype>,
  parts: Parts,
): Trait {
  let body = own;
  for (const { value: name, at } of itemsOf(written, 'traits')) {
    const trait = parts.traits.get(name);
    if (!trait) continue;
    const kept = (field: 'numbers' | 'reactions' | 'suffers'): object =>
      Object.fromEntries(
        keysOf(written[field])
          .filter((key) => lineage.indexOf(key.at.file) <= lineage.indexOf(at.file))
          .map((key) => [key.value, own[field][key.value]]),
      );
    const { numbers, reactions, suffers } = trait.compiled;
    body = withTrait(body, {
      ...trait.compiled,
      numbers: { ...numbers, ...kept('numbers') },
      reactions: { ...reactions, ...kept('reactions') },
      suffers: { ...suffers, ...kept('suffers') },
    });
  }
  return body;
}

function completeSenses(scope: Scope, { senses }: Trait, sources: WrittenTrait[]): Trait['senses'] {
  return mapValues(senses, (args, name) => {
    const entry = scope.vocabulary.sense.get(name);
    const holder = sources.find((source) => source.senses?.[name])?.senses ?? {};
    return entry ? completeArguments(scope, entry, args, keyPositionOf(holder, name)) : args;
  });
}

function compileMovement(scope: Scope, movement: WrittenArchetype['movement'] = {}): Movement {
  return {
    speeds: Object.fromEntries(
      GAITS.map((gait) => [gait, amountIn(scope, movement.speeds ?? {}, gait)]),
    ),
    turnRate: amountIn(scope, movement, 'turnRate') ?? 270,
    fixed: movement.fixed ?? false,
    keepsTo: matchOf(scope, movement.keepsTo, 'ground'),
    keepsOff: matchOf(scope, movement.keepsOff, 'ground'),
  };
}

function linkTrees(
  scope: Scope,
  { trees: renames = {} }: WrittenArchetype,
  chart: CompiledChart | undefined,
  parts: Parts,
): { trees: Record<string, Tree>; needs: Need[]; size: number } {
  const find = (name: string): TreeFile | undefined =>
    parts.trees.get(Object.hasOwn(renames, name) ? (renames[name] ?? name) : name);
  const roles = new Set(chart?.needs.filter(({ kind }) => kind === 'tree').map(({ name }) => name));
  const linked = { trees: {} as Record<string, Tree>, needs: [] as Need[], size: 0 };
  for (const role of roles) {
    const file = find(role);
    if (!file || linked.size > LIMITS.packParts) continue;
    const { compiled, needs, size } = linkTree(file, find, scope.faults);
    linked.trees[role] = compiled;
    linked.needs = linked.needs.concat(needs);
    linked.size += size;
  }
  return linked;
}
