import { dirname, join, resolve } from 'node:path';
import { Expect } from '../../model/expect.ts';
import type { Pack } from '../../model/pack.ts';
import type { WrittenLevel } from '../../model/written/level.ts';
import { type FileKind, idOf, kindOf } from '../file-kinds.ts';
import { compileLevel, type OpenLevel } from '../level/compile.ts';
import { checkReach } from '../level/reach.ts';
import { openScenarios } from '../scenario/load.ts';
import { type Diagnostic, Faults } from '../text/faults.ts';
import { isMap, type Position, positionOf, startOf } from '../text/position.ts';
import { readData } from '../text/read-data.ts';
import { readDocument } from '../text/validate.ts';
import { readTextFile, reasonOf, toPath } from './files.ts';
import { enclosingPack, isFolder, listFiles, shippedPacks } from './folders.ts';
import { packOpener } from './load.ts';
import { findPack } from './pack-files.ts';

const EXAMPLE = "await check(['guards', 'levels'], { pack: 'guards' })";
const CHECK = new Expect(EXAMPLE);

export interface CheckOptions {
  /** The pack that levels are held against. */
  pack?: string;
}

export interface CheckResult {
  diagnostics: Diagnostic[];
  checked: Record<'packs' | 'levels' | 'scenarios', number>;
}

/** Finds every fault in packs, levels and scenarios, or in folders of them. */
export async function check(
  paths: readonly (string | URL)[],
  options: CheckOptions = {},
): Promise<CheckResult> {
  CHECK.list(paths, 'The paths');
  CHECK.fields(options, 'The options', ['pack']);
  const run = new CheckRun(options);
  for (const path of paths) await run.add(toPath(path, EXAMPLE));
  return run.finish();
}

class CheckRun {
  readonly #options: CheckOptions;
  readonly #faults = new Faults();
  readonly #open = packOpener();
  readonly #packs = new Set<Pack>();
  /** Paths as given, by their full paths. */
  readonly #levels = new Map<string, string>();
  readonly #scenarios = new Map<string, string>();
  /** Level files that a scenario has opened, and the pack that it plays each with. */
  readonly #played = new Map<string, { written: WrittenLevel; pack: Pack }>();
  /** Folders whose pack has been opened. */
  readonly #folders = new Set<string>();
  readonly #walked = new Set<string>();

  constructor(options: CheckOptions) {
    this.#options = options;
  }

