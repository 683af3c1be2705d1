import { createScanner } from 'jsonc-parser';
import {
  Composer,
  CST,
  type Document,
  isAlias,
  isScalar,
  isSeq,
  isMap as isYamlMap,
  Lexer,
  type Node,
  Parser,
  type YAMLError,
  type YAMLMap,
} from 'yaml';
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

/** Ends the reading of a file at once. */
export class Unreadable extends Error {
  readonly offset: number;
  readonly hint: string | undefined;

  constructor(offset: number, message: string, hint?: string) {
    super(message);
    this.offset = offset;
    this.hint = hint;
  }
}

/** Runs a reader, and turns its giving up into a fault. */
export function attemptRead<T>(file: TextFile, faults: Faults, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    faults.error({ file, offset: error.offset }, error.message, error.hint);
    faults.markDamaged(file);
    return undefined;
  }
}

/** YAML or JSON to plain values whose positions are known. */
export function readData(file: TextFile, faults: Faults): Located<unknown> | undefined {
  return attemptRead(file, faults, () => {
    // JSON is YAML, once any comments are blanked out.
    const text = isJson(file) ? blankComments(file.text) : file.text;
    const composer = new Composer({ uniqueKeys: false, version: '1.2', resolveKnownTags: false });
    const documents = [...composer.compose(tokensOf(text), true, file.text.length)];
    for (const { errors, warnings } of documents) {
      const [error] = [...errors, ...warnings];
      if (error) throw syntaxFault(file, error);
    }
    const [document, second] = documents.filter(hasContents);
    if (!document) throw new Unreadable(0, 'The file is empty.');
    if (second)
      throw new Unreadable(second.range[0], 'A file holds one document, and here is a second.');
    return new Converter(file, faults).convert(document.contents, 0, 0);
  });
}

function isJson({ path }: TextFile): boolean {
  return /\.json$/i.test(path);
}

function blankComments(json: string): string {
  if (!/\/[/*]/.test(json)) return json;
  const scanner = createScanner(json);
  let blanked = '';
  while (blanked.length < json.length) {
    scanner.scan();
    const token = json.slice(blanked.length, scanner.getPosition());
    blanked += /^\/[/*]/.test(token) ? token.replace(/./g, ' ') : token;
  }
  return blanked;
}

function hasContents({ contents }: Document.Parsed): boolean {
  return contents !== null && !(isScalar(contents) && contents.value === null);
}

/** Stops at a limit before the parser has spent much on the file. */
function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > LIMITS.nesting) throw tooDeep(parser.offset);
    if (lexeme !== ' ' && lexeme !== CST.SCALAR && ++count > LIMITS.tokens)
      throw tooLong(parser.offset);
  }
  yield* parser.end();
}

export function tooDeep(offset: number): Unreadable {
  return new Unreadable(
    offset,
    `This is nested deeper than the limit of ${LIMITS.nesting} levels.`,
  );
}

export function tooLong(offset: number): Unreadable {
  return new Unreadable(
    offset,
    `The file passes the limit of ${LIMITS.tokens} keys, values and marks here.`,
  );
}

const QUOTE_HASH = 'In YAML, # starts a comment. Put a target in quotes, as in "#guard.dead".';

function syntaxFault(file: TextFile, error: YAMLError): Unreadable {
  const { text } = file;
  const offset = Math.min(error.pos[0], text.length);
  const message = `This is not valid ${isJson(file) ? 'JSON' : 'YAML'}: ${error.message.slice(0, 200).replace(/\.$/, '')}.`;
  const hash = /[{[].{0,200}[:,[] (#[a-z])/di.exec(text.slice(Math.max(0, offset - 500), offset));
  if (hash && !isJson(file)) return new Unreadable(offset, message, QUOTE_HASH);
  if (error.code === 'TAB_AS_INDENT') return new Unreadable(offset, message, 'Indent with spaces.');
  if (error.code === 'BLOCK_AS_IMPLICIT_KEY') {
    return new Unreadable(
      offset,
      message,
      'Check the indentation, and put text that holds ": " in quotes.',
    );
  }
  return new Unreadable(offset, message);
}

class Converter {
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
    if (!original)
      throw new Unreadable(at.offset, `No anchor ${quote(anchor)} comes before this alias.`);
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
    if (typeof value === 'object')
      throw new Unreadable(at.offset, 'A key must be a word or a number.');
    const name = String(value);
    if (name in Object.prototype)
      throw new Unreadable(at.offset, `The name ${quote(name)} is reserved.`);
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
    )
      return false;
    this.#faults.error(
      { file, offset },
      'This target is read as a comment, so it is empty.',
      QUOTE_HASH,
    );
    this.#faults.markDamaged(file);
    return true;
  }
}
