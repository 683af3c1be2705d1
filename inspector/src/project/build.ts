import { kindOf } from '../../../src/authoring/file-kinds.ts';
import { readLevel } from '../../../src/authoring/level/compile.ts';
import { readScenarios } from '../../../src/authoring/scenario/read.ts';
import { type Diagnostic, Faults } from '../../../src/authoring/text/faults.ts';
import { isMap, positionOf, type TextFile } from '../../../src/authoring/text/position.ts';
import { readData } from '../../../src/authoring/text/read-data.ts';
import type { Pack } from '../../../src/model/pack.ts';
import type { WrittenLevel } from '../../../src/model/written/level.ts';
import type { Playable } from '../../../src/scenario/scenario.ts';
import { freePlay } from '../session/drivers.ts';
import { enclosingPack, packFolders, packIdOf, Sources } from './sources.ts';

type Playables = (Playable & { writtenLevel: WrittenLevel })[];

/** The outcome of compiling what is open. */
export interface Build {
  diagnostics: Diagnostic[];
  /** Every file that went into it. */
  files: string[];
  /** The pack's folder, then those of the packs that it extends. */
  folders: string[];
  /** The addresses of their vocabulary modules, eldest first, for a worker to import. */
  modules: string[];
  /** After an error it is fit only for completion in the editor. */
  pack?: Pack;
  /** One for each case of a scenario. Empty after an error. */
  playables: Playables;
}

function finish(sources: Sources, faults: Faults, playables: Playables = []): Build {
  return {
    diagnostics: faults.diagnostics,
    files: [...sources.used],
    folders: sources.folders,
    modules: sources.modules,
    pack: sources.pack,
    playables: faults.errorCount > 0 ? [] : playables,
  };
}

async function buildLevel(
  file: TextFile,
  open: (sources: Sources, faults: Faults) => Promise<Pack | undefined>,
): Promise<Build> {
  const [sources, faults] = [new Sources(), new Faults()];
  sources.used.add(file.path);
  const pack = await open(sources, faults);
  const opened = pack && readLevel(file, pack, faults);
  if (!opened) return finish(sources, faults);
  const { level, written } = opened;
  return finish(sources, faults, [
    { pack, level, writtenLevel: written, scenario: freePlay(level) },
  ]);
}

/** A level goes with the pack that it names, or lies in, or else has the fewest faults with. */
async function buildWithItsPack(file: TextFile, written: Record<string, unknown>): Promise<Build> {
  const { pack } = written;
  if (typeof pack === 'string') {
    return buildLevel(file, (sources, faults) =>
      sources.openPack(pack, faults, positionOf(written, 'pack')),
    );
  }
  const own = enclosingPack(file.path);
  const builds: Build[] = [];
  for (const folder of own === undefined ? packFolders() : [own]) {
    const build = await buildLevel(file, (sources, faults) => sources.openFolder(folder, faults));
    if (build.playables[0]) return build;
    builds.push(build);
  }
  return builds.reduce((a, b) => (b.diagnostics.length < a.diagnostics.length ? b : a));
}

/** Compiles a level or a scenario, unsaved edits included. */
export async function buildFile(path: string): Promise<Build> {
  const [sources, faults] = [new Sources(), new Faults()];
  const file = sources.read(path, faults);
  if (!file) return finish(sources, faults);
  const data = readData(file, new Faults())?.value;
  const written = isMap(data) ? data : {};
  if (kindOf(path) === 'level' || 'bounds' in written) return buildWithItsPack(file, written);
  return finish(sources, faults, await readScenarios(file, faults, sources));
}

/** Compiles the project's pack of that id, which is all that a game or a recording says of it. */
export async function buildPack(id: string): Promise<Build> {
  const [sources, faults] = [new Sources(), new Faults()];
  const folder = packFolders().find((each) => packIdOf(each) === id);
  if (folder !== undefined) await sources.openFolder(folder, faults);
  return finish(sources, faults);
}
