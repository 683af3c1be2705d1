import type { Point } from '../../geometry/point.ts';
import type { Guard } from '../../mission/guard.ts';
import { GAITS, type Gait } from '../../model/basics.ts';
import { Expect } from '../../model/expect.ts';
import type { GuardView } from '../../model/views.ts';
import { type SightSettings, sight, sightLimits } from '../../senses/sight.ts';
import type { World } from '../api.ts';
import { guardNamed } from '../inputs/lookups.ts';
import { outlineBands, UNNAMED } from './bands.ts';

export interface OutlineOptions {
  /** Of whoever might be seen. Default `walk`. */
  gait?: Gait;
  /** The height of his feet. By default he stands level with the guard. */
  height?: number;
}

export interface ConeBand {
  /** Left out for a cone, or a part of one, that is in no named band. */
  name?: string;
  /** They have no holes and do not overlap. Curves are true to 5 mm. */
  polygons: Point[][];
}

/** A cone as it should be drawn, in the world's units. */
export interface ConeOutline extends Pick<GuardView, 'at' | 'facing' | 'colour' | 'icon'> {
  /** His fullest meter, from 0 to 1. */
  fill: number;
  /** Nearest first. There are none if he has no sight, or is down. */
  bands: ConeBand[];
}

const OUTLINE = new Expect("outlineCone(world, 'gate-1', { gait: 'crouch' })");

/** The ground on which a guard would now see someone with no cover, after walls, facts and lights. */
export function outlineCone(
  world: World,
  guard: string,
  options: OutlineOptions = {},
): ConeOutline {
  OUTLINE.that(world?.debug !== undefined, 'The first argument', 'a world', world);
  OUTLINE.fields(options, 'The options', ['gait', 'height']);
  const { toGame, toLevel } = world.units;
  const { gait = 'walk', height } = options;
  OUTLINE.oneOf(gait, 'gait', GAITS);
  const watcher = guardNamed(world.debug.mission, guard, OUTLINE);
  const z = height === undefined ? watcher.at[2] : toLevel.length(OUTLINE.number(height, 'height'));

  const { at, facing, colour, icon, meter } = world.guard(guard);
  const bands = bandsOf(watcher, gait, z).map(({ name, polygons }) => ({
    ...(name && { name }),
    polygons: polygons.map((polygon) => polygon.map((point) => toGame.point(point))),
  }));
  return { at, facing, colour, ...(icon && { icon }), fill: meter, bands };
}

function bandsOf(guard: Guard, gait: Gait, height: number): ConeBand[] {
  const { at, facing, facts, profile, space } = guard;
  const eyes = profile.senseNamed(sight.name);
  if (!eyes || !guard.isAble) return [];
  const widest = eyes.widest as SightSettings;
  if (widest.arc <= 0 || widest.range <= 0) return [];

  const found = outlineBands({
    space,
    at,
    facing,
    height,
    arc: Math.min(widest.arc, 360),
    range: widest.range,
    limitsFor(place) {
      const subject = space.withFact(place, 'gait', gait);
      const settings = profile.tuningFor(facts, subject).resolve(eyes.args);
      return sightLimits(settings as SightSettings, subject);
    },
  });
  const names = new Set([...(widest.bands ?? []).map(({ name }) => name ?? UNNAMED), UNNAMED]);
  return [...names].flatMap((name) => {
    const polygons = found
      .get(name)
      ?.map((polygon) => polygon.map(([x, y]): Point => [at[0] + x, at[1] + y, height]));
    return polygons ? [{ name, polygons }] : [];
  });
}
