import { ahead, type FlatPoint, type Point, TOLERANCE } from '../geometry/point.ts';
import { boxOf, edgesOf, segmentsOf } from '../geometry/polygon.ts';
import { distanceToSegment, magnitude, type Segment } from '../geometry/segment.ts';
import type { RayHook, Scenery } from './types.ts';

/** Where the view from a point, of marks at one height, may begin or cease to be blocked. */
export interface Shadows {
  /** Everything behind these is hidden. */
  screens: Segment[];
  /** Edges of the shadows of low walls and floors, which hide some things and not others. */
  fringes: Segment[];
}

export interface Fan {
  facing: number;
  arc: number;
  range: number;
}

/** The game's rays are sampled this many degrees apart, and more finely round what they hit. */
const SAMPLE_STEP = 2;
const FINEST_STEP = SAMPLE_STEP / 64;
const SAMPLE_ERROR = 0.02;

export function shadowsFrom(
  { walls, floors, rays }: Scenery,
  eye: Point,
  z: number,
  fan: Fan,
): Shadows {
  if (rays.hook) return { screens: sampled(rays.hook, eye, z, fan), fringes: [] };

  const shadows: Shadows = { screens: [], fringes: [] };
  /** A level edge at some height falls on the plane of the marks, enlarged about the eye. */
  const cast = ({ ax, ay, bx, by }: Segment, height: number): void => {
    const scale = (z - eye[2]) / (height - eye[2]);
    if (!(scale > 1 && scale < Infinity)) return;
    const far = (value: number, axis: 0 | 1): number => eye[axis] + (value - eye[axis]) * scale;
    shadows.fringes.push({ ax: far(ax, 0), ay: far(ay, 1), bx: far(bx, 0), by: far(by, 1) });
  };

  const box = boxOf([eye], fan.range);
  const [lowest, highest] = [Math.min(eye[2], z), Math.max(eye[2], z)];
  for (const face of walls.facesWithin(box)) {
    const { blocks, open, bottom, top } = face.of;
    if (!blocks.sight || open || top < lowest || bottom > highest) continue;
    if (distanceToSegment(face, eye[0], eye[1]) > fan.range) continue;
    const isScreen = bottom <= lowest && top >= highest;
    (isScreen ? shadows.screens : shadows.fringes).push(face);
    if (!isScreen) for (const height of [bottom, top]) cast(face, height);
  }

  const slabs = floors.slabs.within(box).filter(({ id }) => id !== undefined);
  const wells = floors.flights.within(box).flatMap(({ points }) => edgesOf(points));
  for (const { points, height } of slabs) {
    for (const edge of edgesOf(points)) cast(edge, height);
    // The ground hides whoever is over a cellar.
    if (height < 0 && z < 0) shadows.fringes.push(...edgesOf(points));
  }
  for (const height of new Set([0, ...slabs.map((slab) => slab.height)])) {
    for (const edge of wells) cast(edge, height);
  }
  return shadows;
}

/** What the game's rays hit, as a line round the eye. */
function sampled(hook: RayHook, eye: Point, z: number, { facing, arc, range }: Fan): Segment[] {
  type Sample = { angle: number; at: FlatPoint; isHit: boolean };
  const sample = (angle: number): Sample => {
    const [x, y] = ahead(eye, angle, range);
    const share = hook(eye, [x, y, z]) / magnitude(range, z - eye[2]);
    const reach = share < 1 ? Math.max(share * range, 10 * TOLERANCE) : 1.01 * range;
    const at = ahead(eye, angle, reach);
    return { angle, at: [at[0], at[1]], isHit: share < 1 };
  };
  const between = (a: Sample, b: Sample): Segment[] => {
    if (!a.isHit && !b.isHit) return [];
    const chord = segmentsOf([a.at, b.at]);
    if (b.angle - a.angle <= FINEST_STEP) return chord;
    const middle = sample((a.angle + b.angle) / 2);
    const gap = magnitude(b.at[0] - a.at[0], b.at[1] - a.at[1]);
    const isFlat =
      a.isHit &&
      b.isHit &&
      gap < 1 &&
      chord.every((line) => distanceToSegment(line, ...middle.at) < SAMPLE_ERROR);
    return isFlat ? chord : [...between(a, middle), ...between(middle, b)];
  };

  const steps = Math.max(1, Math.ceil(arc / SAMPLE_STEP));
  const samples = Array.from({ length: steps + 1 }, (_, step) =>
    sample(facing + arc * (step / steps - 0.5)),
  );
  return samples.slice(1).flatMap((next, index) => between(samples[index] ?? next, next));
}
