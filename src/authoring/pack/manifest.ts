import { PackSchema, type WrittenPack } from '../../model/written/pack.ts';
import { asSchema } from '../text/dispatch-unions.ts';
import { Faults } from '../text/faults.ts';
import { isMap, type Located, positionOf, startOf, type TextFile } from '../text/position.ts';
import { readData } from '../text/read-data.ts';
import { validate } from '../text/validate.ts';
import { inherit } from './inherit.ts';
import { filesOf, layersOf, type PackFiles } from './shelf.ts';

/** The manifests of a pack and of those that it extends, merged. */
export function readManifest(pack: PackFiles, faults: Faults): WrittenPack | undefined {
  let written: WrittenPack | undefined;
  for (const layer of layersOf(pack)) {
    const [file, second] = filesOf(layer, 'pack', pack);
    if (!file) faults.error(startOf(layer.folder), 'This is not a pack: it has no pack.yaml.');
    if (second) {
      faults.error(
        startOf(second),
        'A pack has one manifest, and this is a second.',
        `The other is ${file?.path}.`,
      );
    }
    const data = file && readData(file, faults);
    written =
      data && validate(inherit(written, data, asSchema(PackSchema), faults), 'pack', faults);
    if (!written) return undefined;
  }
  return written;
}

/** What a manifest names that must be loaded before compiling. Its faults are left for then. */
export function linksOf(manifest: TextFile): {
  extends?: Located<string>;
  vocabulary?: Located<string>;
} {
  const written = readData(manifest, new Faults())?.value;
  const link = (key: string): Located<string> | undefined => {
    if (!isMap(written) || typeof written[key] !== 'string' || !written[key]) return undefined;
    return { value: written[key], at: positionOf(written, key) };
  };
  return { extends: link('extends'), vocabulary: link('vocabulary') };
}
