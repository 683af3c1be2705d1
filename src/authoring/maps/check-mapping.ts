import type { Drawing, Layer } from './drawing.ts';
import { noSuch, quote } from './fault.ts';
import type { Mapping } from './mapping.ts';
import { plain } from './names.ts';
import type { Importing } from './piece.ts';

/** A misspelt name in a mapping would quietly make a level with no walls or no guards. */
export function checkMapping(mapping: Mapping, drawing: Drawing, { leftOut }: Importing): void {
  const { source } = drawing;
  const layers = drawing.layers.filter((layer) => !layer.implied);
  const layerNames = layers.flatMap((layer) => layer.names);
  const objectNames = layers.flatMap((layer) => layer.objects.flatMap((object) => object.names));
  const tileNames = lazy(() => layers.flatMap(tileNamesOf));
  const has = (names: string[], name: string): boolean =>
    names.some((known) => plain(known) === plain(name));

  for (const name of [mapping.walls ?? []].flat()) {
    if (
      has(layerNames, name) ||
      has(
        tileNames().filter((known) => known.includes(':')),
        name,
      )
    )
      continue;
    noSuch(source, 'layer', name, name.includes(':') ? tileNames() : layerNames);
  }
  const isOnMap = (name: string): boolean =>
    has(objectNames, name) || has(layerNames, name) || has(tileNames(), name);
  for (const name of Object.keys(mapping.guards ?? {})) {
    if (!isOnMap(name)) noSuch(source, 'object named', name, objectNames);
  }
  // One mapping may serve many maps, so these are only reported.
  for (const name of Object.keys(mapping.objects ?? {})) {
    if (isOnMap(name)) continue;
    leftOut.add({ what: `mapping for ${quote(name)}`, note: 'the map has no such name', source });
  }
}

function tileNamesOf({ tiles, names }: Layer): string[] {
  if (!tiles) return [];
  const values = new Set<number>();
  for (const { cells } of tiles.chunks) for (const value of cells) values.add(value);
  values.delete(0);
  const own = new Set([
    ...tiles.legend,
    ...[...values].flatMap((value) => tiles.tile(value).names),
  ]);
  return [...own].flatMap((name) => [name, ...names.map((outer) => `${outer}:${name}`)]);
}

function lazy<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}
