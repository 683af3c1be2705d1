import type { Rect } from '../../geometry/point.ts';
import type { ExposureLayer, ExposureMap } from './map.ts';

/** Turns one measure of a map into colours, the same in the inspector and in an image. */
export interface Shading {
  title: string;
  measure: 'watched' | 'window';
  /** The first that holds for a value gives its colour. With none, the cell is left bare. */
  bands: readonly Band[];
}

export interface Band {
  words: string;
  colour: string;
  holds(value: number, map: ExposureMap): boolean;
}

const HEAT = ['#f6d96b', '#f3a545', '#e5662f', '#c22f3b', '#741a4a'] as const;

export const SHADINGS = {
  watched: {
    title: 'Time watched',
    measure: 'watched',
    bands: [
      { words: 'under 10%', colour: HEAT[0], holds: (share) => share > 0 && share < 0.1 },
      { words: '10–25%', colour: HEAT[1], holds: (share) => share > 0 && share < 0.25 },
      { words: '25–50%', colour: HEAT[2], holds: (share) => share > 0 && share < 0.5 },
      { words: 'over 50%', colour: HEAT[3], holds: (share) => share > 0 && share < 1 },
      { words: 'always', colour: HEAT[4], holds: (share) => share === 1 },
    ],
  },
  window: {
    title: 'Longest safe window',
    measure: 'window',
    bands: [
      { words: 'none', colour: HEAT[4], holds: (seconds) => seconds === 0 },
      {
        words: 'under 5 s',
        colour: HEAT[3],
        holds: (seconds, map) => seconds < Math.min(5, map.seconds),
      },
      {
        words: '5–15 s',
        colour: HEAT[2],
        holds: (seconds, map) => seconds < Math.min(15, map.seconds),
      },
      {
        words: '15–45 s',
        colour: HEAT[1],
        holds: (seconds, map) => seconds < Math.min(45, map.seconds),
      },
      { words: 'longer', colour: HEAT[0], holds: (seconds, map) => seconds < map.seconds },
    ],
  },
  change: {
    title: 'Change in time watched',
    measure: 'watched',
    bands: [
      { words: 'far less', colour: '#2166ac', holds: (change) => change < -0.3 },
      { words: 'less', colour: '#7fb6dc', holds: (change) => change < -0.05 },
      { words: 'far more', colour: '#b2182b', holds: (change) => change > 0.3 },
      { words: 'more', colour: '#f0997a', holds: (change) => change > 0.05 },
    ],
  },
} as const satisfies Record<string, Shading>;

/** For each band, the ground that it covers, as strips along the rows. */
export function shade(
  map: ExposureMap,
  layer: ExposureLayer,
  { measure, bands }: Shading,
): { colour: string; strips: Rect[] }[] {
  const { bounds, cell, columns, rows } = map;
  const shaded = bands.map(({ colour }) => ({ colour, strips: [] as Rect[] }));
  const bandOf = (value: number | null): number =>
    value === null ? -1 : bands.findIndex(({ holds }) => holds(value, map));
  const x = (column: number): number => Math.min(bounds[2], bounds[0] + column * cell);
  const y = (row: number): number => Math.min(bounds[3], bounds[1] + row * cell);

  for (let row = 0; row < rows; row++) {
    const line = layer[measure].slice(row * columns, (row + 1) * columns).map(bandOf);
    let start = 0;
    line.forEach((band, column) => {
      if (band === line[column + 1]) return;
      shaded[band]?.strips.push([x(start), y(row), x(column + 1), y(row + 1)]);
      start = column + 1;
    });
  }
  return shaded;
}
