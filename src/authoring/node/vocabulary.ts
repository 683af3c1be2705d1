import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Declaration } from '../../model/vocabulary.ts';
import { entriesOf } from '../pack/declarations.ts';
import type { Faults } from '../text/faults.ts';
import type { Position } from '../text/position.ts';
import { reasonOf } from './files.ts';

async function importModule(path: string): Promise<object> {
  const { mtimeMs } = await stat(path);
  // The time of the last edit is part of the address, so that a reload sees the edit.
  if (!/\.m?ts$/.test(path)) {
    return import(/* @vite-ignore */ `${pathToFileURL(path)}?edited=${Math.round(mtimeMs)}`);
  }
  const { createJiti } = await import('jiti');
  const virtualModules = { pengawal: await import('../../index.ts') };
  return createJiti(import.meta.url, { moduleCache: false, virtualModules }).import<object>(path);
}

/** Runs a pack's own module, and gives the entries that it exports. */
export async function importVocabulary(
  path: string,
  namedAt: Position,
  faults: Faults,
): Promise<Declaration[] | undefined> {
  let exported: object;
  try {
    exported = await importModule(resolve(path));
  } catch (error) {
    faults.error(namedAt, `Cannot load ${path}: ${reasonOf(error)}`);
    return undefined;
  }
  return entriesOf(exported, namedAt, faults);
}
