import type { Spot } from './town.ts';

/** A map in the Moving AI Lab's format, with a cell to the metre. */
export interface GridMap {
  bounds: [number, number, number, number];
  walls: { rect: [number, number, number, number] }[];
  trips: { from: Spot; to: Spot; optimum: number }[];
  isOpen(x: number, y: number): boolean;
}

const HEADER_LINES = 4;

export function readGridMap({ cells, trips }: { cells: string; trips: string }): GridMap {
  const linesOf = (text: string): string[] => text.trim().split(/\r?\n/);
  const rows = linesOf(cells).slice(HEADER_LINES);
  return {
    bounds: [0, 0, rows[0]?.length ?? 0, rows.length],
    walls: rows.flatMap((row, y) =>
      [...row.matchAll(/[^.GS]+/g)].map((run): GridMap['walls'][number] => ({
        rect: [run.index, y, run.index + run[0].length, y + 1],
      })),
    ),
    trips: linesOf(trips)
      .slice(1)
      .map((line) => {
        const [x0 = 0, y0 = 0, x1 = 0, y1 = 0, optimum = 0] = line
          .split(/\s+/)
          .slice(4)
          .map(Number);
        return { from: [x0 + 0.5, y0 + 0.5], to: [x1 + 0.5, y1 + 0.5], optimum };
      }),
    isOpen: (x, y) => /[.GS]/.test(rows[Math.floor(y)]?.[Math.floor(x)] ?? ''),
  };
}
