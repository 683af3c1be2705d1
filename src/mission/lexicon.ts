import type { ActionEntry, ConditionEntry } from '../mind/entries.ts';
import type { Archetype } from '../model/archetype.ts';
import { statesOf, type Test } from '../model/chart.ts';
import { UsageError } from '../model/errors.ts';
import { nodesOf } from '../model/tree.ts';
import type { Declaration } from '../model/vocabulary.ts';
import type { Sense } from '../senses/sense.ts';
import type { Guard } from './guard.ts';

interface Entries {
  action: ActionEntry<Guard>;
  condition: ConditionEntry<Guard>;
  sense: Sense;
}

/** The vocabulary of one world. Of two entries with one name, the later wins. */
export class Lexicon {
  private readonly entries = { action: new Map(), condition: new Map(), sense: new Map() };

  constructor(declarations: readonly Declaration[]) {
    for (const entry of declarations) this.entries[entry.kind].set(entry.name, entry);
  }

  get<Kind extends keyof Entries>(kind: Kind, name: string): Entries[Kind] {
    const entry = this.entries[kind].get(name);
    if (entry) return entry;
    throw new UsageError(
      `The pack uses the ${kind} "${name}", which this world was not given.`,
      `createWorld({ pack, level, vocabulary: [${name}] })`,
    );
  }

  /** Throws now for whatever would be found missing in the middle of a game. */
  requireAllOf({ chart, trees, senses }: Archetype): void {
    for (const name of Object.keys(senses)) this.get('sense', name);
    for (const { entry, exit, transitions } of statesOf(chart.root)) {
      const actions = transitions.flatMap((transition) => transition.actions);
      for (const { name } of [...entry, ...exit, ...actions]) this.get('action', name);
      for (const { guard } of transitions) if (guard) this.requireTest(guard);
    }
    for (const node of Object.values(trees).flatMap(({ root }) => nodesOf(root))) {
      if (node.call) this.get(node.type === 'action' ? 'action' : 'condition', node.call.name);
      for (const call of [node.entry, node.step, node.exit])
        if (call) this.get('action', call.name);
      for (const call of [node.while, node.until]) if (call) this.get('condition', call.name);
    }
  }

  private requireTest(test: Test): void {
    if ('name' in test) this.get('condition', test.name);
    else if ('not' in test) this.requireTest(test.not);
    else for (const each of 'and' in test ? test.and : test.or) this.requireTest(each);
  }
}
