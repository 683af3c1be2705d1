import { readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { parseDocument } from 'yaml';
import { kindOf } from '../../authoring/file-kinds.ts';
import { isPackFolder, listFiles, shippedPacks } from '../../authoring/node/folders.ts';
import type { PackOnDisk } from '../../authoring/node/pack-files.ts';

/** Contents by path. */
export type Files = Record<string, string | Uint8Array>;

export function pathBetween(from: string, to: string): string {
  return relative(from, to).replaceAll(sep, '/');
}

/** A pack's behaviour, ready to be written in another folder. Its levels and scenarios stay behind. */
export async function copyOfPack(pack: PackOnDisk, destination: string): Promise<Files> {
  const files: Files = {};
  for (const path of await listFiles(pack.folder, isPackFolder)) {
    const isCode = pack.vocabularyPath !== undefined && /(?<!\.test)\.[cm]?[jt]s$/.test(path);
    if (kindOf(path) === 'pack') files[path] = await relink(pack, path, destination);
    else if (isCode || path in pack.files) files[path] = await readFile(join(pack.folder, path));
  }
  return files;
}

/** Paths in the manifest that lead out of the pack must still lead to the same place. */
async function relink(
  { base, folder, files, vocabularyPath }: PackOnDisk,
  path: string,
  destination: string,
): Promise<string> {
  const text = files[path] ?? '';
  const manifest = parseDocument(text);
  const links: [string, string][] = [];
  if (base && !(await shippedPacks()).has(String(manifest.get('extends')))) {
    links.push(['extends', base.folder]);
  }
  if (vocabularyPath && relative(folder, vocabularyPath).startsWith('..')) {
    links.push(['vocabulary', vocabularyPath]);
  }
  if (links.length === 0) return text;
  for (const [key, target] of links) manifest.set(key, pathBetween(destination, target));
  return path.endsWith('.json') ? JSON.stringify(manifest, undefined, 2) : String(manifest);
}
