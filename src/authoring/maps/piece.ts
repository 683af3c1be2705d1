import type { Pack } from '../../model/pack.ts';
import type { MapObject } from './drawing.ts';
import type { MapFiles } from './files.ts';
import type { Role } from './mapping.ts';
import type { Meanings } from './meanings.ts';
import type { PropertyBag } from './property-bag.ts';
import type { Remarks } from './report.ts';

/** An object or a patch of tiles, with what it is taken for. */
export interface Piece extends Omit<MapObject, 'properties'> {
  role: Role | undefined;
  bag: PropertyBag;
  /** Tiles are reported by the layer, and not one piece at a time. */
  fromTiles?: boolean;
}

export interface Importing {
  pack: Pack;
  meanings: Meanings;
  files: MapFiles;
  used: Remarks;
  leftOut: Remarks;
}

export const AREA_ROLES: readonly (Role | undefined)[] = ['wall', 'zone', 'region', 'floor'];

/** Why something with no role was left out. */
export const UNKNOWN = 'nothing says what it is';
export const IGNORED = 'it is marked to be ignored';
