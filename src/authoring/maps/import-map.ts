import { parse } from 'node:path';
import { Expect } from '../../model/expect.ts';
import type { Level } from '../../model/level.ts';
import type { Pack } from '../../model/pack.ts';
import type { WrittenLevel } from '../../model/written/level.ts';
import { compileLevel } from '../level/compile.ts';
import { checkReach } from '../level/reach.ts';
import { readTextFile, toPath } from '../node/files.ts';
import { type Diagnostic, Faults } from '../text/faults.ts';
import { startOf } from '../text/position.ts';
import { readDocument, validate } from '../text/validate.ts';
import type { Drawing } from './drawing.ts';
import type { Entry } from './entry.ts';
import { MapFault } from './fault.ts';
import { MapFiles } from './files.ts';
import { readLdtk } from './ldtk/read.ts';
import { located } from './located.ts';
import type { Mapping } from './mapping.ts';
import { Meanings } from './meanings.ts';
import { kebab } from './names.ts';
import { type ImportReport, Remarks } from './report.ts';
import { readTiled } from './tiled/read.ts';
import { toLevel } from './to-level.ts';

const EXAMPLE = "await importMap('port.tmx', await loadPack('guards'), { walls: 'Collision' })";

export interface ImportedMap {
  /** Ready for `createWorld`. */
  level: Level;
  /** The same as a level file would hold it. */
  written: WrittenLevel;
  /** What `units.perMetre` must be for a game that works in the map's pixels. */
  pixelsPerMetre: number;
  report: ImportReport;
  /** What is legal in the level but probably not meant. */
  warnings: Diagnostic[];
}

/**
 * Turns a Tiled or LDtk map into a checked level. `mapping` may be the path of a mapping file.
 * `onRead` is told of each file before it is read. Faults throw a `DataError`.
 */
export async function importMap(
  map: string | URL,
  pack: Pack,
  mapping: Mapping | string = {},
  onRead: (path: string) => void = () => {},
): Promise<ImportedMap> {
  const path = toPath(map, EXAMPLE);
  new Expect(EXAMPLE).pack(pack);
  const faults = new Faults();
  if (typeof mapping === 'string') onRead(mapping);
  const rules = await readMapping(mapping);
  try {
    const files = new MapFiles(faults, onRead);
    const drawing = await readDrawing(await files.open(path), files, rules);
    const [used, leftOut] = [new Remarks(), new Remarks()];
    const meanings = new Meanings(rules, pack);
    const made = toLevel(drawing, rules, { pack, meanings, files, used, leftOut });

    const data = { value: made.level, at: drawing.source };
    const written = faults.orThrow(validate(data, 'level', faults));
    const id = kebab(parse(path).name) || undefined;
    const level = faults.orThrow(compileLevel(written, pack, faults, id));
    // A level with a place that nobody can reach still runs, and may be half drawn.
    checkReach({ level, written }, pack, faults);
    return {
      level,
      written,
      pixelsPerMetre: made.pixelsPerMetre,
      report: { used: used.entries, leftOut: leftOut.entries },
      warnings: faults.diagnostics.map((fault) => ({ ...fault, severity: 'warning' })),
    };
  } catch (error) {
    if (!(error instanceof MapFault)) throw error;
    faults.error(error.at, error.message, error.hint);
    return faults.orThrow<never>(undefined);
  }
}

export async function readMapping(mapping: Mapping | string): Promise<Mapping> {
  const faults = new Faults();
  if (typeof mapping !== 'string') {
    const data = located(mapping, startOf('(mapping)'));
    return faults.orThrow(validate(data, 'mapping', faults, 'The mapping'));
  }
  const file = faults.orThrow(await readTextFile(mapping, faults));
  return faults.orThrow(readDocument(file, 'mapping', faults));
}

/** Goes by what a file holds, as both editors write `.json`. */
function readDrawing(root: Entry, files: MapFiles, mapping: Mapping): Promise<Drawing> {
  if (['jsonVersion', 'levels', 'layerInstances'].some((key) => root.has(key))) {
    return readLdtk(root, files, mapping);
  }
  const type = root.text('type', root.has('layers') ? 'map' : '');
  if (type === 'tileset' || type === 'template') {
    root.fail(`This is a Tiled ${type}, not a map.`, 'Import a map that uses it.');
  }
  if (type === 'world') root.fail('This is a Tiled world, not a map.', 'Import each of its maps.');
  if (type !== 'map') root.fail('This is not a Tiled or LDtk map.');
  for (const option of ['world', 'level', 'depth', 'storeyHeight'] as const) {
    if (mapping[option] !== undefined)
      root.fail(`This is a Tiled map, and "${option}" is for LDtk.`);
  }
  return readTiled(root, files);
}
