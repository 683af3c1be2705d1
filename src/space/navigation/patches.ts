import { type Convex, carve, grown, isConvex } from '../../geometry/convex.ts';
import type { FlatPoint, Polygon, Rect } from '../../geometry/point.ts';
import { boxesMeet, boxOf, centreOf, cornersOf } from '../../geometry/polygon.ts';
import type { Segment } from '../../geometry/segment.ts';
import { CLEARANCE } from '../body.ts';
import type { Deck } from '../walking/decks.ts';
import type { Footing } from '../walking/footing.ts';
import type { Obstacle } from '../walls.ts';

/** A convex piece of walkable ground, anticlockwise. */
export interface Patch {
  points: Polygon;
  box: Rect;
  /** It can be crossed only while all of these are open. */
  doors: readonly Obstacle[];
}

interface Cutter {
  shape: Convex;
  box: Rect;
  /** What it covers is kept, as a doorway. */
  door?: Obstacle;
}

/** The margin round a square corner reaches further than the margin along a side. */
const CORNER_REACH = 1.5 * CLEARANCE;

/** Cuts everything that is in the way, and a margin round it, out of one tile of a deck. */
export function patchesOf(footing: Footing, deck: Deck, tile: Rect): Patch[] {
  const square = cornersOf(tile);
  const start = deck.outline ? carve(square, grown(deck.outline, 0)).inside : square;
  if (!start) return [];

  let patches = [toPatch(start, [])];
  for (const cutter of cuttersOf(footing, deck, boxOf(start, CORNER_REACH))) {
    patches = patches.flatMap((patch) => cut(patch, cutter));
  }
  // Every barrier has been cut out, so each patch is wholly on one side of them all.
  return patches.filter(({ points }) => {
    const centre = centreOf(points);
    const z = deck.heightAt(centre);
    return z !== undefined && footing.canStand([centre[0], centre[1], z], deck);
  });
}

function cuttersOf(footing: Footing, deck: Deck, box: Rect): Cutter[] {
  const blocks = new Set<Obstacle>();
  const lines: Segment[] = footing.ledgesWithin(deck, box);
  const doors: Cutter[] = [];
  for (const face of footing.facesWithin(deck, box)) {
    const { of } = face;
    if (of.door) doors.push({ ...around(endsOf(face), CLEARANCE), door: of });
    else if (of.solid && (blocks.has(of) || isSimpleBlock(of))) blocks.add(of);
    else lines.push(face);
  }
  return [
    ...deck.wellsWithin(box).map((well) => around(well, 0)),
    ...[...blocks].map((block) => around(block.points, CLEARANCE)),
    ...lines.map((line) => around(endsOf(line), CLEARANCE)),
    ...doors,
  ];
}

function isSimpleBlock({ points }: Obstacle): boolean {
  return points.length <= 12 && isConvex(points);
}

function cut(patch: Patch, { shape, box, door }: Cutter): Patch[] {
  if (!boxesMeet(patch.box, box)) return [patch];
  const { inside, outside } = carve(patch.points, shape);
  if (!inside) return [patch];
  const pieces = outside.map((points) => toPatch(points, patch.doors));
  return door ? [...pieces, toPatch(inside, [...patch.doors, door])] : pieces;
}

function around(points: Polygon, margin: number): Cutter {
  return { shape: grown(points, margin), box: boxOf(points, CORNER_REACH) };
}

function endsOf({ ax, ay, bx, by }: Segment): FlatPoint[] {
  return [
    [ax, ay],
    [bx, by],
  ];
}

function toPatch(points: Polygon, doors: readonly Obstacle[]): Patch {
  return { points: points.slice(), box: boxOf(points), doors };
}
