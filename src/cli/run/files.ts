import { readText } from '../../authoring/node/files.ts';
import { DataError, Faults } from '../../authoring/text/faults.ts';
import { SaveError } from '../../model/errors.ts';
import { RecordingError } from '../../scenario/recording.ts';
import { ScriptError } from '../../scenario/scenario.ts';

const LARGEST_STORED_FILE = 64_000_000;

/** The text of a save or a recording. */
export function readStored(path: string): string {
  const faults = new Faults();
  return faults.orThrow(readText(path, faults, { maxBytes: LARGEST_STORED_FILE }));
}

/** Gives a fault that was found in play its place: the script's entry, or else the stored file. */
export function locate(error: unknown, file: string): unknown {
  const isStored = error instanceof SaveError || error instanceof RecordingError;
  if (!isStored && !(error instanceof ScriptError)) return error;
  const source = error instanceof ScriptError ? error.source : undefined;
  return new DataError([
    { severity: 'error', file, line: 1, column: 1, ...source, message: error.message },
  ]);
}
