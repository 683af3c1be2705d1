import type { Declaration } from '../../model/vocabulary.ts';
import { idOf, kindOf, type PartKind } from '../file-kinds.ts';
import { LIMITS } from '../limits.ts';
import { asSchema } from '../text/dispatch-unions.ts';
import type { Faults } from '../text/faults.ts';
import {
  isMap,
  type Position,
  positionOf,
  startOf,
  type TextFile,
  textFile,
} from '../text/position.ts';
import { readData } from '../text/read-data.ts';
import { SHAPES, type Written } from '../text/shapes.ts';
import { quote } from '../text/suggest.ts';
import { validate } from '../text/validate.ts';
import { inherit } from './inherit.ts';

/** All that a pack is compiled from. It needs no file system. */
export interface PackFiles {
  id: string;
  /** What messages put before each file's path. */
  folder: string;
  /** Text by path from the folder, with `/` between names. Files of other kinds are passed over. */
  files: Readonly<Record<string, string>>;
  /** The entries that the module named by its `vocabulary` exports. */
  vocabulary?: readonly Declaration[];
  /** The pack named by its `extends`. */
  base?: PackFiles;
}

/** A file of a pack. It hides any file of the same kind and id in the packs that it extends. */
export interface Shelved {
  id: string;
  file: TextFile;
  hides?: Shelved;
}

export type Shelf = ReadonlyMap<string, Shelved>;

/** The packs of a family, eldest first. */
export function layersOf(pack: PackFiles): PackFiles[] {
  return pack.base ? [...layersOf(pack.base), pack] : [pack];
}

export function filesOf(layer: PackFiles, kind: PartKind | 'pack', top: PackFiles): TextFile[] {
  const folder = layer.folder === '' || layer.folder === '.' ? '' : `${layer.folder}/`;
  return Object.keys(layer.files)
    .filter((path) => kindOf(path) === kind && (kind !== 'pack' || !path.includes('/')))
    .sort()
    .map((path) =>
      textFile(
        folder + path,
        layer.files[path] ?? '',
        layer === top ? path : `${layer.id}:${path}`,
      ),
    );
}

export function shelve(pack: PackFiles, kind: PartKind, faults: Faults): Shelf {
  const shelf = new Map<string, Shelved>();
  for (const layer of layersOf(pack)) {
    const seen = new Map<string, TextFile>();
    for (const file of filesOf(layer, kind, pack)) {
      const id = idOf(file.path);
      const twin = seen.get(id);
      if (twin) {
        faults.error(
          startOf(file),
          `There are two ${kind}s called ${quote(id)}.`,
          `The other is ${twin.path}.`,
        );
      } else if (id in Object.prototype)
        faults.error(startOf(file), `The name ${quote(id)} is reserved.`);
      else shelf.set(id, { id, file, hides: shelf.get(id) });
      seen.set(id, file);
    }
  }
  return shelf;
}

export interface Inherited<Value> {
  id: string;
  /** With all that it inherits. */
  written: Value;
  /** Its own file, then its parent's, and so on. */
  lineage: TextFile[];
  /** Each of those as it stood, in the same order. */
  generations: Value[];
}

function countValues(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 1;
  return Object.values(value).reduce((sum: number, part) => sum + countValues(part), 1);
}

/** Reads each file of a shelf, follows its `extends` and validates it. One that fails is left out. */
export function readShelf<Kind extends PartKind>(
  shelf: Shelf,
  kind: Kind,
  faults: Faults,
): Map<string, Inherited<Written<Kind>>> {
  type Result = Inherited<Written<Kind>> | undefined;
  const done = new Map<Shelved, Result>();
  let values = 0;
  const schema = asSchema(SHAPES[kind]);
  const mayExtend = schema.properties?.extends !== undefined;

  function read(entry: Shelved, heirs: Shelved[]): Result {
    if (!done.has(entry)) done.set(entry, readAfresh(entry, [...heirs, entry]));
    return done.get(entry);
  }

  function readAfresh({ id, file }: Shelved, line: Shelved[]): Result {
    const data = values > LIMITS.inheritedValues ? undefined : readData(file, faults);
    if (!data) return undefined;
    const own = isMap(data.value) ? data.value : {};
    const name = mayExtend && typeof own.extends === 'string' ? own.extends : undefined;
    const parent =
      name === undefined ? undefined : parentOf(name, positionOf(own, 'extends'), line);
    if (name !== undefined && !parent) return undefined;
    const merged = inherit(parent?.written, data, schema, faults);
    values += countValues(merged.value);
    if (values > LIMITS.inheritedValues) {
      faults.error(
        data.at,
        `With what they inherit, the ${kind}s pass the limit of ${LIMITS.inheritedValues} values here.`,
      );
      return undefined;
    }
    const written = validate(merged, kind, faults);
    if (written === undefined) return undefined;
    return {
      id,
      written,
      lineage: [file, ...(parent?.lineage ?? [])],
      generations: [written, ...(parent?.generations ?? [])],
    };
  }

  function parentOf(name: string, at: Position, line: Shelved[]): Result {
    const self = line.at(-1);
    const entry = (name === self?.id && self.hides) || shelf.get(name);
    if (!entry) {
      faults.known(
        at,
        kind,
        name,
        [...shelf.keys()].filter((id) => id !== self?.id),
      );
      return undefined;
    }
    if (line.includes(entry)) {
      const cycle = [...line.slice(line.indexOf(entry)), entry].map(({ id }) => id);
      faults.error(at, `"extends" goes round in a cycle: ${cycle.join(' → ')}.`);
      return undefined;
    }
    const parent = line.length > LIMITS.ancestors ? undefined : read(entry, line);
    if (Math.max(line.length, parent?.lineage.length ?? 0) <= LIMITS.ancestors) return parent;
    faults.error(at, `"extends" goes back more than the limit of ${LIMITS.ancestors} generations.`);
    return undefined;
  }

  return new Map(
    [...shelf].flatMap(([id, entry]) => {
      const result = read(entry, []);
      return result ? [[id, result] as const] : [];
    }),
  );
}
