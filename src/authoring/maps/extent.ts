import type { FlatPoint, Rect } from '../../geometry/point.ts';
import type { Drawing, TileGrid } from './drawing.ts';
import { MapFault } from './fault.ts';
import { extentOf } from './geometry.ts';

/** An infinite map ends where its tiles and objects do. */
export function boundsOf({ bounds, layers, source }: Drawing): Rect {
  if (bounds) return bounds;
  const extent = extentOf(
    layers.flatMap(({ tiles, objects }) => [
      ...(tiles ? paintedCorners(tiles) : []),
      ...objects.flatMap(({ shape }) => shape.points),
    ]),
  );
  if (extent[0] < extent[2] && extent[1] < extent[3]) return extent;
  throw new MapFault(source, 'The map is infinite and has nothing on it, so it has no size.');
}

function paintedCorners(grid: TileGrid): FlatPoint[] {
  const [left, top, right, bottom] = extentOf(paintedCells(grid));
  const corner = (column: number, row: number): FlatPoint => [
    grid.origin[0] + column * grid.cell[0],
    grid.origin[1] + row * grid.cell[1],
  ];
  return left > right ? [] : [corner(left, top), corner(right + 1, bottom + 1)];
}

function* paintedCells({ chunks }: TileGrid): Generator<FlatPoint> {
  for (const { column, row, width, cells } of chunks) {
    for (let index = 0; index < cells.length; index++) {
      if (cells[index] !== 0) yield [column + (index % width), row + Math.floor(index / width)];
    }
  }
}
