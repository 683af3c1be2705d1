import { LIMITS } from '../limits.ts';
import type { Faults } from './faults.ts';
import type { TextFile } from './position.ts';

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
    faults.markDamaged(file, file.text);
    return undefined;
  }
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
