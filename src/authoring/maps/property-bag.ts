import type { Properties } from './drawing.ts';
import { plain } from './names.ts';

const DEEPEST_MEMBER = 2;

/** Properties under forgiving names, which remembers the ones that were read. */
export class PropertyBag {
  readonly #entries = new Map<string, { name: string; value: unknown }>();
  readonly #read = new Set<string>();

  /** Later sets win. `renames` goes from a plain name to the name that it stands for. */
  constructor(sets: readonly Properties[], renames: ReadonlyMap<string, string>) {
    const add = (name: string, value: unknown): void => {
      if (value instanceof Map) {
        // Classes may hold classes without end, and nothing that a level reads lies so deep.
        if (name.split('.').length > DEEPEST_MEMBER) return;
        for (const [member, inner] of value) add(`${name}.${member}`, inner);
      } else if (!isBlank(value)) {
        const tidy = typeof value === 'string' ? value.trim() : value;
        this.#entries.set(plain(renames.get(plain(name)) ?? name), { name, value: tidy });
      }
    };
    for (const set of sets) for (const [name, value] of set) add(name, value);
  }

  /** The value of the first of these that is set. */
  take(...names: string[]): unknown {
    const key = names.map(plain).find((name) => this.#entries.has(name));
    if (key === undefined) return undefined;
    this.#read.add(key);
    return this.#entries.get(key)?.value;
  }

  /** Editors make a new property text unless told otherwise, so `"3"` is a number here. */
  number(...names: string[]): unknown {
    const value = this.take(...names);
    return typeof value === 'string' && Number.isFinite(Number(value)) ? Number(value) : value;
  }

  flag(...names: string[]): unknown {
    const value = this.take(...names);
    return typeof value === 'string' && /^(true|false)$/i.test(value) ? /^t/i.test(value) : value;
  }

  /** A list, one value, or text with commas. */
  list(...names: string[]): unknown[] | undefined {
    const value = this.take(...names);
    if (typeof value === 'string') return value.split(',').flatMap((item) => item.trim() || []);
    return value === undefined ? undefined : [value].flat();
  }

  unread(): { key: string; name: string; value: unknown }[] {
    return [...this.#entries].flatMap(([key, entry]) =>
      this.#read.has(key) ? [] : { key, ...entry },
    );
  }
}

function isBlank(value: unknown): boolean {
  if (typeof value === 'string') return value.trim() === '';
  return value === undefined || value === null || (Array.isArray(value) && value.length === 0);
}
