import type { Archetype } from '../model/archetype.ts';
import type { Source } from '../model/basics.ts';
import { statesOf } from '../model/chart.ts';
import { UsageError } from '../model/errors.ts';
import { Expect } from '../model/expect.ts';
import type { Pack } from '../model/pack.ts';
import { nodesOf, type TreeNode } from '../model/tree.ts';
import type { World } from '../world/api.ts';

const COVER = new Expect("createCoverage(pack, { archetypes: ['sentry'] })");

export const MEASURES = ['states', 'transitions', 'nodes'] as const;
export type Measure = (typeof MEASURES)[number];

/** The least percentage that each archetype must reach. */
export type Thresholds = Partial<Record<Measure, number>>;

export interface Tally {
  reached: number;
  total: number;
  percent: number;
  missed: { name: string; source?: Source }[];
}

export type ArchetypeCoverage = { archetype: string } & Record<Measure, Tally>;

export interface CoverageOptions {
  /** Those to report on. By default, all of the pack's. */
  archetypes?: readonly string[];
  /** Archetypes that share a chart or a tree get credit for what any of them reached in it. */
  pooled?: boolean;
}

/** Which states, transitions and tree nodes of one pack have been reached. */
export interface Coverage {
  readonly pack: Pack;
  /** Counts whatever this world's guards do from now on. */
  watch(world: World): void;
  report(): ArchetypeCoverage[];
}

/** A state, a transition or a node. Archetypes that share it give it the same `key`. */
interface Part {
  key: string;
  name: string;
  source?: Source;
}

export function createCoverage(pack: Pack, options: CoverageOptions = {}): Coverage {
  COVER.pack(pack);
  COVER.fields(options, 'The options', ['archetypes', 'pooled']);
  COVER.list(options.archetypes ?? [], 'archetypes');
  const { archetypes = Object.keys(pack.archetypes), pooled = false } = options;
  const chosen = archetypes.map((id) => archetypeIn(pack, id));
  const reached = new Map<string, Set<string>>();

  function reachedBy(archetype: string): Set<string> {
    const owner = pooled ? '' : archetype;
    const keys = reached.get(owner) ?? new Set();
    reached.set(owner, keys);
    return keys;
  }

  function tally(archetype: Archetype, parts: Part[]): Tally {
    const missed = parts.filter(({ key }) => !reachedBy(archetype.id).has(key));
    const { length: total } = parts;
    return {
      reached: total - missed.length,
      total,
      percent: total === 0 ? 100 : (100 * (total - missed.length)) / total,
      missed: missed.map(({ name, source }) => ({ name, source })),
    };
  }

  return {
    pack,
    watch(world: World): void {
      const credit = (archetype: string, kind: string, names: readonly string[]): void => {
        const chart = pack.archetypes[archetype]?.chart.id;
        for (const name of names) reachedBy(archetype).add(`${kind} ${chart} ${name}`);
      };
      // Nobody is traced as he enters his first state.
      const greet = (): void => {
        for (const { id, archetype } of world.guards()) {
          credit(archetype, 'state', world.debug.mind(id).states);
        }
      };
      greet();
      world.debug.onTick((events) => {
        if (events.some(({ type }) => type === 'guard-arrived')) greet();
      });
      world.debug.onTrace((trace) => {
        if (trace.type === 'chart') {
          credit(trace.archetype, 'state', trace.states);
          credit(trace.archetype, 'transition', trace.transitions);
        } else if (trace.type === 'node' && trace.change === 'entered') {
          const tree = pack.archetypes[trace.archetype]?.trees[trace.tree]?.id;
          reachedBy(trace.archetype).add(`node ${tree} ${trace.node}`);
        }
      });
    },
    report: (): ArchetypeCoverage[] =>
      chosen.map((archetype) => {
        const parts = partsOf(archetype);
        return {
          archetype: archetype.id,
          states: tally(archetype, parts.states),
          transitions: tally(archetype, parts.transitions),
          nodes: tally(archetype, parts.nodes),
        };
      }),
  };
}

export function archetypeIn(pack: Pack, id: string): Archetype {
  const archetype = pack.archetypes[id];
  if (archetype) return archetype;
  const known = Object.keys(pack.archetypes).join(', ');
  throw new UsageError(`The pack ${pack.id} has no archetype "${id}". It has ${known}.`);
}

function partsOf({ chart, trees }: Archetype): Record<Measure, Part[]> {
  const states = statesOf(chart.root);
  const distinctTrees = new Map(Object.values(trees).map((tree) => [tree.id, tree]));
  return {
    states: states
      .filter(({ path, type }) => path !== '' && type !== 'history')
      .map(({ path, source }) => ({ key: `state ${chart.id} ${path}`, name: path, source })),
    transitions: states
      .flatMap(({ transitions }) => transitions)
      .map(({ id, source }) => ({ key: `transition ${chart.id} ${id}`, name: id, source })),
    nodes: [...distinctTrees.values()].flatMap((tree) =>
      nodesOf(tree.root).map((node) => ({
        key: `node ${tree.id} ${node.id}`,
        name: `${tree.id}: ${labelOf(node)}`,
        source: node.source,
      })),
    ),
  };
}

function labelOf({ type, call, ref }: TreeNode): string {
  const name = call?.name ?? ref;
  return name === undefined ? type : `${type} ${name}`;
}
