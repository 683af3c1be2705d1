import { distance, type Point, type Rect } from '../../geometry/point.ts';
import { boxOf } from '../../geometry/polygon.ts';
import { CLEARANCE } from '../../space/body.ts';
import { remember } from '../../space/remember.ts';
import type { Deck } from '../../space/walking/decks.ts';
import type { Footing } from '../../space/walking/footing.ts';
import { along, cornersWithin, isRoomy, stairwaysOf, surfacesAt, tidied } from './landmarks.ts';

/** Somewhere that he may stand. */
export interface Place {
  readonly at: Point;
  readonly deck: Deck | undefined;
  /** Its column and row, if it is on the grid. */
  readonly cell?: readonly [number, number];
  /** Steps along a known path or a stair, which need no other check. */
  readonly links: Place[];
  neighbours?: Place[];
}

export interface GroundOptions {
  footing: Footing;
  /** Metres between places where guards matter. */
  spacing: number;
  /** The shortest walk, start and goal included. With it the places always join the two. */
  path: readonly Point[];
  isNearGuards(box: Rect): boolean;
}

/** A square of the grid. */
interface Tile {
  isFine: boolean;
  /** Nothing stands in or near it. */
  isOpen: boolean;
  /** Places that are not on the grid. */
  extras: Place[];
  cells: (Place[] | undefined)[];
}

/** Sixteen headings keep a walk within 3% of the straight line. */
const HEADINGS = [-2, -1, 0, 1, 2]
  .flatMap((x) => [-2, -1, 0, 1, 2].map((y) => [x, y] as const))
  .filter(([x, y]) => Math.abs(x) === 1 || Math.abs(y) === 1);
/** Far from guards one place stands for each tile, and a large level has about this many tiles. */
const MOST_TILES = 40_000;

/** The places of a level and the straight steps between them, made as a search comes to them. */
export class Ground {
  readonly start: Place;
  readonly goal: Place;
  private readonly options: GroundOptions;
  /** Metres, and cells, along the side of a tile. */
  private readonly side: number;
  private readonly span: number;
  private readonly tiles = new Map<number, Tile>();

  constructor(options: GroundOptions) {
    const { footing, spacing, path } = options;
    const [x0, y0, x1, y1] = footing.layout.floors.bounds;
    this.options = options;
    this.side = Math.max(1, Math.ceil(Math.sqrt(((x1 - x0) * (y1 - y0)) / MOST_TILES)));
    this.span = Math.round(this.side / spacing);

    const walk = path.flatMap((to, index) => {
      const from = path[index - 1];
      return from ? [...along(from, to, spacing).slice(1, -1).map(tidied), to] : [to];
    });
    const places = this.addChain(walk);
    [this.start, this.goal] = [places[0] as Place, places.at(-1) as Place];
    for (const stairway of stairwaysOf(footing, spacing)) {
      const points = stairway.map(tidied);
      if (footing.isOpen(points[0] as Point, points.slice(1))) this.addChain(points);
    }
  }

  neighboursOf(place: Place): Place[] {
    if (!place.neighbours) {
      const near = [...this.gridNear(place), ...this.extrasNear(place)];
      const reached = near.filter((other) => other !== place && this.canStep(place, other));
      place.neighbours = [...new Set([...reached, ...place.links])];
    }
    return place.neighbours;
  }

  private canStep(from: Place, to: Place): boolean {
    const { deck } = from;
    if (!deck || deck !== to.deck) return false;
    return (
      (this.tileUnder(from.at).isOpen && distance(from.at, to.at) <= 3 * this.side) ||
      this.options.footing.isClear(from.at, to.at, CLEARANCE, deck)
    );
  }

