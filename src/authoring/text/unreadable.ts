import { LIMITS } from '../limits.ts';
import type { Faults } from './faults.ts';
import type { TextFile } from './position.ts';

/** Ends a reading at once, at a place. */
export class FaultAt<Place> extends Error {
  readonly at: Place;
  readonly hint: string | undefined;

  constructor(at: Place, message: string, hint?: string) {
    super(message);
    this.at = at;
    this.hint = hint;
  }
}

/** At an offset in the one file that is being read. */
export class Unreadable extends FaultAt<number> {}

/** Runs a reader, and turns its giving up into a fault. */
export function attemptRead<T>(file: TextFile, faults: Faults, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    faults.error({ file, offset: error.at }, error.message, error.hint);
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
