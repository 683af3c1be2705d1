import { dirname, resolve } from 'node:path';
import { Expect } from '../../model/expect.ts';
import type { Level } from '../../model/level.ts';
import type { Pack } from '../../model/pack.ts';
import { type OpenLevel, readLevel } from '../level/compile.ts';
import { compilePack } from '../pack/compile.ts';
import { Faults } from '../text/faults.ts';
import type { Position } from '../text/position.ts';
import { readTextFile, toPath } from './files.ts';
import { findPack, type PackOnDisk, readPackFiles } from './pack-files.ts';

/** Reads, checks and compiles a pack, by a shipped pack's name or by a path. Faults throw a `DataError`. */
export async function loadPack(nameOrPath: string | URL): Promise<Pack> {
  return (await loadPackFiles(toPath(nameOrPath, "loadPack('guards')"))).pack;
}

/** A pack, and the files that it was compiled from. */
export async function loadPackFiles(
  nameOrPath: string,
): Promise<{ pack: Pack; files: PackOnDisk }> {
  const faults = new Faults();
  const folder = faults.orThrow(await findPack(nameOrPath, faults));
  const files = faults.orThrow(await readPackFiles(folder, faults));
  return { pack: faults.orThrow(compilePack(files, faults)), files };
}

/** Reads a level and checks it against a pack. Faults throw a `DataError`. */
export async function loadLevel(path: string | URL, pack: Pack): Promise<Level> {
  const example = "loadLevel('port.level.yaml', await loadPack('guards'))";
  new Expect(example).pack(pack);
  const faults = new Faults();
  return faults.orThrow(await openLevel(toPath(path, example), pack, faults)).level;
}

/** As `loadPack`, but it adds to `faults`. After an error the result is only fit for more checks. */
export async function openPack(
  nameOrPath: string,
  faults: Faults,
  namedAt?: Position,
): Promise<Pack | undefined> {
  const folder = await findPack(nameOrPath, faults, namedAt);
  return folder === undefined ? undefined : openFolder(folder, faults);
}

async function openFolder(folder: string, faults: Faults): Promise<Pack | undefined> {
  const files = await readPackFiles(folder, faults);
  return files && compilePack(files, faults);
}

/** An `openPack` that compiles each folder once. Each caller is told of the pack's faults. */
export function packOpener(): typeof openPack {
  const folders = new Map<string, string>();
  const opened = new Map<string, { found: Faults; pack: Promise<Pack | undefined> }>();
  return async (nameOrPath, faults, namedAt) => {
    const wording = JSON.stringify([nameOrPath, namedAt && dirname(namedAt.file.path)]);
    const folder = folders.get(wording) ?? (await findPack(nameOrPath, faults, namedAt));
    if (folder === undefined) return undefined;
    folders.set(wording, folder);
    const found = new Faults();
    const entry = opened.get(resolve(folder)) ?? { found, pack: openFolder(folder, found) };
    opened.set(resolve(folder), entry);
    const pack = await entry.pack;
    faults.include(entry.found);
    return pack;
  };
}

export async function openLevel(
  path: string,
  pack: Pack,
  faults: Faults,
  namedAt?: Position,
): Promise<OpenLevel | undefined> {
  const file = await readTextFile(path, faults, { namedAt });
  return file && readLevel(file, pack, faults);
}
