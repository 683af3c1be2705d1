import { CALLBACKS, COMPOSITES, DECORATORS, GUARDS, LEAVES } from '../../model/written/tree.ts';
import { LIMITS } from '../limits.ts';
import type { Faults } from '../text/faults.ts';
import {
  type Located,
  mark,
  type Position,
  put,
  startOf,
  type TextFile,
} from '../text/position.ts';
import { nearest, quote, suggest } from '../text/suggest.ts';
import { attemptRead, tooDeep, Unreadable } from '../text/unreadable.ts';
import { type Token, tokenise } from './mdsl-tokens.ts';

const NODES: readonly string[] = [...COMPOSITES, ...DECORATORS, ...LEAVES];
const ATTRIBUTES: readonly string[] = [...GUARDS, ...CALLBACKS];
const SPANS: Record<string, string> = { wait: 'duration', repeat: 'iterations', retry: 'attempts' };
const CONSTANTS = new Map<string, unknown>([
  ['null', null],
  ['true', true],
  ['false', false],
]);

interface Argument extends Located<unknown> {
  /** A word with no quotes that is not a number, a constant or a `$name`. */
  isName: boolean;
}

/** MDSL to the list of roots that mistreevous would make of it, with positions. */
export function readMdsl(file: TextFile, faults: Faults): Located<unknown> | undefined {
  return attemptRead(file, faults, () => new MdslParser(file, faults).roots());
}

function isOneOf(words: readonly string[], word: string): boolean {
  return words.includes(word);
}

function toList(items: Located<unknown>[], at: Position): Located<unknown[]> {
  const list = mark([], at);
  for (const [index, item] of items.entries()) put(list, index, item);
  return { value: list, at };
}

class MdslParser {
  readonly #file: TextFile;
  readonly #faults: Faults;
  readonly #tokens: Token[];
  #index = 0;

  constructor(file: TextFile, faults: Faults) {
    this.#file = file;
    this.#faults = faults;
    this.#tokens = tokenise(file.text);
  }

  roots(): Located<unknown> {
    const roots: Located<object>[] = [];
    while (this.#peek().kind !== 'end') roots.push(this.#node(0));
    if (roots.length === 0) {
      throw new Unreadable(0, 'The file is empty.', 'A tree starts with "root {".');
    }
    return toList(roots, startOf(this.#file));
  }

  #node(depth: number): Located<object> {
    const token = this.#take();
    const at = this.#at(token);
    if (depth > LIMITS.nesting) throw tooDeep(at.offset);
    const type = this.#keyword(token);
    if (depth === 0 && type !== 'root') {
      throw new Unreadable(at.offset, `A ${type} must be inside "root { … }".`);
    }
    if (depth > 0 && type === 'root') {
      throw new Unreadable(
        at.offset,
        'A root cannot be inside another node.',
        'Is a } missing above?',
      );
    }
    const node = mark({}, at);
    put(node, 'type', { value: type, at });
    this.#applyArguments(node, type, this.#arguments(), at);
    this.#attributes(node);
    if (!isOneOf(LEAVES, type)) this.#children(node, type, depth);
    return { value: node, at };
  }

  #keyword(token: Token): string {
    const word = token.text.toLowerCase();
    if (NODES.includes(word)) return word;
    if (token.kind !== 'word') throw this.#unexpected(token, 'a node');
    const meant = nearest(word, NODES);
    const hint = word.startsWith('#')
      ? 'Comments are written // or /* */.'
      : suggest(word, [...NODES, ...ATTRIBUTES]);
    const message = `Unknown node ${quote(token.text)}.`;
    if (!meant || word.startsWith('#')) throw new Unreadable(token.offset, message, hint);
    this.#faults.error(this.#at(token), message, hint);
    return meant;
  }

  #children(node: object, type: string, depth: number): void {
    const open = this.#take();
    if (open.text !== '{') {
      throw this.#unexpected(
        open,
        `{ after ${type}`,
        suggest(open.text, ATTRIBUTES)?.match(/^Did.*/)?.[0],
      );
    }
    const children: Located<object>[] = [];
    while (this.#peek().text !== '}') {
      if (this.#peek().kind === 'end') throw new Unreadable(open.offset, 'This { is never closed.');
      children.push(this.#node(depth + 1));
    }
    this.#take();
    const [first, second] = children;
    if (!first) throw new Unreadable(open.offset, `A ${type} needs a node inside it.`);
    if (isOneOf(COMPOSITES, type)) put(node, 'children', toList(children, this.#at(open)));
    else put(node, 'child', first);
    if (second && !isOneOf(COMPOSITES, type)) {
      this.#faults.error(
        second.at,
        `A ${type} holds one node, and this is a second.`,
        'Put them in a sequence.',
      );
      this.#faults.markDamaged(
        this.#file,
        children.slice(1).map(({ value }) => value),
      );
    }
  }

  #applyArguments(node: object, type: string, args: Argument[], at: Position): void {
    const [first, second] = args;
    const span = SPANS[type];
    if (type === 'action' || type === 'condition') this.#call(node, args, at);
    else if (type === 'branch' || (type === 'root' && first)) {
      if (!first?.isName || second) {
        throw new Unreadable(
          (second ?? first ?? { at }).at.offset,
          `Write ${type} [name], with one name and no quotes.`,
        );
      }
      put(node, type === 'root' ? 'id' : 'ref', first);
    } else if (!first) return;
    else if (span) put(node, span, second ? toList(args, first.at) : first);
    else if (type === 'lotto') put(node, 'weights', toList(args, first.at));
    else this.#faults.error(first.at, `A ${type} takes no arguments.`);
  }

