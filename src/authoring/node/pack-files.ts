import { existsSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { kindOf, PART_KINDS } from '../file-kinds.ts';
import { LIMITS } from '../limits.ts';
import { linksOf } from '../pack/manifest.ts';
import { filesOf, type PackFiles } from '../pack/shelf.ts';
import type { Faults } from '../text/faults.ts';
import type { TextFile } from '../text/position.ts';
import { type Position, startOf } from '../text/position.ts';
import { nearest, quote, suggest } from '../text/suggest.ts';
import { pathFrom, readTextFile, reasonOf } from './files.ts';
import { isFolder, isPackFolder, listFiles, shippedPacks } from './folders.ts';
import { importVocabulary } from './vocabulary.ts';

export interface PackOnDisk extends PackFiles {
  /** The path of the module that its manifest names. */
  vocabularyPath?: string;
  base?: PackOnDisk;
}

/** The folder that a name or a path stands for. A path written in a file is taken from that file. */
export async function findPack(
  nameOrPath: string,
  faults: Faults,
  namedAt?: Position,
): Promise<string | undefined> {
  const shipped = await shippedPacks();
  const folder = shipped.get(nameOrPath);
  if (folder) return relative('.', folder).startsWith('..') ? folder : relative('.', folder) || '.';
  const path = namedAt ? pathFrom(namedAt.file.path, nameOrPath) : nameOrPath;
  const candidate = join(kindOf(path) === 'pack' ? dirname(path) : path, '.');
  if (await isPackFolder(candidate)) return candidate;
  const at = namedAt ?? startOf(nameOrPath);
  if (await isFolder(candidate)) {
    faults.error(at, `${candidate} is not a pack: it has no pack.yaml.`);
  } else
    faults.error(
      at,
      `Unknown pack ${quote(nameOrPath)}.`,
      `${suggest(nameOrPath, shipped.keys())} A pack of your own goes by its folder's path.`,
    );
  return undefined;
}

/** Reads all that a pack is compiled from: its files, its vocabulary and the pack that it extends. */
export async function readPackFiles(
  folder: string,
  faults: Faults,
  heirs: string[] = [],
): Promise<PackOnDisk | undefined> {
  const files = await readTexts(folder, faults);
  if (!files) return undefined;
  const pack: PackOnDisk = { id: basename(resolve(folder)), folder, files };
  const [manifest] = filesOf(pack, 'pack', pack);
  const links = manifest ? linksOf(manifest) : {};

  if (links.vocabulary) {
    pack.vocabularyPath = pathFrom(links.vocabulary.at.file.path, links.vocabulary.value);
    pack.vocabulary = await importVocabulary(pack.vocabularyPath, links.vocabulary.at, faults);
    if (!pack.vocabulary) return undefined;
  } else if (manifest) warnIfUnnamed(folder, manifest, faults);
  if (!links.extends) return pack;
  const line = [...heirs, resolve(folder)];
  const baseFolder = await findPack(links.extends.value, faults, links.extends.at);
  if (!baseFolder) return undefined;
  if (line.includes(resolve(baseFolder)) || line.length > LIMITS.ancestors) {
    const names = [...line, resolve(baseFolder)].map((path) => basename(path));
    faults.error(
      links.extends.at,
      `"extends" goes round in a cycle, or past ${LIMITS.ancestors} packs: ${names.join(' → ')}.`,
    );
    return undefined;
  }
  pack.base = await readPackFiles(baseFolder, faults, line);
  return pack.base && pack;
}

async function readTexts(
  folder: string,
  faults: Faults,
): Promise<Record<string, string> | undefined> {
  const refuse = (reason: string): undefined => {
    faults.error(startOf(folder), `Cannot read the pack: ${reason}.`);
  };
  const paths = await listFiles(folder, isPackFolder).catch((error) => refuse(reasonOf(error)));
  if (!paths) return undefined;
  for (const path of paths) warnIfMisnamed(join(folder, path), faults);
  const wanted = paths.filter((path) => ['pack', ...PART_KINDS].includes(kindOf(path) ?? ''));
  if (wanted.length > LIMITS.packFiles) {
    return refuse(`it has more than the limit of ${LIMITS.packFiles} files`);
  }

  const files: Record<string, string> = {};
  let bytes = 0;
  for (const path of wanted) {
    const file = await readTextFile(join(folder, path), faults);
    if (file) files[path] = file.text;
    bytes += file?.text.length ?? 0;
    if (bytes > LIMITS.packBytes) {
      return refuse(`it is larger than the limit of ${LIMITS.packBytes / 1e6} MB`);
    }
  }
  return Object.keys(files).length === wanted.length ? files : undefined;
}

/** A file whose name hides its kind would be passed over without a word. */
function warnIfMisnamed(path: string, faults: Faults): void {
  const [, id, infix, extension] =
    /^(.+?)(?:\.([^.]+))?\.(ya?ml|json)$/i.exec(basename(path)) ?? [];
  if (!id || kindOf(path)) return;
  const kind = nearest(infix ?? basename(dirname(path)), [...PART_KINDS, 'level', 'scenario']);
  if (kind) {
    faults.warn(
      startOf(path),
      'This file is not read, since its name does not say what it is.',
      `Did you mean ${id}.${kind}.${extension}?`,
    );
  }
}

/** A module is run only if the manifest names it, and its entries would otherwise just be unknown. */
function warnIfUnnamed(folder: string, manifest: TextFile, faults: Faults): void {
  const name = ['vocabulary.ts', 'vocabulary.js'].find((each) => existsSync(join(folder, each)));
  if (!name) return;
  faults.warn(startOf(manifest), `${name} is not loaded.`, `Add "vocabulary: ${name}".`);
}
