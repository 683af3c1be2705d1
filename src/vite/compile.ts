import { resolve } from 'node:path';
import { idOf } from '../authoring/file-kinds.ts';
import { compileLevel } from '../authoring/level/compile.ts';
import { importMap } from '../authoring/maps/import-map.ts';
import type { Mapping } from '../authoring/maps/mapping.ts';
import { IGNORED } from '../authoring/maps/piece.ts';
import { formatEntries } from '../authoring/maps/report.ts';
import { pathFrom, readTextFile } from '../authoring/node/files.ts';
import { enclosingPack } from '../authoring/node/folders.ts';
import { findPack, type PackOnDisk, readPackFiles } from '../authoring/node/pack-files.ts';
import { compilePack } from '../authoring/pack/compile.ts';
import { Faults, formatDiagnostic } from '../authoring/text/faults.ts';
import { type Position, positionOf, startOf } from '../authoring/text/position.ts';
import { readDocument } from '../authoring/text/validate.ts';
import type { Level } from '../model/level.ts';
import type { Pack } from '../model/pack.ts';
import type { Request } from './request.ts';

export interface PluginOptions {
  /** The pack for maps, and for levels that name none: a shipped pack, or a path from Vite's root. */
  pack?: string;
  /** How maps are read: a mapping, or the path of one from Vite's root. */
  mapping?: Mapping | string;
}

/** Compiles one import, and keeps what it read even if that fails, for the watcher's sake. */
export class Compilation {
  readonly files = new Set<string>();
  readonly packFolders = new Set<string>();
  /** The modules that hold the pack's own actions, conditions and senses. */
  readonly vocabularies: string[] = [];
  readonly #notes: string[] = [];
  readonly #faults = new Faults();
  readonly #request: Request;
  readonly #options: PluginOptions;
  /** Stands for a file in Vite's root, which paths in the options are taken from. */
  readonly #config: string;

  constructor(request: Request, options: PluginOptions, root: string) {
    this.#request = request;
    this.#options = options;
    this.#config = resolve(root, 'vite.config');
  }

  get warnings(): string[] {
    return [...this.#faults.diagnostics.map(formatDiagnostic), ...this.#notes];
  }

  /** Faults throw a `DataError`. */
  run(): Promise<Pack | Level> {
    const { kind, path } = this.#request;
    this.#read(path);
    if (kind === 'pack') return this.#pack(path);
    return kind === 'level' ? this.#level(path) : this.#map(path);
  }

  #read(path: string): void {
    this.files.add(resolve(path));
  }

  async #pack(nameOrPath: string, namedAt?: Position): Promise<Pack> {
    const faults = this.#faults;
    const folder = faults.orThrow(await findPack(nameOrPath, faults, namedAt));
    this.packFolders.add(resolve(folder));
    const files = await readPackFiles(folder, faults);
    for (let layer: PackOnDisk | undefined = files; layer; layer = layer.base) {
      this.packFolders.add(resolve(layer.folder));
      for (const name in layer.files) this.#read(resolve(layer.folder, name));
      if (!layer.vocabularyPath) continue;
      this.#read(layer.vocabularyPath);
      this.vocabularies.unshift(resolve(layer.vocabularyPath));
    }
    return faults.orThrow(files && compilePack(files, faults));
  }

  /** The pack from the import's query, the level's own `pack`, the options or the folder round it. */
  async #packFor(path: string, own?: { name: string; at: Position }): Promise<Pack> {
    if (this.#request.pack) return this.#pack(this.#request.pack, startOf(path));
    if (own) return this.#pack(own.name, own.at);
    if (this.#options.pack) return this.#pack(this.#options.pack, startOf(this.#config));
    const folder = await enclosingPack(path);
    if (folder) return this.#pack(folder);
    const hint = "Name one in the Vite config: pengawal({ pack: './guards' }).";
    this.#faults.error(startOf(path), 'There is no pack to check this against.', hint);
    return this.#faults.orThrow<Pack>(undefined);
  }

  async #level(path: string): Promise<Level> {
    const faults = this.#faults;
    const file = faults.orThrow(await readTextFile(path, faults));
    const written = faults.orThrow(readDocument(file, 'level', faults));
    const own = written.pack ? { name: written.pack, at: positionOf(written, 'pack') } : undefined;
    const pack = await this.#packFor(path, own);
    return faults.orThrow(compileLevel(written, pack, faults, idOf(path)));
  }

  async #map(path: string): Promise<Level> {
    let { mapping } = this.#options;
    if (this.#request.mapping) mapping = pathFrom(path, this.#request.mapping);
    else if (typeof mapping === 'string') mapping = pathFrom(this.#config, mapping);
    const pack = await this.#packFor(path);
    const { level, report, warnings } = await importMap(path, pack, mapping, (file) =>
      this.#read(file),
    );

    // What the mapping itself ignores is no news.
    const leftOut = report.leftOut.filter(({ note }) => note !== IGNORED);
    if (leftOut.length > 0) this.#notes.push(formatEntries('Left out of the level', leftOut));
    this.#notes.push(...warnings.map(formatDiagnostic));
    return level;
  }
}
