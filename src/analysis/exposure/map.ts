import type { PointLike, Rect } from '../../geometry/point.ts';
import { GAITS, type Gait } from '../../model/basics.ts';
import { Expect } from '../../model/expect.ts';
import { toTicks } from '../../model/time.ts';
import { rounded } from '../../model/wording.ts';
import { surfacesAt } from '../route/landmarks.ts';
import { LONGEST_WATCH } from '../setting.ts';
import type { QuietRun } from '../watch/quiet-run.ts';
import { Watch } from '../watch/watch.ts';
import type { Work } from '../work.ts';
import { exposureOf } from './place.ts';

export interface ExposureRequest {
  /** Default `crouch`. Places where its footsteps would be heard count as watched. */
  gait?: Gait;
  /** Metres along the side of a cell. Default 1, or more on a large level. */
  cell?: number;
  /** How long to watch. Default 180, or one round of the level's shifts if that is longer. */
  seconds?: number;
}

/** One storey. Cells run along x and then up y, and are `null` where nobody can stand. */
export interface ExposureLayer {
  height: number;
  /** The share of the time in which someone would notice him there, from 0 to 1. */
  watched: (number | null)[];
  /** The longest stretch in which nobody would, in seconds. */
  window: (number | null)[];
}

export interface ExposureMap extends Required<ExposureRequest> {
  /** The first cell lies at the corner `[x0, y0]`. */
  bounds: Rect;
  columns: number;
  rows: number;
  /** Lowest first. A stair belongs to the storey that it climbs from. */
  layers: ExposureLayer[];
}

export const EXPOSURE_FIELDS = ['gait', 'cell', 'seconds'];

const USUAL_SECONDS = 180;
const USUAL_CELLS = 25_000;
const MOST_CELLS = 1_000_000;

const READ = new Expect('exposureAt(await mapExposure({ pack, level }), [4, 3])');

export function exposurePlanOf(
  request: ExposureRequest,
  { setting: { level } }: QuietRun,
  expect: Expect,
): Required<ExposureRequest> {
  const [x0, y0, x1, y1] = level.bounds;
  const area = (x1 - x0) * (y1 - y0);
  const shifts = level.shifts.reduce((sum, { lasts }) => sum + lasts, 0);
  const {
    gait = 'crouch',
    cell = Math.ceil(Math.sqrt(area / USUAL_CELLS)),
    seconds = Math.min(LONGEST_WATCH, Math.max(USUAL_SECONDS, shifts)),
  } = request;
  expect.oneOf(gait, 'gait', GAITS);
  expect.number(cell, 'cell', Math.ceil(100 * Math.sqrt(area / MOST_CELLS)) / 100, 1e6);
  expect.number(seconds, 'seconds', 1, LONGEST_WATCH);
  return { gait, cell, seconds };
}

export function* surveyExposure(run: QuietRun, plan: Required<ExposureRequest>): Work<ExposureMap> {
  const { gait, cell, seconds } = plan;
  const until = toTicks(seconds);
  yield* run.extendTo(until);
  const { level, debug } = run.world;
  const { footing } = debug.space.routes();
  const watch = new Watch(run, until, Math.min(0.75 * cell, 1));
  const [x0, y0, x1, y1] = level.bounds;
  const [columns, rows] = [Math.ceil((x1 - x0) / cell), Math.ceil((y1 - y0) / cell)];
  const heights = [...new Set([0, ...level.floors.map(({ height }) => height)])];
  const blank = (): null[] => new Array(columns * rows).fill(null);
  const layers: ExposureLayer[] = heights
    .sort((a, b) => a - b)
    .map((height) => ({ height, watched: blank(), window: blank() }));

  for (let index = 0; index < columns * rows; index++) {
    const x = Math.min(x1, x0 + ((index % columns) + 0.5) * cell);
    const y = Math.min(y1, y0 + (Math.floor(index / columns) + 0.5) * cell);
    for (const at of surfacesAt(footing, [x, y])) {
      const layer = layerAt(layers, at[2]);
      if (!layer || !footing.canStand(at)) continue;
      const seen = watch.dangersAt(at, { of: 'person', gait });
      const heard = watch.dangersAt(at, { of: 'steps', gait });
      const { watched, window } = exposureOf([...seen, ...heard], until);
      layer.watched[index] = Math.ceil(watched * 1000) / 1000;
      layer.window[index] = window;
    }
    if (index % 32 === 0) yield { stage: 'Mapping exposure', share: index / (columns * rows) };
  }
  return { ...plan, bounds: level.bounds, columns, rows, layers };
}

export function layerAt<Layer extends { height: number }>(
  layers: readonly Layer[],
  height: number,
): Layer | undefined {
  return layers.findLast((layer) => layer.height <= height + 0.01) ?? layers[0];
}

/** The figures of the cell that holds a point, or `undefined` where nobody can stand. */
export function exposureAt(
  map: ExposureMap,
  at: PointLike,
): { watched: number; window: number } | undefined {
  const { bounds, cell, columns, rows, layers } = checkedMap(map);
  const [x, y, z] = READ.point(at, 'The place');
  const [column, row] = [Math.floor((x - bounds[0]) / cell), Math.floor((y - bounds[1]) / cell)];
  if (column < 0 || row < 0 || column >= columns || row >= rows) return undefined;
  const layer = layerAt(layers, z);
  const [watched, window] = [layer?.watched, layer?.window].map(
    (all) => all?.[row * columns + column],
  );
  return typeof watched === 'number' && typeof window === 'number'
    ? { watched, window }
    : undefined;
}

/** Shares of the ground, from 0 to 1. */
export interface ExposureSummary {
  never: number;
  sometimes: number;
  always: number;
  /** The share of the time that an average place is watched. */
  mean: number;
}

export function summariseExposure(map: ExposureMap): ExposureSummary {
  const { layers } = checkedMap(map);
  const all = layers.flatMap(({ watched }) => watched.filter((share) => share !== null));
  const meanOf = (value: (share: number) => number | boolean): number =>
    rounded((100 * all.reduce((sum, share) => sum + Number(value(share)), 0)) / (all.length || 1)) /
    100;
  return {
    never: meanOf((share) => share === 0),
    sometimes: meanOf((share) => share > 0 && share < 1),
    always: meanOf((share) => share === 1),
    mean: meanOf((share) => share),
  };
}

export function checkedMap(map: ExposureMap): ExposureMap {
  READ.that(Array.isArray(map?.layers), 'The map', 'one that mapExposure made', map);
  return map;
}
