import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { schemaFiles } from '../../authoring/editor/files.ts';
import { idOf, kindOf } from '../../authoring/file-kinds.ts';
import { compileLevel } from '../../authoring/level/compile.ts';
import { readTextFile, writeWhole } from '../../authoring/node/files.ts';
import { enclosingPack } from '../../authoring/node/folders.ts';
import { loadPack, loadPackFiles, openPack } from '../../authoring/node/load.ts';
import { Faults } from '../../authoring/text/faults.ts';
import { positionOf } from '../../authoring/text/position.ts';
import { readDocument } from '../../authoring/text/validate.ts';
import type { Level } from '../../model/level.ts';
import { protect } from '../outputs.ts';

export interface BuildOptions {
  out: string;
  pack?: string;
}

export async function build(
  source: string,
  { out, pack }: BuildOptions,
  command: Command,
): Promise<void> {
  if (kindOf(out) || resolve(out) === resolve(source)) {
    command.error(
      `error: ${out} would be taken for a source file. Call it ${idOf(out)}.compiled.json.`,
    );
  }
  const write = (kind: 'pack' | 'level', compiled: object): Promise<void> => {
    protect(out, kind, command);
    return writeWhole(out, JSON.stringify(compiled));
  };
  if (kindOf(source) === 'level' || pack !== undefined) {
    await write('level', await buildLevelFile(source, pack, command));
    return console.log(`Wrote the level to ${out}.`);
  }
  const { vocabulary, ...data } = await loadPack(source);
  await write('pack', data);
  console.log(`Wrote the pack to ${out}.`);
  if (vocabulary) {
    const names = vocabulary.map(({ name }) => name).join(', ');
    console.log(`JSON holds no code, so give createWorld its entries as "vocabulary": ${names}.`);
  }
}

async function buildLevelFile(
  path: string,
  packName: string | undefined,
  command: Command,
): Promise<Level> {
  const faults = new Faults();
  const file = await readTextFile(path, faults);
  const written = (file && readDocument(file, 'level', faults)) ?? faults.orThrow<never>(undefined);
  const namedAt = packName === undefined && written.pack ? positionOf(written, 'pack') : undefined;
  const name = packName ?? written.pack ?? (await enclosingPack(path));
  if (name === undefined) command.error(`error: ${path} names no pack. Give one with --pack.`);
  const pack = await openPack(name, faults, namedAt);
  return faults.orThrow(pack && compileLevel(written, pack, faults, idOf(path)));
}

export async function writeSchemas(
  nameOrPath: string,
  folder: string,
  command: Command,
): Promise<void> {
  const { pack, files } = await loadPackFiles(nameOrPath);
  const schemas = Object.entries(schemaFiles(pack, files));
  for (const [name] of schemas) protect(join(folder, name), 'schema', command);
  for (const [name, text] of schemas) await writeWhole(join(folder, name), text);
  console.log(`Wrote ${schemas.length} schemas for ${pack.id} to ${folder}.`);
}
