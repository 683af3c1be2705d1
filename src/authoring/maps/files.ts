import { pathFrom, readTextFile } from '../node/files.ts';
import type { Faults } from '../text/faults.ts';
import { isMap, type Position, startOf } from '../text/position.ts';
import { Entry, WRITTEN_AT } from './entry.ts';
import { MapFault } from './fault.ts';
import { MAP_LIMITS } from './limits.ts';
import { type OnEntry, parseJson } from './parse-json.ts';
import { parseTiledXml } from './tiled/parse-xml.ts';

/** Opens a map and the files that it names, each once, and holds them all to the limits. */
export class MapFiles {
  readonly #faults: Faults;
  readonly #opened = new Map<string, Entry>();
  readonly #onOpen: (path: string) => void;
  readonly #spent = new Map<string, number>();

  constructor(faults: Faults, onOpen: (path: string) => void) {
    this.#faults = faults;
    this.#onOpen = onOpen;
  }

  async open(path: string, namedAt: Position = startOf(path)): Promise<Entry> {
    const known = this.#opened.get(path);
    if (known) return known;
    this.#onOpen(path);
    const file = this.#faults.orThrow(
      await readTextFile(path, this.#faults, { namedAt, maxBytes: MAP_LIMITS.bytes }),
    );
    this.spend('bytes', file.text.length, namedAt);

    const onEntry: OnEntry = (entry, offset, depth) => {
      const source = { file, offset };
      this.spend('entries', 1, source);
      if (depth > MAP_LIMITS.nesting) {
        throw new MapFault(source, `This is nested deeper than ${MAP_LIMITS.nesting} levels.`);
      }
      if (isMap(entry)) Reflect.set(entry, WRITTEN_AT, source);
    };
    const parsed = (/^\s*</.test(file.text) ? parseTiledXml : parseJson)(file, onEntry);
    if (!isMap(parsed)) throw new MapFault(startOf(file), 'This is not a Tiled or LDtk file.');
    const entry = new Entry(parsed, startOf(file));
    this.#opened.set(path, entry);
    return entry;
  }

  /** Opens the file whose path is in a field. */
  follow(entry: Entry, key: string): Promise<Entry> {
    return this.open(pathFrom(entry.source.file.path, entry.text(key)), entry.source);
  }

  spend(kind: keyof typeof MAP_LIMITS, amount: number, at: Position): void {
    const spent = (this.#spent.get(kind) ?? 0) + amount;
    this.#spent.set(kind, spent);
    if (spent <= MAP_LIMITS[kind]) return;
    const limit = MAP_LIMITS[kind].toLocaleString('en');
    throw new MapFault(at, `The map passes the limit of ${limit} ${kind} here.`);
  }
}
