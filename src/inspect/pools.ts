import type { Polygon } from '../geometry/point.ts';
import type { LightView } from '../model/views.ts';
import { EYE_HEIGHT } from '../space/body.ts';
import { raised } from '../space/rays.ts';
import type { Space } from '../space/types.ts';
import { outlineBands } from '../world/outline/bands.ts';

/** Most lights never move, so each one's last pool is kept with what it was worked out from. */
const lastPools = new WeakMap<Space, Map<string, { given: string; pool: Polygon[] }>>();

/** The ground at a height that a light reaches: what an all-round cone at its flame would see. */
export function poolOf(
  light: LightView,
  space: Space,
  height: number,
  openDoors: string[],
): Polygon[] {
  const pools = lastPools.get(space) ?? new Map<string, { given: string; pool: Polygon[] }>();
  lastPools.set(space, pools);
  const { id, at, radius } = light;
  const given = [at, radius, height, openDoors].join(' ');
  const last = pools.get(id);
  if (last?.given === given) return last.pool;

  const fan = { facing: 0, arc: 360, range: radius };
  const limits = {
    ...fan,
    blindAbove: Number.POSITIVE_INFINITY,
    bands: [{ from: 0, to: radius, misses: false }],
  };
  const eyeAtFlame = raised(space.scenery.lights.flameOf(light), -EYE_HEIGHT);
  const bands = outlineBands({ ...fan, space, height, at: eyeAtFlame, limitsFor: () => limits });
  const pool = [...bands.values()]
    .flat()
    .map((points): Polygon => points.map(([x, y]) => [x + at[0], y + at[1]]));
  pools.set(id, { given, pool });
  return pool;
}
