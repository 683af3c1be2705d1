import type { ActionEntry, ConditionEntry } from '../mind/entries.ts';
import type { Archetype } from '../model/archetype.ts';
import { statesOf, type Test } from '../model/chart.ts';
import { UsageError } from '../model/errors.ts';
import type { TreeNode } from '../model/tree.ts';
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
    for (const { root } of Object.values(trees)) this.requireNode(root);
  }

  private requireNode(node: TreeNode): void {
    const { call, entry, step, exit } = node;
    if (call) this.get(node.type === 'action' ? 'action' : 'condition', call.name);
    for (const callback of [entry, step, exit]) if (callback) this.get('action', callback.name);
    for (const guard of [node.while, node.until]) if (guard) this.get('condition', guard.name);
    for (const child of node.children) this.requireNode(child);
  }

  private requireTest(test: Test): void {
    if ('name' in test) this.get('condition', test.name);
    else if ('not' in test) this.requireTest(test.not);
    else for (const each of 'and' in test ? test.and : test.or) this.requireTest(each);
  }
}
