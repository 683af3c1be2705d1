import { basename, dirname, join, relative, resolve } from 'pathe';
import { kindOf, PART_KINDS } from '../../../src/authoring/file-kinds.ts';
import { type OpenLevel, readLevel } from '../../../src/authoring/level/compile.ts';
import { compilePack } from '../../../src/authoring/pack/compile.ts';
import { entriesOf } from '../../../src/authoring/pack/declarations.ts';
import { linksOf } from '../../../src/authoring/pack/manifest.ts';
import { filesOf, type PackFiles } from '../../../src/authoring/pack/shelf.ts';
import type { Faults } from '../../../src/authoring/text/faults.ts';
import {
  type Located,
  type Position,
  startOf,
  type TextFile,
  textFile,
} from '../../../src/authoring/text/position.ts';
import type { Pack } from '../../../src/model/pack.ts';
import type { Declaration } from '../../../src/model/vocabulary.ts';
import { messageOf } from '../ui/format.ts';
import { project, textOf } from './files.ts';

/** A path that was written in a file, as the project lists it. */
function pathFrom(at: Position, written: string): string {
  const { root } = project.value;
  return relative(root, resolve(root, dirname(at.file.path), written)) || '.';
}

export function packFolders(): string[] {
  const manifests = Object.keys(project.value.files).filter((path) => kindOf(path) === 'pack');
  return manifests.map((path) => dirname(path));
}

export function packIdOf(folder: string): string {
  return basename(resolve(project.value.root, folder));
}

/** The innermost pack that a file lies in. */
export function enclosingPack(path: string, folders = packFolders()): string | undefined {
  const folder = dirname(path);
  if (folders.includes(folder)) return folder;
  return ['.', '..'].includes(basename(folder)) || folder === path
    ? undefined
    : enclosingPack(folder, folders);
}

function addressOf({ value, at }: Located<string>): string {
  const path = resolve(project.value.root, pathFrom(at, value));
  return new URL(join('modules', ...path.split('/').map(encodeURIComponent)), location.href).href;
}

async function importVocabulary(
  link: Located<string>,
  faults: Faults,
): Promise<Declaration[] | undefined> {
  const { value, at } = link;
  try {
    return entriesOf(await import(/* @vite-ignore */ addressOf(link)), at, faults);
  } catch (error) {
    const hint =
      'In a browser it can import "pengawal" and files of the project, and nothing else.';
    faults.error(at, `Cannot load ${value}: ${messageOf(error)}`, hint);
    return undefined;
  }
}

/** Opens packs and levels from the project's listing, and notes which files that took. */
export class Sources {
  readonly used = new Set<string>();
  /** The folders of the pack and of those that it extends, the pack's first. */
  readonly folders: string[] = [];
  /** The addresses of their vocabulary modules. */
  readonly modules: string[] = [];
  pack: Pack | undefined;

  read(path: string, faults: Faults, namedAt = startOf(path)): TextFile | undefined {
    const text = textOf(path);
    this.used.add(path);
    if (text === undefined) faults.error(namedAt, `The project has no file ${path}.`);
    return text === undefined ? undefined : textFile(path, text.replace(/^\uFEFF/, ''));
  }

  async openPack(nameOrPath: string, faults: Faults, namedAt: Position): Promise<Pack | undefined> {
    const folder = this.findPack(nameOrPath, faults, namedAt);
    return folder === undefined ? undefined : this.openFolder(folder, faults);
  }

  async openFolder(folder: string, faults: Faults): Promise<Pack | undefined> {
    const files = await this.readPack(folder, faults);
    this.pack = files && compilePack(files, faults);
    return this.pack;
  }

  async openLevel(
    written: string,
    pack: Pack,
    faults: Faults,
    namedAt: Position,
  ): Promise<OpenLevel | undefined> {
    const file = this.read(pathFrom(namedAt, written), faults, namedAt);
    return file && readLevel(file, pack, faults);
  }

  private findPack(nameOrPath: string, faults: Faults, namedAt: Position): string | undefined {
    const path = pathFrom(namedAt, nameOrPath);
    const folder =
      project.value.shipped[nameOrPath] ?? (kindOf(path) === 'pack' ? dirname(path) : path);
    if (!packFolders().includes(folder))
      faults.error(namedAt, `The project has no pack ${nameOrPath}.`);
    else if (this.folders.includes(folder))
      faults.error(namedAt, '"extends" goes round in a cycle.');
    else return folder;
    return undefined;
  }

  private async readPack(folder: string, faults: Faults): Promise<PackFiles | undefined> {
    this.folders.push(folder);
    const all = packFolders();
    const paths = Object.keys(project.value.files).filter(
      (path) =>
        ['pack', ...PART_KINDS].includes(kindOf(path) ?? '') && enclosingPack(path, all) === folder,
    );
    const texts = paths.map((path) => [relative(folder, path), this.read(path, faults)?.text]);
    const pack: PackFiles = { id: packIdOf(folder), folder, files: Object.fromEntries(texts) };
    const [manifest] = filesOf(pack, 'pack', pack);
    const links = manifest ? linksOf(manifest) : {};
    if (links.vocabulary) this.modules.unshift(addressOf(links.vocabulary));
    pack.vocabulary = links.vocabulary && (await importVocabulary(links.vocabulary, faults));
    if (links.vocabulary && !pack.vocabulary) return undefined;
    if (!links.extends) return pack;
    const base = this.findPack(links.extends.value, faults, links.extends.at);
    pack.base = base === undefined ? undefined : await this.readPack(base, faults);
    return pack.base && pack;
  }
}
