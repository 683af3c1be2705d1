import { readdir, stat } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { kindOf } from '../file-kinds.ts';

/** Where the package is installed. It holds `behaviours`, `schemas` and `templates`. */
export const PACKAGE_ROOT = fileURLToPath(new URL('../../../', import.meta.url));

const SHIPPED = join(PACKAGE_ROOT, 'behaviours');

/** The folders of the packs that come with the package, by name. */
export async function shippedPacks(): Promise<Map<string, string>> {
  const names = (await readdir(SHIPPED)).filter((name) => !name.includes('.'));
  return new Map(names.sort().map((name) => [name, join(SHIPPED, name)]));
}

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

export async function isPackFolder(path: string): Promise<boolean> {
  const names = await readdir(path).catch(() => []);
  return names.some((name) => kindOf(name) === 'pack');
}

/** The folder of the pack that a file lies in. */
export async function enclosingPack(path: string): Promise<string | undefined> {
  const folder = dirname(resolve(path));
  if (await isPackFolder(folder)) return isAbsolute(path) ? folder : `./${relative('.', folder)}`;
  return folder === dirname(folder)
    ? undefined
    : enclosingPack(isAbsolute(path) ? folder : relative('.', folder) || '.');
}

/**
 * The files under a folder, in order, by their paths from it. It passes over hidden names,
 * `node_modules`, links to folders, and any folder that `skips` picks.
 */
export async function listFiles(
  folder: string,
  skips?: (folder: string) => Promise<boolean>,
): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const paths: string[][] = [];
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, entry.name);
    if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
    if (!entry.isDirectory()) paths.push([entry.name]);
    else if (!(await skips?.(path)))
      paths.push((await listFiles(path, skips)).map((name) => `${entry.name}/${name}`));
  }
  return paths.flat();
}
