import { dirname, relative, resolve } from 'node:path';
import type { Command } from 'commander';
import { readLevel } from '../../authoring/level/compile.ts';
import { LIMITS } from '../../authoring/limits.ts';
import { importMap, readMapping } from '../../authoring/maps/import-map.ts';
import { levelText } from '../../authoring/maps/level-text.ts';
import type { Mapping } from '../../authoring/maps/mapping.ts';
import { formatEntries } from '../../authoring/maps/report.ts';
import { writeWhole } from '../../authoring/node/files.ts';
import { shippedPacks } from '../../authoring/node/folders.ts';
import { Faults, formatDiagnostic } from '../../authoring/text/faults.ts';
import { startOf, textFile } from '../../authoring/text/position.ts';
import type { Pack } from '../../model/pack.ts';
import { loadPack } from '../../node.ts';
import { protect } from '../outputs.ts';

export interface ImportOptions extends Omit<Mapping, 'guards' | 'objects' | 'properties'> {
  pack: string;
  out: string;
  guard?: Record<string, string>;
  mapping?: string;
  json?: boolean;
  force?: boolean;
}

export async function runImport(
  map: string,
  options: ImportOptions,
  command: Command,
): Promise<void> {
  const {
    pack: packName,
    out,
    guard,
    mapping: mappingFile,
    json,
    force: _force,
    ...flags
  } = options;
  if (!/\.(ya?ml|json)$/i.test(out)) {
    command.error('error: --out must name a YAML or JSON file, such as port.level.yaml.');
  }
  const pack = await loadPack(packName);
  const fromFile = await readMapping(mappingFile ?? {});
  const mapping = { ...fromFile, ...flags, guards: { ...fromFile.guards, ...guard } };

  const inputs = mappingFile ? [mappingFile] : [];
  const imported = await importMap(map, pack, mapping, (path) => inputs.push(path));
  if (inputs.some((path) => resolve(path) === resolve(out))) {
    command.error(`error: --out would replace ${out}, which the import reads.`);
  }
  protect(out, 'imported', command);

  const written = { pack: await packAsSeenFrom(out, packName), ...imported.written };
  const text = levelText(written, /json$/i.test(out) ? 'json' : 'yaml');
  checkFits(text, out, pack);
  await writeWhole(out, text);

  const { report, warnings, pixelsPerMetre, level } = imported;
  if (json) return console.log(JSON.stringify({ out, pixelsPerMetre, ...report, warnings }));
  console.log(formatEntries('Used', report.used));
  console.log(formatEntries('Left out', report.leftOut));
  for (const warning of warnings) console.error(formatDiagnostic(warning));
  const counts = `walls: ${level.walls.length}, guards: ${level.guards.length}`;
  console.log(`Wrote ${out} at ${pixelsPerMetre} pixels to the metre (${counts}).`);
}

/** So that `check` needs no `--pack`. */
export async function packAsSeenFrom(out: string, pack: string): Promise<string> {
  if ((await shippedPacks()).has(pack)) return pack;
  const path = relative(dirname(out), pack).replaceAll('\\', '/');
  return path.startsWith('..') ? path : `./${path}`;
}

/** A map can hold more than a level file may. */
function checkFits(text: string, out: string, pack: Pack): void {
  const faults = new Faults();
  if (Buffer.byteLength(text) <= LIMITS.fileBytes) readLevel(textFile(out, text), pack, faults);
  else
    faults.error(startOf(out), `The level would pass the limit of ${LIMITS.fileBytes / 1e6} MB.`);
  faults.orThrow(text);
}
