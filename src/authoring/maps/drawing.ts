import type { FlatPoint, Rect } from '../../geometry/point.ts';
import type { Position } from '../text/position.ts';

/** A map in no editor's terms: what each reader makes, in pixels with y down. */
export interface Drawing {
  source: Position;
  /** Left out for a map with no fixed size. */
  bounds?: Rect;
  /** A tile's width, which is a metre unless the user says otherwise. */
  tileSize: number;
  properties: Properties;
  layers: Layer[];
  /** What the reader could make no use of. */
  leftOut: Remark[];
}

export interface Remark {
  what: string;
  /** What it became, or why it was left out. */
  note: string;
  source: Position;
}

/** Another object, by its `key`. */
export class Link {
  readonly key: string;
  constructor(key: string) {
    this.key = key;
  }
}

/** A place that was picked on the map as a property's value. */
export class Pin {
  readonly at: FlatPoint;
  constructor(at: FlatPoint) {
    this.at = at;
  }
}

/** Values are text, numbers, booleans, links, pins, lists and further properties. */
export type Properties = ReadonlyMap<string, unknown>;

export interface Shape {
  kind: 'point' | 'line' | 'area';
  points: FlatPoint[];
}

export interface Described {
  /** How the report speaks of it. */
  label: string;
  /** What a mapping may call it, most particular first. */
  names: string[];
  properties: Properties;
  source: Position;
}

export interface Layer extends Described {
  tiles?: TileGrid;
  objects: MapObject[];
  /** The reader added it, so it is no layer that a user could name. */
  implied?: boolean;
}

export interface TileGrid {
  /** The top left corner of the cell at column 0, row 0. */
  origin: FlatPoint;
  cell: readonly [width: number, height: number];
  chunks: Chunk[];
  /** The names of all that a cell could be, where the map lists them. */
  legend: string[];
  /** What a cell's value stands for. An empty cell is 0. */
  tile(value: number): Tile;
}

export interface Chunk {
  column: number;
  row: number;
  width: number;
  cells: Uint32Array;
}

export interface Tile {
  label: string;
  names: string[];
  properties: Properties;
  /** Collision shapes, from the top left corner of the cell. */
  shapes: Shape[];
}

export interface MapObject extends Described {
  key: string;
  /** What it asks to be called, which may be nothing. */
  title: string;
  shape: Shape;
  /** The collision shapes of a tile object, in place. */
  collision: Shape[];
  rotation: number;
  /** It was drawn point by point, as a polyline or a polygon. */
  isPath: boolean;
}
