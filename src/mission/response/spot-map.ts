import { isWithin, type Point } from '../../geometry/point.ts';
import { boxOf, contains } from '../../geometry/polygon.ts';
import { matches } from '../../model/facts.ts';
import { hashWord } from '../../model/hash.ts';
import type { Area } from '../../model/level.ts';
import type { Pack } from '../../model/pack.ts';
import type { Space } from '../../space/types.ts';

/** A place worth searching. Its key is the same for every guard, so that they can share them out. */
export interface Spot {
  key: string;
  at: Point;
  /** What lies within this is found. */
  radius: number;
  /** How well it hides someone. Open ground is 0. */
  quality: number;
}

/** Metres between the points of open ground that searchers visit, and those of hiding ground. */
export const OPEN_SPACING = 5;
const HIDING_SPACING = 2.5;
const HIDING_GROUND_QUALITY = 0.7;
/** Cells kept before the cache starts again. */
const MOST_CELLS = 50_000;

/** Where a level can be searched: its hiding places, its hiding ground and a grid of open ground. */
export class SpotMap {
  private readonly pack: Pack;
  private readonly space: Space;
  private readonly places: Spot[];
  private readonly thickets: Area[];
  /** By height in half metres, and then by cell. */
  private readonly cells = new Map<number, Map<number, Spot[]>>();

  constructor(pack: Pack, space: Space) {
    const { hidingPlaces, regions } = space.level;
    this.pack = pack;
    this.space = space;
    this.places = hidingPlaces.map(({ id, ...place }) => ({ ...place, key: `spot ${id}` }));
    this.thickets = regions.filter(({ facts }) => pack.hidesIn && matches(pack.hidesIn, facts));
  }

  around(centre: Point, radius: number): Spot[] {
    const [x0, y0, x1, y1] = this.space.level.bounds;
    const cellOf = (metres: number): number => Math.floor(metres / OPEN_SPACING);
    const [left, right] = [Math.max(x0, centre[0] - radius), Math.min(x1, centre[0] + radius)];
    const [low, high] = [Math.max(y0, centre[1] - radius), Math.min(y1, centre[1] + radius)];
    const storey = Math.ceil(centre[2] * 2);

    const spots = this.places.filter(({ at }) => isWithin(at, centre, radius));
    for (let column = cellOf(left); column <= cellOf(right); column++) {
      for (let row = cellOf(low); row <= cellOf(high); row++) {
        for (const spot of this.inCell(column, row, storey)) {
          if (isWithin(spot.at, centre, radius) && this.stillHides(spot)) spots.push(spot);
        }
      }
    }
    return spots;
  }

  /** A thicket may have been burnt down, or be overlaid by another region. */
  private stillHides({ quality, at }: Spot): boolean {
    return quality === 0 || matches(this.pack.hidesIn, this.space.groundFactsAt(at));
  }

  private inCell(column: number, row: number, storey: number): Spot[] {
    let cells = this.cells.get(storey);
    if (!cells || cells.size >= MOST_CELLS) {
      cells = new Map();
      this.cells.set(storey, cells);
    }
    const key = column * 2 ** 22 + row;
    let spots = cells.get(key);
    if (!spots) {
      spots = this.layOut(column, row, storey / 2);
      cells.set(key, spots);
    }
    return spots;
  }

  private layOut(column: number, row: number, height: number): Spot[] {
    const spotAt = (x: number, y: number, radius: number, quality: number): Spot => {
      const at: Point = [x, y, this.space.groundHeight([x, y, height])];
      return { key: `spot ${at.map((part) => part.toFixed(1))}`, at, radius, quality };
    };
    // Jittered, so that searchers do not walk in lines.
    const jitter = hashWord(column, row);
    const x = (column + 0.25 + (jitter & 255) / 510) * OPEN_SPACING;
    const y = (row + 0.25 + ((jitter >> 8) & 255) / 510) * OPEN_SPACING;
    const spots = [spotAt(x, y, 1.5, 0)];

    for (const { points } of this.thickets) {
      const [x0, y0, x1, y1] = boxOf(points);
      for (const across of slicesIn(column, x0, x1)) {
        for (const along of slicesIn(row, y0, y1)) {
          if (!contains(points, [across, along])) continue;
          spots.push(spotAt(across, along, HIDING_SPACING, HIDING_GROUND_QUALITY));
        }
      }
    }
    return spots;
  }
}

/** The middles of a span's even slices that fall in one cell. Even a small bush has one. */
function slicesIn(cell: number, from: number, to: number): number[] {
  const count = Math.ceil((to - from) / HIDING_SPACING);
  const width = (to - from) / count;
  const firstAtOrAfter = (metres: number): number => Math.ceil((metres - from) / width - 0.5);
  const first = Math.max(0, firstAtOrAfter(cell * OPEN_SPACING));
  const end = Math.min(count, firstAtOrAfter((cell + 1) * OPEN_SPACING));
  return Array.from({ length: end - first }, (_, step) => from + (first + step + 0.5) * width);
}
