import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, join, parse, relative, resolve, sep } from 'node:path';
import { watch } from 'chokidar';
import { kindOf } from '../../authoring/file-kinds.ts';
import { LIMITS } from '../../authoring/limits.ts';
import { writeWhole } from '../../authoring/node/files.ts';
import { shippedPacks } from '../../authoring/node/folders.ts';
import type { Unsubscribe } from '../../world/api.ts';
import type { ProjectFile, ProjectListing, SaveRequest } from '../messages.ts';
import { Refusal } from './access.ts';
import { readModule } from './modules.ts';
import { LARGEST_GIVEN_FILE, liesIn, type Scope } from './scope.ts';

/** A project may be someone's home folder, so the search for its files has limits. */
const SEARCH = { depth: 8, folders: 5000 };
const PASSED_OVER = /^(\..*|node_modules|dist|coverage)$/;

type Listener = (path: string, file: ProjectFile | undefined) => void;

/** The data files of a project and of the shipped packs, kept up to date. */
export interface Project {
  listing(): ProjectListing;
  onChange(listener: Listener): Unsubscribe;
  /** Throws a `Refusal` and changes nothing, unless the file is the project's and is as it was. */
  save(request: SaveRequest): Promise<void>;
  /** The text of a pack's vocabulary module, or of one that it imports, by its full path. */
  module(path: string): Promise<string>;
  close(): Promise<void>;
}

/** With links followed, as far down as the path exists. */
function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPathOf(dirname(path)), basename(path));
}

function slashed(path: string): string {
  return path.split(sep).join('/');
}

export async function openProject(scope: Scope): Promise<Project> {
  const root = realPathOf(scope.root);
  const opens = scope.opens && realPathOf(scope.opens);
  const shipped = await shippedPacks();
  const places = [root, ...shipped.values(), ...(scope.named ?? []), opens ?? root].map(realPathOf);
  const files = new Map<string, ProjectFile>();
  const listeners = new Set<Listener>();
  const searched = new Set<string>();
  let saving = Promise.resolve();

  const keyOf = (path: string): string => slashed(relative(root, path));
  const isData = (path: string): boolean => places.includes(path) || kindOf(path) !== undefined;
  const isReadable = (path: string): boolean =>
    places.some((place) => liesIn(place, realPathOf(path)));

  function isWritable(path: string): boolean {
    const real = realPathOf(path);
    const isOwn =
      liesIn(root, real) &&
      !keyOf(real)
        .split('/')
        .some((name) => PASSED_OVER.test(name));
    return isOwn && isData(real);
  }

  function isIgnored(given: string, stats?: Stats): boolean {
    const path = resolve(given);
    if (places.some((place) => liesIn(path, place))) return false;
    if (PASSED_OVER.test(basename(path))) return true;
    if (!stats?.isDirectory()) return stats !== undefined && !isData(path);
    if (searched.size < SEARCH.folders) searched.add(path);
    return !searched.has(path);
  }

  function read(path: string): ProjectFile | undefined {
    try {
      const stats = statSync(path);
      const limit = path === opens ? LARGEST_GIVEN_FILE : LIMITS.fileBytes;
      if (!stats.isFile() || stats.size > limit || !isReadable(path)) return undefined;
      const bytes = readFileSync(path);
      // Saving what was misread would spoil the file.
      return { text: bytes.toString(), writable: isWritable(path) && isUtf8(bytes) };
    } catch {
      // It has gone, or may not be read.
      return undefined;
    }
  }

  function refresh(path: string): void {
    const [key, file] = [keyOf(path), read(path)];
    if (file?.text === files.get(key)?.text) return;
    if (file) files.set(key, file);
    else files.delete(key);
    for (const listener of listeners) listener(key, file);
  }

  async function save({ path: key, text, base }: SaveRequest): Promise<void> {
    const path = resolve(root, key);
    const onDisk = read(path);
    if (!isWritable(path) || (existsSync(path) && !onDisk?.writable)) {
      throw new Refusal(403, `${key} is not one of the project's own data files.`);
    }
    if (Buffer.byteLength(text) > LIMITS.fileBytes) {
      throw new Refusal(413, `${key} would pass the limit of ${LIMITS.fileBytes / 1e6} MB.`);
    }
    if ((onDisk?.text ?? null) !== base) {
      refresh(path);
      throw new Refusal(409, `${key} ${base === null ? 'already exists' : 'has changed on disk'}.`);
    }
    await writeWhole(realPathOf(path), text);
    refresh(path);
  }

  const watcher = watch([...new Set(places)], {
    ignored: isIgnored,
    depth: SEARCH.depth,
    followSymlinks: false,
    ignorePermissionErrors: true,
    awaitWriteFinish: { stabilityThreshold: 40, pollInterval: 20 },
  });
  watcher.on('all', (_change, path) => isData(path) && refresh(path));
  watcher.on('error', (error) => console.error(`Some files are not being watched: ${error}`));
  await new Promise<void>((ready) => watcher.once('ready', ready));

  return {
    listing: () => ({
      name: basename(root),
      root: slashed(root),
      files: Object.fromEntries([...files].sort(([a], [b]) => (a < b ? -1 : 1))),
      shipped: Object.fromEntries(
        [...shipped].map(([name, path]) => [name, keyOf(realPathOf(path))]),
      ),
      opens: opens && keyOf(opens),
      served: true,
    }),
    onChange(listener: Listener): Unsubscribe {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    save(request: SaveRequest): Promise<void> {
      // One at a time, or two pages could each find the file unchanged.
      const saved = saving.then(() => save(request));
      saving = saved.catch(() => undefined);
      return saved;
    },
    async module(wanted: string): Promise<string> {
      const path = realPathOf(resolve(parse(root).root, wanted));
      if (!isReadable(path)) throw new Refusal(403, 'That is outside the project.');
      return readModule(path);
    },
    close: () => watcher.close(),
  };
}