  async add(given: string): Promise<void> {
    const isShipped = (await shippedPacks()).has(given) && !(await isFolder(given));
    const path = (isShipped && (await findPack(given, this.#faults))) || given;
    if (!(await isFolder(path))) return this.#addFile(path, await this.#kindOfFile(path));
    const names = await listFiles(path).catch((error) => {
      this.#faults.error(startOf(path), `Cannot read ${path}: ${reasonOf(error)}.`);
      return [];
    });
    const files = names.map((name) => join(path, name)).filter(kindOf);
    if (files.length === 0) {
      this.#faults.error(
        startOf(path),
        'There is nothing to check here.',
        'Files are known by their names: pack.yaml, *.level.yaml, *.scenario.yaml.',
      );
    }
    for (const file of files) await this.#addFile(file, kindOf(file));
  }

  async finish(): Promise<CheckResult> {
    if (this.#options.pack !== undefined) await this.#openPack(this.#options.pack);
    for (const path of this.#scenarios.values()) await this.#checkScenario(path);
    for (const path of this.#levels.values()) await this.#checkLevel(path);
    return {
      diagnostics: this.#faults.diagnostics,
      checked: {
        packs: this.#packs.size,
        levels: this.#levels.size,
        scenarios: this.#scenarios.size,
      },
    };
  }

  /** A file that is named outright may be called anything, so long as its keys say what it is. */
  async #kindOfFile(path: string): Promise<FileKind | undefined> {
    const file = await readTextFile(path, this.#faults);
    if (!file || kindOf(path)) return file && kindOf(path);
    const data = readData(file, this.#faults);
    const keys = isMap(data?.value) ? Object.keys(data.value) : [];
    if (keys.includes('bounds')) return 'level';
    if (keys.includes('level')) return 'scenario';
    if (data) {
      this.#faults.error(
        startOf(file),
        'This is not a pack, a level or a scenario.',
        'Name it *.level.yaml or *.scenario.yaml.',
      );
    }
    return undefined;
  }

  async #addFile(path: string, kind: FileKind | undefined): Promise<void> {
    if (kind === 'level') this.#levels.set(resolve(path), path);
    else if (kind === 'scenario') this.#scenarios.set(resolve(path), path);
    else if (kind && !this.#folders.has(dirname(path))) {
      this.#folders.add(dirname(path));
      const folder = await enclosingPack(path);
      if (folder) await this.#openPack(folder);
      else
        this.#faults.error(
          startOf(path),
          `This ${kind} is not in a pack.`,
          'It belongs under a folder that has a pack.yaml.',
        );
    }
  }

  async #openPack(nameOrPath: string, namedAt?: Position): Promise<Pack | undefined> {
    const pack = await this.#open(nameOrPath, this.#faults, namedAt);
    if (pack) this.#packs.add(pack);
    return pack;
  }

  async #checkScenario(path: string): Promise<void> {
    const open = (name: string, _: Faults, at?: Position): Promise<Pack | undefined> =>
      this.#openPack(name, at);
    for (const loaded of (await openScenarios(path, this.#faults, open)) ?? []) {
      const { scenario, pack, level, writtenLevel } = loaded;
      const levelPath = positionOf(writtenLevel).file.path;
      this.#played.set(resolve(levelPath), { written: writtenLevel, pack });
      // A level written into a test may be out of reach on purpose, and `expect` says what follows.
      if (levelPath !== path || scenario.expect.length === 0) {
        this.#walk({ level, written: writtenLevel }, pack);
      }
    }
  }

  async #checkLevel(path: string): Promise<void> {
    const played = this.#played.get(resolve(path));
    const written = played?.written ?? (await this.#readLevel(path));
    const pack = written && (await this.#packFor(path, written));
    if (written && pack && pack !== played?.pack) {
      this.#walk({ written, level: compileLevel(written, pack, this.#faults, idOf(path)) }, pack);
    }
  }

  async #readLevel(path: string): Promise<WrittenLevel | undefined> {
    const file = await readTextFile(path, this.#faults);
    return file && readDocument(file, 'level', this.#faults);
  }

  async #packFor(path: string, written: WrittenLevel): Promise<Pack | undefined> {
    if (this.#options.pack !== undefined) return this.#openPack(this.#options.pack);
    if (written.pack !== undefined) {
      return this.#openPack(written.pack, positionOf(written, 'pack'));
    }
    const folder = await enclosingPack(path);
    return (
      this.#played.get(resolve(path))?.pack ??
      (folder ? this.#openPack(folder) : this.#bestFit(written))
    );
  }

  /** For a level that names no pack: the one, of those at hand, that it has fewest faults with. */
  async #bestFit(written: WrittenLevel): Promise<Pack | undefined> {
    const shipped = await Promise.all(
      [...(await shippedPacks()).keys()].map((name) => this.#open(name, new Faults())),
    );
    const fits = [...this.#packs, ...shipped.flatMap((pack) => pack ?? [])].map((pack) => {
      const faults = new Faults();
      compileLevel(written, pack, faults);
      return { pack, errors: faults.errorCount };
    });
    const [best] = fits.sort((a, b) => a.errors - b.errors);
    if (best?.errors) {
      this.#faults.warn(
        startOf(positionOf(written).file),
        `This level names no pack, so it was checked against ${best.pack.id}.`,
        'Give it "pack", or use --pack.',
      );
    }
    return best?.pack;
  }

  /** Scenarios share levels, and each is walked once. */
  #walk(opened: OpenLevel, pack: Pack): void {
    const { file, offset } = positionOf(opened.written);
    const key = `${resolve(file.path)}:${offset}:${pack.id}`;
    if (!this.#walked.has(key)) checkReach(opened, pack, this.#faults);
    this.#walked.add(key);
  }
}
