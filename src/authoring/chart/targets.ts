import type { Faults } from '../text/faults.ts';
import { type Located, positionOf, writtenKeys } from '../text/position.ts';
import { nearest, quote, suggest } from '../text/suggest.ts';
import { draftsOf, lineOf, type StateDraft } from './states.ts';

/** Finds states as XState does: a sibling, `.child` or `#id`, each with an optional path below it. */
export class Targets {
  readonly #drafts: StateDraft[];
  readonly #ids = new Map<string, StateDraft>();
  readonly #faults: Faults;

  /** `rootIds` has every name that the root goes by, in this chart and those that it extends. */
  constructor(root: StateDraft, rootIds: string[], faults: Faults) {
    this.#faults = faults;
    this.#drafts = draftsOf(root);
    for (const draft of this.#drafts) {
      const { id } = draft.written;
      if (id === undefined) continue;
      if (this.#ids.has(id)) {
        faults.error(positionOf(draft.written, 'id'), `Two states have the id ${quote(id)}.`);
      } else this.#ids.set(id, draft);
    }
    for (const id of rootIds) if (!this.#ids.has(id)) this.#ids.set(id, root);
  }

  /** For a misspelt target it reports the fault and gives the state that was probably meant. */
  resolve(from: StateDraft, { value: target, at }: Located<string>): StateDraft | undefined {
    const found = this.#find(from, target);
    if (found || this.#faults.isFull || this.#wasDropped(target)) return found;
    const spellings = new Map(
      this.#drafts.slice(1).map((draft) => [this.#spell(from, draft), draft]),
    );
    for (const [id, draft] of this.#ids) spellings.set(`#${id}`, draft);
    const lastKey = target.replace(/^#/, '').split('.').at(-1) ?? '';
    const key = nearest(
      lastKey,
      this.#drafts.map(({ state }) => state.key),
    );
    const meant =
      nearest(target, spellings.keys()) ??
      [...spellings].find(([, { state }]) => state.key === key)?.[0];
    const hint = meant ? `Did you mean ${quote(meant)}?` : suggest(target, spellings.keys());
    this.#faults.error(at, `Unknown state ${quote(target)}.`, hint);
    return spellings.get(meant ?? '');
  }

  #wasDropped(target: string): boolean {
    const key = target.split('.').at(-1) ?? '';
    return this.#drafts.some(
      ({ written, children }) => !children.has(key) && writtenKeys(written.states).includes(key),
    );
  }

  #find(from: StateDraft, target: string): StateDraft | undefined {
    const keys = target.split('.');
    if (!target.startsWith('#')) {
      return descend(keys[0] === '' ? from : from.parent, keys[0] === '' ? keys.slice(1) : keys);
    }
    return (
      this.#ids.get(target.slice(1)) ??
      descend(this.#ids.get(keys[0]?.slice(1) ?? ''), keys.slice(1))
    );
  }

  /** The shortest way to write one state as a target of another. */
  #spell(from: StateDraft, to: StateDraft): string {
    const line = lineOf(to);
    const below = (ancestor: StateDraft): string =>
      line
        .slice(0, line.indexOf(ancestor))
        .map(({ state }) => state.key)
        .reverse()
        .join('.');
    if (to !== from && line.includes(from)) return `.${below(from)}`;
    if (from.parent && to !== from.parent && line.includes(from.parent)) return below(from.parent);
    const rootId = [...this.#ids].find(([, draft]) => !draft.parent)?.[0];
    return to.written.id ? `#${to.written.id}` : `#${rootId}.${to.state.path}`;
  }
}

function descend(from: StateDraft | undefined, keys: string[]): StateDraft | undefined {
  return keys.reduce((draft, key) => draft?.children.get(key), from);
}

/** Two targets of one transition must be in different regions of a parallel state. */
export function canBeActiveTogether(a: StateDraft, b: StateDraft): boolean {
  const line = lineOf(a);
  const shared = lineOf(b).find((draft) => line.includes(draft));
  return shared === a || shared === b || shared?.state.type === 'parallel';
}
