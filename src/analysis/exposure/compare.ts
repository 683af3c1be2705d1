import { UsageError } from '../../model/errors.ts';
import type { ExposureLayer, ExposureMap } from './map.ts';
import { checkedMap } from './map.ts';

export interface ExposureChange {
  /** The second map less the first, cell by cell. */
  difference: ExposureMap;
  /** The shares of the ground that are watched more, and less, by over a twentieth of the time. */
  moreWatched: number;
  lessWatched: number;
}

const NOTICEABLE = 0.05;

export function compareExposure(first: ExposureMap, second: ExposureMap): ExposureChange {
  const gridOf = ({ bounds, cell, layers }: ExposureMap): string =>
    `${bounds} ${cell} ${layers.map(({ height }) => height)}`;
  if (gridOf(checkedMap(first)) !== gridOf(checkedMap(second))) {
    throw new UsageError('Only maps with the same bounds, cell and storeys can be compared.');
  }
  const layers = second.layers.map((layer, storey): ExposureLayer => {
    const less = (measure: 'watched' | 'window'): (number | null)[] =>
      layer[measure].map((after, index) => {
        const before = first.layers[storey]?.[measure][index] ?? null;
        return after === null || before === null ? null : Math.round((after - before) * 1e3) / 1e3;
      });
    return { height: layer.height, watched: less('watched'), window: less('window') };
  });
  const changes = layers.flatMap(({ watched }) => watched.filter((change) => change !== null));
  const shareOf = (sign: number): number =>
    changes.filter((change) => change * sign > NOTICEABLE).length / (changes.length || 1);
  return { difference: { ...second, layers }, moreWatched: shareOf(1), lessWatched: shareOf(-1) };
}
