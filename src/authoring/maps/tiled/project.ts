import { readdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { Entry } from '../entry.ts';
import type { MapFiles } from '../files.ts';

/** The custom classes and enums of a Tiled project, by name. */
export type CustomTypes = ReadonlyMap<string, Entry>;

/** A map does not name its project, so it is the nearest one in the map's folder or above. */
export async function readCustomTypes(map: Entry, files: MapFiles): Promise<CustomTypes> {
  const types = new Map<string, Entry>();
  for (const path of await nearestProjects(dirname(map.source.file.path))) {
    const project = await files.open(path, map.source);
    for (const type of project.children('propertyTypes')) types.set(type.text('name'), type);
  }
  return types;
}

async function nearestProjects(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => []);
  const projects = names.filter((name) => name.endsWith('.tiled-project')).sort();
  const above = join(folder, '..');
  return projects.length > 0 || resolve(above) === resolve(folder)
    ? projects.map((name) => join(folder, name))
    : nearestProjects(above);
}