  #call(holder: object, [name, ...args]: Argument[], at: Position): void {
    if (!name?.isName) {
      throw new Unreadable(
        (name?.at ?? at).offset,
        'The name of an action or a condition goes here, with no quotes.',
      );
    }
    for (const { isName, value, at: wordAt } of args) {
      if (!isName) continue;
      const word = String(value).replace(/^['‘“]|['’”]$/g, '');
      this.#faults.error(
        wordAt,
        `${quote(value)} is not a value.`,
        /^\w+$/.test(String(value))
          ? `Write "${word}" for text, or $${word} for one of the archetype's numbers.`
          : `Text goes in double quotes, as in "${word}".`,
      );
    }
    put(holder, 'call', name);
    // A faulty word keeps its place, so that the arguments after it are still checked.
    put(
      holder,
      'args',
      toList(
        args.map((arg) => (arg.isName ? { ...arg, value: undefined } : arg)),
        name.at,
      ),
    );
  }

  #attributes(node: object): void {
    while (ATTRIBUTES.includes(this.#peek().text.toLowerCase())) {
      const token = this.#take();
      const [name, at] = [token.text.toLowerCase(), this.#at(token)];
      if (name in node) this.#faults.error(at, `This node already has ${quote(name)}.`);
      const attribute = mark({}, at);
      this.#call(attribute, this.#arguments(), at);
      if (isOneOf(GUARDS, name)) {
        put(attribute, 'succeedOnAbort', { value: this.#endsInSuccess(), at });
      }
      put(node, name, { value: attribute, at });
    }
  }

  #endsInSuccess(): boolean {
    if (this.#peek().text.toLowerCase() !== 'then') return false;
    this.#take();
    const token = this.#take();
    const result = token.text.toLowerCase();
    if (result !== 'succeed' && result !== 'fail') throw this.#unexpected(token, 'succeed or fail');
    return result === 'succeed';
  }

  #arguments(): Argument[] {
    const open = this.#peek().text;
    if (open !== '[' && open !== '(') return [];
    this.#take();
    const close = open === '[' ? ']' : ')';
    const args: Argument[] = [];
    while (this.#peek().text !== close) {
      args.push(this.#argument());
      if (this.#peek().text === ',') this.#take();
      else if (this.#peek().text !== close)
        throw this.#unexpected(this.#peek(), `a comma or ${close}`);
    }
    this.#take();
    return args;
  }

  #argument(): Argument {
    const token = this.#take();
    const { kind, text } = token;
    const argument = { at: this.#at(token), isName: false };
    if (kind === 'text') return { ...argument, value: text.slice(1, -1).replaceAll('\\"', '"') };
    if (kind !== 'word') throw this.#unexpected(token, 'an argument');
    if (CONSTANTS.has(text)) return { ...argument, value: CONSTANTS.get(text) };
    if (!Number.isNaN(Number(text))) return { ...argument, value: Number(text) };
    if (/^\$[_a-z]/i.test(text)) return { ...argument, value: { $: text.slice(1) } };
    return { ...argument, value: text, isName: true };
  }

  #peek(): Token {
    return (
      this.#tokens[this.#index] ?? {
        kind: 'end',
        text: '',
        offset: this.#file.text.trimEnd().length,
      }
    );
  }

  #take(): Token {
    const token = this.#peek();
    this.#index++;
    return token;
  }

  #at({ offset }: Token): Position {
    return { file: this.#file, offset };
  }

  #unexpected({ kind, text, offset }: Token, expected: string, hint?: string): Unreadable {
    const found = kind === 'end' ? 'the end of the file' : quote(text.replaceAll('"', ''));
    return new Unreadable(offset, `Expected ${expected}, but found ${found}.`, hint);
  }
}
