import { AILMENTS, AWARENESSES } from '../../model/basics.ts';
import { ENGINE_EVENTS, statesOf } from '../../model/chart.ts';
import { DERIVED_FACTS, type FactValue } from '../../model/facts.ts';
import { ENGINE_THINGS, type Pack } from '../../model/pack.ts';
import type { Declaration } from '../../model/vocabulary.ts';
import { mapValues } from '../../model/written/conveniences.ts';
import { DERIVED_VALUES } from '../../model/written/fact-rules.ts';
import type { NameKind } from '../../model/written/parts.ts';
import { builtIns } from '../../vocabulary/index.ts';
import { idOf, kindOf, type PartKind } from '../file-kinds.ts';
import { signatureOf } from '../pack/arguments.ts';
import { layersOf, type PackFiles } from '../pack/shelf.ts';

type Meanings = Record<string, string | undefined>;

/** The names that an editor can offer, each with what it means. */
export interface Glossary {
  names: Record<NameKind, Meanings>;
  entries: readonly Declaration[];
  factValues: Record<string, readonly FactValue[] | undefined>;
  /** No vocabulary exists but `entries`, so any other name is a fault. */
  isComplete: boolean;
}

function described(rules: Record<string, { description?: string }> | undefined): Meanings {
  return mapValues(rules, (rule) => rule.description);
}

function listed(names: string[]): Meanings {
  return Object.fromEntries(names.map((name) => [name, undefined]));
}

/** With no pack, it has only the engine's own words. `files` adds the parts that nobody uses yet. */
export function glossaryOf(pack?: Pack, files?: PackFiles): Glossary {
  const entries = [...builtIns, ...(pack?.vocabulary ?? [])];
  const archetypes = Object.values(pack?.archetypes ?? {});
  const bodies = [...archetypes, ...Object.values(pack?.traits ?? {})];
  const paths = files ? layersOf(files).flatMap((layer) => Object.keys(layer.files)) : [];
  const idsOf = (kind: PartKind): string[] =>
    paths.filter((path) => kindOf(path) === kind).map(idOf);
  const entriesOf = (kind: Declaration['kind']): Meanings =>
    Object.fromEntries(
      entries
        .filter((entry) => entry.kind === kind)
        .map((entry) => [entry.name, `${signatureOf(entry)}\n\n${entry.description}`]),
    );
  const events = archetypes
    .flatMap(({ chart }) => statesOf(chart.root))
    .flatMap(({ transitions }) => transitions)
    .flatMap(({ trigger }) => (trigger.kind === 'event' ? [trigger.event] : []));
  const senders = [pack?.sounds, pack?.deeds, pack?.things, ...bodies.map(({ meters }) => meters)];
  const sent = senders.flatMap((rules) =>
    Object.values<{ sends?: string }>(rules ?? {}).flatMap(({ sends }) => sends ?? []),
  );

  return {
    entries,
    isComplete: pack !== undefined,
    factValues: { ...DERIVED_VALUES, ...mapValues(pack?.facts, (fact) => fact.values) },
    names: {
      action: entriesOf('action'),
      condition: entriesOf('condition'),
      sense: entriesOf('sense'),
      archetype: { ...listed(idsOf('archetype')), ...described(pack?.archetypes) },
      chart: listed([...idsOf('chart'), ...archetypes.map(({ chart }) => chart.id)]),
      tree: listed([...idsOf('tree'), ...archetypes.flatMap(({ trees }) => Object.keys(trees))]),
      trait: described(pack?.traits),
      cover: described(pack?.cover.roles),
      deed: described(pack?.deeds),
      device: described(pack?.devices),
      sound: mapValues(
        pack?.sounds,
        ({ description, radius }) => description ?? `Carries ${radius} m.`,
      ),
      thing: { ...ENGINE_THINGS, ...described(pack?.things) },
      fact: { ...described(pack?.facts), ...DERIVED_FACTS },
      event: { ...listed([...events, ...sent]), ...ENGINE_EVENTS },
      meter: listed(bodies.flatMap(({ meters }) => Object.keys(meters))),
      number: listed(bodies.flatMap(({ numbers }) => Object.keys(numbers))),
      tag: listed([...AWARENESSES, ...AILMENTS]),
    },
  };
}
