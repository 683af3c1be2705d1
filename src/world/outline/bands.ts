import type { Curve } from '../../geometry/curve.ts';
import {
  ahead,
  bearing,
  distance,
  type Point,
  type Polygon,
  RADIANS_PER_DEGREE,
  TOLERANCE,
  turnBetween,
} from '../../geometry/point.ts';
import { boxOf, edgesOf } from '../../geometry/polygon.ts';
import { distanceToSegment, magnitude, type Segment, segment } from '../../geometry/segment.ts';
import { sweep } from '../../geometry/sweep.ts';
import type { Facts } from '../../model/facts.ts';
import type { LightView } from '../../model/views.ts';
import type { SightLimits } from '../../senses/sight.ts';
import { EYE_HEIGHT, MARK_HEIGHT } from '../../space/body.ts';
import { raised } from '../../space/rays.ts';
import { remember } from '../../space/remember.ts';
import { type Fan, shadowsFrom } from '../../space/shadows.ts';
import type { Space } from '../../space/types.ts';

/** A cone at its widest, and how facts narrow it. */
export interface Cone extends Fan {
  space: Space;
  at: Point;
  /** The feet of whoever might be seen. */
  height: number;
  limitsFor(facts: Facts): SightLimits;
}

/** Stands for the part of a cone that is in no named band. */
export const UNNAMED = '';

/** The ground on which someone would be seen, by band, with the guard at the origin. */
export function outlineBands(cone: Cone): Map<string, Polygon[]> {
  const { space, at, height } = cone;
  const { scenery } = space;
  const shadows = shadowsFrom(scenery, raised(at, EYE_HEIGHT), height + MARK_HEIGHT, cone);
  const screens = inView(shadows.screens, cone);
  const fringes = inView(shadows.fringes, cone);
  const areas = scenery.areas.within(boxOf([at], cone.range));
  const borders = inView(
    areas.flatMap(({ points }) => edgesOf(points)),
    cone,
  );
  const lights = scenery.lights.near(at, cone.range);
  const shapes = new Shapes(cone, lights.length > 0);
  const isOpenView = !!scenery.rays.hook || (fringes.length === 0 && scenery.floors.isFlat);
  const inFront = shapes.on(
    space.groundFactsAt(ahead([at[0], at[1], height], cone.facing, cone.range / 2)),
  );

  function labelAt(x: number, y: number): string | undefined {
    const spot: Point = [at[0] + x, at[1] + y, height];
    const { lit, unlit } = borders.length > 0 ? shapes.on(space.groundFactsAt(spot)) : inFront;
    const inLight = bandAt(lit, cone, x, y);
    const inDark = lit === unlit ? inLight : bandAt(unlit, cone, x, y);
    const band = inLight === inDark || scenery.lights.reach(spot) ? inLight : inDark;
    if (band === undefined || isOpenView) return band;
    return space.sightBlocker(at, spot) ? undefined : band;
  }

  // The sweep must be cut by each shape that the cone takes, and only a sweep can find them all.
  for (;;) {
    const known = shapes.version;
    const limits = [...shapes.distinct.values()];
    const radii = new Set(limits.flatMap(({ bands }) => bands.map(({ to }) => to)));
    const rings = [...radii].map((radius): Curve => ({ x: 0, y: 0, radius, side: 1 }));
    const glows = shapes.needLight ? lights.flatMap((light) => edgesOfLight(light, cone)) : [];
    const sides = (arc: number): number[] =>
      [cone.facing - arc / 2, cone.facing + arc / 2].map((angle) => angle * RADIANS_PER_DEGREE);
    const [from = 0, to = 0] = sides(cone.arc);
    const bands = sweep({
      from,
      to,
      range: cone.range,
      screens,
      curves: [...rings, ...fringes, ...borders, ...glows],
      angles: limits.flatMap(({ arc }) => sides(arc)),
      labelAt,
    });
    if (shapes.version === known) return bands;
  }
}

/** The shapes that a cone has been found to take, on lit and unlit ground. */
class Shapes {
  readonly distinct = new Map<string, SightLimits>();
  needLight = false;
  private readonly cone: Cone;
  private readonly hasLights: boolean;
  private readonly byGround = new Map<Facts, { lit: SightLimits; unlit: SightLimits }>();

  constructor(cone: Cone, hasLights: boolean) {
    this.cone = cone;
    this.hasLights = hasLights;
  }

  get version(): number {
    return this.distinct.size + Number(this.needLight);
  }

  on(ground: Facts): { lit: SightLimits; unlit: SightLimits } {
    return remember(this.byGround, ground, () => {
      const unlit = this.under(ground, false);
      const lit = this.hasLights ? this.under(ground, true) : unlit;
      this.needLight ||= lit !== unlit;
      return { lit, unlit };
    });
  }

  private under(ground: Facts, lit: boolean): SightLimits {
    const limits = this.cone.limitsFor(this.cone.space.withFact(ground, 'lit', lit));
    return remember(this.distinct, JSON.stringify(limits), () => limits);
  }
}

function bandAt(
  { arc, blindAbove, bands }: SightLimits,
  cone: Cone,
  x: number,
  y: number,
): string | undefined {
  if (cone.height - cone.at[2] >= blindAbove - TOLERANCE) return undefined;
  if (arc < cone.arc && Math.abs(turnBetween(cone.facing, bearing([0, 0], [x, y]))) > arc / 2)
    return undefined;
  const away = magnitude(x, y);
  const band = bands.find(({ to }) => away <= to);
  return band && !band.misses ? (band.name ?? UNNAMED) : undefined;
}

/** The rim of a light and the edges of its shadows. */
function edgesOfLight(light: LightView, cone: Cone): Curve[] {
  const { scenery } = cone.space;
  const { at, radius } = light;
  const fan = { facing: 0, arc: 360, range: radius };
  const flame = scenery.lights.flameOf(light);
  const { screens, fringes } = shadowsFrom(scenery, flame, cone.height + MARK_HEIGHT, fan);
  const edges = [...screens, ...fringes];

  const sides = new Map<string, Segment>();
  for (const { ax, ay, bx, by } of edges) {
    for (const end of [
      [ax, ay, 0],
      [bx, by, 0],
    ] as const) {
      if (distance(at, end) >= radius) continue;
      sides.set(`${end}`, segment(end, ahead(at, bearing(at, end), radius)));
    }
  }
  const [x, y] = [at[0] - cone.at[0], at[1] - cone.at[1]];
  return [
    { x, y, radius, side: -1 },
    { x, y, radius, side: 1 },
    ...inView([...edges, ...sides.values()], cone),
  ];
}

/** Those that may reach into the cone, moved so that the guard is at the origin. */
function inView(segments: readonly Segment[], { at, facing, arc, range }: Cone): Segment[] {
  const outward = (arc > 180 ? [] : [facing + arc / 2 + 90, facing - arc / 2 - 90]).map((angle) =>
    ahead([0, 0, 0], angle, 1),
  );
  return segments
    .map(({ ax, ay, bx, by }) => ({
      ax: ax - at[0],
      ay: ay - at[1],
      bx: bx - at[0],
      by: by - at[1],
    }))
    .filter((line) => {
      const isBeside = ([x, y]: Point): boolean =>
        line.ax * x + line.ay * y > TOLERANCE && line.bx * x + line.by * y > TOLERANCE;
      return distanceToSegment(line, 0, 0) <= range && !outward.some(isBeside);
    });
}
