import { isAlias, isScalar, isSeq, isMap as isYamlMap, type Node, type YAMLMap } from 'yaml';
import { LIMITS } from '../limits.ts';
import type { Faults } from './faults.ts';
import {
  copyEntry,
  isMap,
  type Located,
  mark,
  type Position,
  put,
  type TextFile,
} from './position.ts';
import { quote } from './suggest.ts';
import { QUOTE_HASH } from './syntax-messages.ts';
import { tooDeep, Unreadable } from './unreadable.ts';

/** Turns the parser's nodes into plain values, and records where each was written. */
export class Converter {
  readonly #file: TextFile;
  readonly #faults: Faults;
  readonly #anchors = new Map<string, Node>();
  readonly #aliased = new Map<Node, Node>();
  #aliasesOpen = 0;
  #copies = 0;

  constructor(file: TextFile, faults: Faults) {
    this.#file = file;
    this.#faults = faults;
  }

  convert(written: unknown, fallback: number, depth: number): Located<unknown> {
    const node = written as Node | null;
    const at = { file: this.#file, offset: node?.range?.[0] ?? fallback };
    if (depth > LIMITS.nesting) throw tooDeep(at.offset);
    if (this.#aliasesOpen > 0 && ++this.#copies > LIMITS.aliasedValues) {
      throw new Unreadable(
        at.offset,
        `Aliases copy more than the limit of ${LIMITS.aliasedValues} values.`,
      );
    }
    if (isAlias(node)) return { value: this.#copy(node, node.source, at, depth), at };
    if (node?.anchor && this.#aliasesOpen === 0) this.#anchors.set(node.anchor, node);
    if (isYamlMap(node)) return { value: this.#map(node, at, depth), at };
    if (!isSeq(node)) return { value: isScalar(node) ? node.value : null, at };
    const list = mark([], at);
    for (const [index, item] of node.items.entries()) {
      put(list, index, this.convert(item, at.offset, depth + 1));
    }
    return { value: list, at };
  }

  #copy(alias: Node, anchor: string, at: Position, depth: number): unknown {
    const original = this.#aliased.get(alias) ?? this.#anchors.get(anchor);
    if (!original) {
      throw new Unreadable(at.offset, `No anchor ${quote(anchor)} comes before this alias.`);
    }
    this.#aliased.set(alias, original);
    this.#aliasesOpen++;
    const { value } = this.convert(original, at.offset, depth + 1);
    this.#aliasesOpen--;
    return value;
  }

  #map(node: YAMLMap, at: Position, depth: number): object {
    const map = mark({}, at);
    const merged: unknown[] = [];
    for (const pair of node.items) {
      const key = this.convert(pair.key, at.offset, depth + 1);
      const name = this.#nameOf(key);
      const entry = this.convert(pair.value, key.at.offset, depth + 1);
      if (entry.value === null && this.#isLostTarget(entry.at)) entry.value = '';
      if (name === '<<') merged.push(...[entry.value].flat());
      else if (Object.hasOwn(map, name))
        this.#faults.error(key.at, `The key ${quote(name)} is given twice.`);
      else put(map, name, entry, key.at);
    }
    for (const other of merged) {
      if (!isMap(other)) throw new Unreadable(at.offset, 'Only maps can be merged with <<.');
      for (const name of Object.keys(other)) {
        if (!Object.hasOwn(map, name)) copyEntry(other, map, name);
      }
    }
    return map;
  }

  #nameOf({ value, at }: Located<unknown>): string {
    if (typeof value === 'object') {
      throw new Unreadable(at.offset, 'A key must be a word or a number.');
    }
    const name = String(value);
    if (name in Object.prototype) {
      throw new Unreadable(at.offset, `The name ${quote(name)} is reserved.`);
    }
    if (name.startsWith('//')) {
      throw new Unreadable(
        at.offset,
        '// does not start a comment here.',
        'In YAML, a comment starts with #.',
      );
    }
    return name;
  }

  /** An unquoted `#id` reads as null, which in a chart would quietly mean something else. */
  #isLostTarget({ file, offset }: Position): boolean {
    if (
      !/\.chart\.\w+$/i.test(file.path) ||
      !/^ *#[^\s#]/.test(file.text.slice(offset, offset + 40))
    ) {
      return false;
    }
    this.#faults.error(
      { file, offset },
      'This target is read as a comment, so it is empty.',
      QUOTE_HASH,
    );
    this.#faults.markDamaged(file, file.text.slice(offset).split('\n', 1));
    return true;
  }
}
