import { printParseErrorCode, visit } from 'jsonc-parser';
import type { TextFile } from '../text/position.ts';
import type { Fields } from './entry.ts';
import { MapFault } from './fault.ts';

/** Told of each object, list or element as it is parsed, and may refuse it. */
export type OnEntry = (entry: object, offset: number, depth: number) => void;

/** `JSON.parse` tells no positions, and a syntax tree of a million tiles would not fit in memory. */
export function parseJson(file: TextFile, onEntry: OnEntry): unknown {
  const top: unknown[] = [];
  const open: (Fields | unknown[])[] = [];
  let key = '';

  const add = (value: unknown): void => {
    const parent = open.at(-1) ?? top;
    if (Array.isArray(parent)) parent.push(value);
    else if (key !== '__proto__') parent[key] = value;
  };
  const begin = (value: Fields | unknown[], offset: number): void => {
    add(value);
    onEntry(value, offset, open.push(value));
  };

  visit(
    file.text,
    {
      onObjectBegin: (offset) => begin({}, offset),
      onArrayBegin: (offset) => begin([], offset),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onLiteralValue: add,
      onObjectProperty(name) {
        key = name;
      },
      onError(code, offset) {
        const problem = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
        throw new MapFault({ file, offset }, `This is not valid JSON: ${problem.toLowerCase()}.`);
      },
    },
    { allowTrailingComma: true },
  );
  return top[0];
}
