import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { kindOf } from '../../authoring/file-kinds.ts';
import { check } from '../../authoring/node/check.ts';
import { pathFrom, readTextFile } from '../../authoring/node/files.ts';
import { enclosingPack } from '../../authoring/node/folders.ts';
import { findPack, type PackOnDisk, readPackFiles } from '../../authoring/node/pack-files.ts';
import { DataError, Faults } from '../../authoring/text/faults.ts';
import { isMap, startOf, type TextFile } from '../../authoring/text/position.ts';
import { readData } from '../../authoring/text/read-data.ts';
import { isRecording } from '../messages.ts';

/** Recordings are far larger than any file that is written by hand. */
export const LARGEST_GIVEN_FILE = 200_000_000;

/** What an inspector may touch. Paths are absolute. */
export interface Scope {
  /** The only folder that it writes in. */
  root: string;
  /** The file that it was given. */
  opens?: string;
  /** Packs and levels that that file names. Those outside the root are only read. */
  named?: string[];
}

export function liesIn(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

function foldersOf(pack: PackOnDisk | undefined): string[] {
  return pack ? [pack.folder, ...foldersOf(pack.base)] : [];
}

async function namedBy(file: TextFile, written: Record<string, unknown>): Promise<string[]> {
  const faults = new Faults();
  const folder =
    typeof written.pack === 'string'
      ? await findPack(written.pack, faults, startOf(file))
      : await enclosingPack(file.path);
  const levels = [written, ...[written.cases].flat()].flatMap((each) =>
    isMap(each) && typeof each.level === 'string' ? pathFrom(file.path, each.level) : [],
  );
  return [...foldersOf(folder ? await readPackFiles(folder, faults) : undefined), ...levels];
}

/** The project is the current folder, or the given file's if that lies elsewhere. Faults throw. */
export async function scopeOf(given: string | undefined): Promise<Scope> {
  const here = resolve();
  if (given === undefined) return { root: here };
  const faults = new Faults();
  const file = faults.orThrow(await readTextFile(given, faults, { maxBytes: LARGEST_GIVEN_FILE }));
  const opens = resolve(given);
  const root = liesIn(here, opens) ? here : ((await enclosingPack(opens)) ?? dirname(opens));
  if (isRecording(file.text)) return { root, opens };

  const { value } = faults.orThrow(readData(file, faults));
  const written = isMap(value) ? value : {};
  if (written.states) return { root, opens };
  const { diagnostics } = await check([given]);
  if (diagnostics.some(({ severity }) => severity === 'error')) throw new DataError(diagnostics);
  if (![undefined, 'level', 'scenario'].includes(kindOf(given))) {
    throw new Error(`${given} cannot be played. Give a scenario or a level that uses it.`);
  }
  return { root, opens, named: (await namedBy(file, written)).map((path) => resolve(path)) };
}
