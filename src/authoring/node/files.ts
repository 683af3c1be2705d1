import { randomUUID } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, isAbsolute, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getSystemErrorMap } from 'node:util';
import { UsageError } from '../../model/errors.ts';
import { LIMITS } from '../limits.ts';
import { Faults } from '../text/faults.ts';
import { type Position, startOf, type TextFile, textFile } from '../text/position.ts';

/** The system's reason for a failed call, without the call's name or path. */
export function reasonOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** For calls that take a path or a file URL. */
export function toPath(path: string | URL, example: string): string {
  if (path instanceof URL) return fileURLToPath(path);
  if (typeof path !== 'string' || path === '') throw new UsageError('A path is needed.', example);
  return path;
}

/** A path that was written in a file, as seen from where we run. */
export function pathFrom(file: string, written: string): string {
  const path = written.replaceAll('\\', '/');
  return isAbsolute(path) ? path : join(dirname(file), path);
}

export interface ReadOptions {
  /** Where the path was written. A file that cannot be opened is reported there. */
  namedAt?: Position;
  maxBytes?: number;
}

/** A file's text, exactly as it was written. */
export function readText(
  path: string,
  faults: Faults,
  options: ReadOptions = {},
): string | undefined {
  const { namedAt = startOf(path), maxBytes = LIMITS.fileBytes } = options;
  try {
    // For many small files, the calls that do not wait are several times quicker.
    const entry = statSync(path);
    if (!entry.isFile()) throw new Error('it is not a file');
    if (entry.size > maxBytes) {
      throw new Error(`it is larger than the limit of ${maxBytes / 1e6} MB`);
    }
    return new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    faults.error(namedAt, `Cannot read ${path}: ${reasonOf(error)}.`);
    return undefined;
  }
}

/** A file that people write, with its line ends and accents in one form. */
export async function readTextFile(
  path: string,
  faults: Faults,
  options: ReadOptions = {},
): Promise<TextFile | undefined> {
  const text = readText(path, faults, options);
  if (text === undefined) return undefined;
  const file = textFile(path, text);
  const offset = file.text.search(/[\0\uFFFD]/);
  if (offset < 0) return file;
  faults.error(
    { file, offset },
    'This is not UTF-8 text.',
    'Save the file with the encoding UTF-8.',
  );
  return undefined;
}

/** Writes a file whole or not at all, making its folder if need be. Throws a `DataError`. */
export async function writeWhole(path: string, contents: string | Uint8Array): Promise<void> {
  const draft = join(dirname(path), `.${randomUUID()}.tmp`);
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(draft, contents, { flush: true });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    const faults = new Faults();
    faults.error(startOf(path), `Cannot write ${path}: ${reasonOf(error)}.`);
    faults.orThrow(undefined);
  }
}
