import { type Arc, type Curve, extremesOf, hit, isArc, meetings, reachOf, trace } from './curve.ts';
import type { FlatPoint, Polygon } from './point.ts';
import { magnitude, type Segment } from './segment.ts';

/** A sector about the origin, cut up by curves. Angles are in radians. */
export interface Sweep<Label> {
  from: number;
  to: number;
  range: number;
  /** Nothing behind these is wanted. */
  screens: readonly Segment[];
  /** The label changes only across these, and at `angles`. */
  curves: readonly Curve[];
  angles: readonly number[];
  labelAt(x: number, y: number): Label | undefined;
}

/** A run of one label along a ray. */
interface Span<Label> {
  label: Label;
  inner: Curve;
  outer: Curve;
}

interface Stretch {
  curve: Curve;
  from: number;
  to: number;
}

/** A polygon in the making, which grows anticlockwise. */
interface Strip<Label> extends Span<Label> {
  inners: Stretch[];
  outers: Stretch[];
}

const TURN = 2 * Math.PI;
const THINNEST = 1e-7;
const CENTRE: Arc = { x: 0, y: 0, radius: 0, side: 1 };

/**
 * The polygons of each label. Between two angles at which curves end or cross, every ray meets the
 * same curves in the same order, so one ray tells all about the wedge. No polygon has a hole.
 */
export function sweep<Label>(sector: Sweep<Label>): Map<Label, Polygon[]> {
  const rim: Arc = { x: 0, y: 0, radius: sector.range, side: 1 };
  const strips: Strip<Label>[] = [];
  let open: Strip<Label>[] = [];
  let from = sector.from;
  for (const to of anglesOf(sector, rim)) {
    if (to - from < THINNEST) continue;
    const before = open;
    const start = from;
    open = spansAt(sector, rim, (from + to) / 2).map((span) => {
      const index = before.findIndex((strip) => adjoins(strip, span, start));
      const [strip = { ...span, inners: [], outers: [] }] =
        index < 0 ? [] : before.splice(index, 1);
      if (index < 0) strips.push(strip);
      strip.inner = extend(strip.inners, span.inner, start, to);
      strip.outer = extend(strip.outers, span.outer, start, to);
      return strip;
    });
    from = to;
  }

  const polygons = new Map<Label, Polygon[]>();
  for (const strip of strips) {
    const polygon = outlineOf(strip);
    if (polygon.length > 2)
      polygons.set(strip.label, [...(polygons.get(strip.label) ?? []), polygon]);
  }
  return polygons;
}

function anglesOf(
  { from, to, range, screens, curves, angles }: Sweep<unknown>,
  rim: Arc,
): Float64Array {
  const found = [to];
  const add = (angle: number): void => {
    const turned = angle - TURN * Math.floor((angle - from) / TURN);
    if (turned < to) found.push(turned);
  };
  const addPoint = ([x, y]: FlatPoint): void => {
    const reach = magnitude(x, y);
    if (reach > range + THINNEST) return;
    if (!isScreened(screens, x / reach, y / reach, reach)) add(Math.atan2(y, x));
  };

  angles.forEach(add);
  const shapes = [rim, ...screens, ...curves.filter((curve) => !isArc(curve) || curve.side > 0)];
  shapes.forEach((shape, index) => {
    extremesOf(shape).forEach(addPoint);
    for (let other = 0; other < index; other++) {
      for (const point of meetings(shape, shapes[other] as Curve)) addPoint(point);
    }
  });
  return Float64Array.from(found).sort();
}

function isScreened(screens: readonly Segment[], dx: number, dy: number, reach: number): boolean {
  for (const screen of screens) {
    // A ray that only grazes a screen's end may have open ground on its other side.
    const isGrazed =
      Math.abs(screen.ax * dy - screen.ay * dx) < THINNEST ||
      Math.abs(screen.bx * dy - screen.by * dx) < THINNEST;
    const away = isGrazed ? -1 : hit(screen, dx, dy);
    if (away > THINNEST && away < reach - 1e-4) return true;
  }
  return false;
}

function spansAt<Label>(sector: Sweep<Label>, rim: Arc, angle: number): Span<Label>[] {
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  const last: { curve: Curve; away: number } = { curve: rim, away: sector.range };
  for (const screen of sector.screens) {
    const away = hit(screen, dx, dy);
    if (away > THINNEST && away < last.away) [last.curve, last.away] = [screen, away];
  }
  const hits = [last];
  for (const curve of sector.curves) {
    const away = hit(curve, dx, dy);
    if (away > THINNEST && away < last.away - THINNEST) hits.push({ curve, away });
  }

  const spans: Span<Label>[] = [];
  let near: { curve: Curve; away: number } = { curve: CENTRE, away: 0 };
  for (const far of hits.sort((a, b) => a.away - b.away)) {
    if (far.away - near.away < THINNEST) continue;
    const middle = (near.away + far.away) / 2;
    const label = sector.labelAt(dx * middle, dy * middle);
    const previous = spans.at(-1);
    if (previous?.outer === near.curve && previous.label === label) previous.outer = far.curve;
    else if (label !== undefined) spans.push({ label, inner: near.curve, outer: far.curve });
    near = far;
  }
  return spans;
}

function adjoins<Label>(a: Span<Label>, b: Span<Label>, angle: number): boolean {
  if (a.label !== b.label) return false;
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  const inner = Math.max(reachOf(a.inner, dx, dy), reachOf(b.inner, dx, dy));
  return Math.min(reachOf(a.outer, dx, dy), reachOf(b.outer, dx, dy)) > inner + THINNEST;
}

function extend(stretches: Stretch[], curve: Curve, from: number, to: number): Curve {
  const last = stretches.at(-1);
  if (last?.curve === curve) last.to = to;
  else stretches.push({ curve, from, to });
  return curve;
}

function outlineOf({ inners, outers }: Strip<unknown>): Polygon {
  const points: FlatPoint[] = [];
  const add = (point: FlatPoint): void => {
    if (!isSame(point, points[points.length - 1])) points.push(point);
  };
  for (const { curve, from, to } of outers) trace(curve, from, to).forEach(add);
  for (const { curve, from, to } of inners.reverse()) trace(curve, from, to).reverse().forEach(add);
  return points.length > 1 && isSame(points[0] as FlatPoint, points.at(-1))
    ? points.slice(1)
    : points;
}

function isSame(a: FlatPoint, b: FlatPoint | undefined): boolean {
  return b !== undefined && magnitude(a[0] - b[0], a[1] - b[1]) <= THINNEST;
}
