import type { Layer, MapObject } from './drawing.ts';
import type { Role } from './mapping.ts';
import { GUARD, type Meaning, type Meanings, solidity, WALL } from './meanings.ts';
import type { Importing, Piece } from './piece.ts';

export function objectPieces(layer: Layer, { meanings, leftOut }: Importing): Piece[] {
  if (layer.objects.length === 0 && !layer.implied) {
    leftOut.add({ what: layer.label, note: 'it is empty', source: layer.source });
  }
  return layer.objects.map((object) => {
    const meaning = layer.implied
      ? { role: layer.names[0] as Role, properties: new Map() }
      : meaningOf(object, layer, meanings);
    const bag = meanings.bag(layer.properties, meaning?.properties ?? new Map(), object.properties);
    solidity(bag);
    return { ...object, role: meaning?.role, bag };
  });
}

function meaningOf(object: MapObject, layer: Layer, meanings: Meanings): Meaning | undefined {
  const mapped = meanings.mapped('objects', object.names);
  if (mapped) return mapped;

  // A class says more than a name, unless the name tells which kind: a `device` named `bell`.
  const byClass = meanings.usual(object.names.toReversed());
  const byName = meanings.usual(object.names);
  const usual = byClass?.role === byName?.role && byName?.properties.size ? byName : byClass;
  const mappedLayer = meanings.mapped('layers', layer.names);
  const isSolid = solidity(meanings.bag(object.properties));
  if (mappedLayer && mappedLayer.role !== 'wall') return mappedLayer;
  if (mappedLayer && object.shape.kind !== 'point' && isSolid !== false) return mappedLayer;

  if (meanings.bag(object.properties).take('archetype')) return GUARD;
  if (usual) return usual;
  if (isSolid !== undefined) return isSolid === true ? WALL : undefined;
  const isSolidLayer = solidity(meanings.bag(layer.properties));
  const byLayer = isSolidLayer === true ? WALL : meanings.usual(layer.names);
  if (byLayer?.role !== 'wall') return byLayer;
  return meanings.guessesWalls && isSolidLayer !== false ? WALL : undefined;
}