  private gridNear({ at, cell }: Place): Place[] {
    const { span, options } = this;
    const { isFine } = this.tileUnder(at);
    const places: Place[] = [];
    if (!cell) {
      const stride = isFine ? 1 : span;
      const [i, j] = [at[0], at[1]].map((value) => Math.floor(value / options.spacing / stride));
      for (const di of [-1, 0, 1, 2]) {
        for (const dj of [-1, 0, 1, 2]) {
          places.push(...this.placesIn(((i ?? 0) + di) * stride, ((j ?? 0) + dj) * stride));
        }
      }
      return places;
    }
    const [i, j] = cell;
    const isCoarse = span > 1 && i % span === 0 && j % span === 0;
    for (const [di, dj] of HEADINGS) {
      if (isFine || span === 1) places.push(...this.placesIn(i + di, j + dj));
      if (!isCoarse || (isFine && this.tileAt(i / span + di, j / span + dj).isFine)) continue;
      places.push(...this.placesIn(i + di * span, j + dj * span));
    }
    return places;
  }

  private extrasNear({ at, cell }: Place): Place[] {
    const { side, options } = this;
    const stride = this.tileUnder(at).isFine ? options.spacing : side;
    const reach = cell ? 2.3 * stride : Math.max(2.3 * stride, 1.5);
    const places: Place[] = [];
    for (let i = Math.floor((at[0] - reach) / side); i * side <= at[0] + reach; i++) {
      for (let j = Math.floor((at[1] - reach) / side); j * side <= at[1] + reach; j++) {
        for (const extra of this.tileAt(i, j).extras) {
          if (distance(extra.at, at) <= reach) places.push(extra);
        }
      }
    }
    return places;
  }

  private placesIn(i: number, j: number): Place[] {
    const { span } = this;
    const { footing, spacing } = this.options;
    const [column, row] = [Math.floor(i / span), Math.floor(j / span)];
    const tile = this.tileAt(column, row);
    const index = (i - column * span) * span + (j - row * span);
    if (index > 0 && !tile.isFine) return [];
    tile.cells[index] ??= surfacesAt(footing, [i * spacing + 0, j * spacing + 0])
      .filter((at) => (tile.isOpen ? footing.canStand(at) : isRoomy(footing, at)))
      .map((at) => this.placeAt(tidied(at), [i, j]));
    return tile.cells[index];
  }

  private addChain(points: readonly Point[]): Place[] {
    const places = points.map((at) => this.placeAt(at));
    places.forEach((place, index) => {
      place.links.push(...[places[index - 1] ?? [], places[index + 1] ?? []].flat());
      this.tileUnder(place.at).extras.push(place);
    });
    return places;
  }

  private placeAt(at: Point, cell?: Place['cell']): Place {
    return { at, cell, deck: this.options.footing.deckAt(at), links: [], neighbours: undefined };
  }

  private tileUnder(at: Point): Tile {
    return this.tileAt(Math.floor(at[0] / this.side), Math.floor(at[1] / this.side));
  }

  private tileAt(column: number, row: number): Tile {
    const key = column * 40_009 + row;
    return this.tiles.get(key) ?? remember(this.tiles, key, () => this.newTile(column, row));
  }

  private newTile(column: number, row: number): Tile {
    const { side } = this;
    const { footing, isNearGuards } = this.options;
    const { walls, floors } = footing.layout;
    const box: Rect = [column * side, row * side, (column + 1) * side, (row + 1) * side];
    const around = boxOf([[box[0] + side / 2, box[1] + side / 2]], 4 * side);
    const isOpen = walls.facesWithin(around).length + floors.slabs.within(around).length === 0;

    const extras: Place[] = [];
    for (const spot of isOpen ? [] : cornersWithin(footing, box)) {
      for (const at of surfacesAt(footing, spot)) {
        const isNew = extras.every((each) => each.at[2] !== at[2] || distance(each.at, at) > 0.1);
        if (isNew && isRoomy(footing, at)) extras.push(this.placeAt(tidied(at)));
      }
    }
    return { isFine: isNearGuards(box), isOpen, extras, cells: [] };
  }
}
