import { bordersOf } from '../../geometry/borders.ts';
import { BoxIndex } from '../../geometry/box-index.ts';
import { distance, type Point, type Rect, TOLERANCE } from '../../geometry/point.ts';
import { boxOf } from '../../geometry/polygon.ts';
import {
  crossing,
  distanceToSegment,
  magnitude,
  nearestShare,
  pointAlong,
  type Segment,
  segment,
  segmentBox,
} from '../../geometry/segment.ts';
import { matches } from '../../model/facts.ts';
import type { Areas } from '../areas.ts';
import { HEADROOM, LEAST_GAP, MARK_HEIGHT, SQUEEZE, STEP_HEIGHT } from '../body.ts';
import type { Floors } from '../floors.ts';
import { strikes } from '../rays.ts';
import { remember } from '../remember.ts';
import type { Terrain } from '../types.ts';
import type { Face, Walls } from '../walls.ts';
import type { Deck, Decks } from './decks.ts';

export interface Layout {
  areas: Areas;
  walls: Walls;
  floors: Floors;
  decks: Decks;
}

/** Corners of paths are rounded to a millimetre, which may bring them this much nearer a wall. */
const ROUNDING = 0.002;
const LONGEST_PIECE = 16;

/** Where someone who keeps to one terrain can stand, and step in a straight line. */
export class Footing {
  readonly layout: Layout;
  private readonly terrain: Terrain;
  private readonly ledges = new Map<Deck, BoxIndex<Segment>>();
  private readonly terrainEdges: Segment[];
  /** Known when the terrain is the same all over the level. */
  private readonly suitsEverywhere: boolean | undefined;

  constructor(layout: Layout, terrain: Terrain) {
    this.layout = layout;
    this.terrain = terrain;
    this.terrainEdges = layout.areas.edgesAffecting(factsOf(terrain));
    this.suitsEverywhere = this.terrainEdges.length === 0 ? this.suits([0, 0, 0]) : undefined;
  }

  deckAt(at: Point): Deck | undefined {
    return this.layout.decks.at(at);
  }

  /** The deck of one leg of a path, whose ends may be shared with the next deck. */
  deckBetween(a: Point, b: Point): Deck | undefined {
    return this.deckAt([(a[0] + b[0]) / 2, (a[1] + b[1]) / 2, (a[2] + b[2]) / 2]);
  }

  /** The point on the surface under one that may be in the air. */
  grounded(at: Point): Point {
    const z = this.layout.floors.heightUnder(at);
    return z === at[2] ? at : [at[0], at[1], z];
  }

  suits(at: Point): boolean {
    if (this.suitsEverywhere !== undefined) return this.suitsEverywhere;
    const { keepsTo, keepsOff } = this.terrain;
    const facts = this.layout.areas.factsAt(at);
    return matches(keepsTo, facts) && !(keepsOff && matches(keepsOff, facts));
  }

  canStand(at: Point, deck = this.deckAt(at)): boolean {
    const { floors, walls } = this.layout;
    if (!deck || !floors.isInBounds(at) || !this.suits(at)) return false;
    return !walls.solidsAt(at).some((solid) => solid.blocks.walking && deck.meets(solid));
  }

  /** He can stand there without brushing a wall. */
  hasRoom(at: Point): boolean {
    const deck = this.deckAt(at);
    if (!deck || !this.canStand(at, deck)) return false;
    return this.facesWithin(deck, boxOf([at], SQUEEZE)).every(
      (face) => face.of.open || distanceToSegment(face, at[0], at[1]) >= SQUEEZE,
    );
  }

  /** The walls, and doors whether open or closed, that matter on a deck. */
  facesWithin(deck: Deck, box: Rect): Face[] {
    const faces = this.layout.walls.facesWithin(box);
    return faces.filter((face) => isInWay(face, deck));
  }

  /** Drops, the sides of stairs and the edges of his terrain. */
  ledgesWithin(deck: Deck, box: Rect): Segment[] {
    return (this.ledges.get(deck) ?? this.findLedges(deck)).within(box);
  }

  /**
   * Nothing crosses the line, or comes within `clearance` of it but at its ends. So he can always
   * walk away from a wall, or up to one.
   */
  isClear(from: Point, to: Point, clearance: number, deck = this.deckBetween(from, to)): boolean {
    if (!deck) return false;
    const line = segment(from, to);
    // The box of a long line holds far more than the line passes, so it is taken in pieces.
    const pieces = Math.ceil(distance(from, to) / LONGEST_PIECE) || 1;
    for (let piece = 0; piece < pieces; piece++) {
      const part = segment(
        pointAlong(line, piece / pieces),
        pointAlong(line, (piece + 1) / pieces),
      );
      const box = segmentBox(part, Math.max(clearance, LEAST_GAP));
      for (const face of this.layout.walls.facesWithin(box)) {
        if (face.of.open || !isInWay(face, deck)) continue;
        if (obstructs(face, line, clearance, LEAST_GAP)) return false;
      }
      for (const ledge of this.ledgesWithin(deck, box)) {
        if (obstructs(ledge, line, clearance, 0)) return false;
      }
    }
    return true;
  }

  /** Nothing lies across a path. `offDeck` is the answer for legs that are on no known surface. */
  isOpen(from: Point, path: readonly Point[], offDeck = false): boolean {
    return path.every((corner, index) => {
      const before = path[index - 1] ?? from;
      const deck = this.deckBetween(before, corner);
      return deck ? this.isClear(before, corner, 0, deck) : offDeck;
    });
  }

  /** He needs no path: both ends are on one deck, with nothing between. */
  isDirect(from: Point, to: Point, clearance: number): boolean {
    const deck = this.deckAt(from);
    if (!deck || deck !== this.deckAt(to)) return false;
    return this.isClear(from, to, clearance, deck) && this.canStand(to, deck);
  }

  /** Where to walk straight to, to be within reach of a goal: itself, or a point short of it. */
  directStop(from: Point, to: Point, within: number, clearance: number): Point | undefined {
    const goal = this.grounded(to);
    if (this.isDirect(from, goal, clearance)) return goal;
    if (within <= 0) return undefined;
    const stop = this.grounded(shortOf(goal, from, within - TOLERANCE));
    return this.isDirect(from, stop, clearance) && this.reaches(stop, to, within)
      ? stop
      : undefined;
  }

  /** He is within reach of a goal, with no wall between but one that the goal is on or in. */
  reaches(at: Point, goal: Point, within: number): boolean {
    const gap = distance(at, goal);
    if (gap > within + TOLERANCE) return false;
    const { floors, walls } = this.layout;
    const rise = Math.abs(floors.heightUnder(at) - floors.heightUnder(goal));
    if (rise >= HEADROOM) return false;
    if (gap <= TOLERANCE) return true;

    const line = segment(at, goal);
    const z = Math.max(at[2], floors.heightUnder(goal)) + MARK_HEIGHT;
    return walls.facesWithin(segmentBox(line, TOLERANCE)).every((face) => {
      if (!face.of.blocks.walking || strikes(line, z, z, face) < 0) return true;
      return face.of.solid && walls.solidsAt(goal).includes(face.of);
    });
  }

  /** Where a short step ends once walls and ledges have turned it aside. */
  slide(from: Point, dx: number, dy: number): Point {
    const deck = this.deckAt(from);
    if (!deck) return from;
    let x = from[0] + dx;
    let y = from[1] + dy;
    const line = segment(from, [x, y]);
    const box = segmentBox(line, 2 * SQUEEZE);
    const faces = this.facesWithin(deck, box).filter((face) => !face.of.open);
    const barriers = [...faces, ...this.ledgesWithin(deck, box)];

    for (const barrier of barriers) {
      const room = Math.min(SQUEEZE, distanceToSegment(barrier, from[0], from[1]));
      const gap = distanceToSegment(barrier, x, y);
      if (gap >= room || gap === 0) continue;
      const [nearX, nearY] = pointAlong(barrier, nearestShare(barrier, x, y));
      x = nearX + ((x - nearX) * room) / gap;
      y = nearY + ((y - nearY) * room) / gap;
    }

    // Being turned aside must not make the step longer.
    const share = Math.min(1, magnitude(dx, dy) / (magnitude(x - from[0], y - from[1]) || 1));
    x = from[0] + (x - from[0]) * share;
    y = from[1] + (y - from[1]) * share;

    const to = this.grounded([x, y, deck.heightNear([x, y])]);
    const step = segment(from, to);
    const isBlocked =
      Math.abs(to[2] - from[2]) > STEP_HEIGHT + TOLERANCE ||
      barriers.some((barrier) => obstructs(barrier, step, 0, SQUEEZE / 2));
    if (isBlocked || !this.layout.floors.isInBounds(to)) return from;
    return barriers.length === 0 || this.canStand(to) || !this.canStand(from) ? to : from;
  }

  private findLedges(deck: Deck): BoxIndex<Segment> {
    return remember(this.ledges, deck, () => {
      const shores = bordersOf(this.terrainEdges, (at) =>
        this.suits([at[0], at[1], deck.heightNear(at)]),
      );
      return new BoxIndex([...deck.ledges(), ...shores], segmentBox);
    });
  }
}

/** The names of the facts that a terrain tests. */
export function factsOf({ keepsTo = [], keepsOff = [] }: Terrain): string[] {
  return [...keepsTo, ...keepsOff].flatMap((clause) => Object.keys(clause));
}

function isInWay(face: Face, deck: Deck): boolean {
  return face.of.blocks.walking && deck.meets(face.of, face);
}

/** `gap` is how near to the barrier the line may end, unless it starts nearer still. */
function obstructs(barrier: Segment, line: Segment, clearance: number, gap: number): boolean {
  const atStart = distanceToSegment(barrier, line.ax, line.ay);
  const atEnd = distanceToSegment(barrier, line.bx, line.by);
  if (atEnd < Math.min(gap, atStart) - TOLERANCE / 1000) return true;
  if (Math.min(atStart, atEnd) > TOLERANCE && crossing(line, barrier) >= 0) return true;

  const allowed = Math.min(clearance, atStart, atEnd) - ROUNDING;
  return (
    distanceToSegment(line, barrier.ax, barrier.ay) < allowed ||
    distanceToSegment(line, barrier.bx, barrier.by) < allowed
  );
}

/** The point on the line from a goal to someone that is `gap` from the goal. */
function shortOf(goal: Point, from: Point, gap: number): Point {
  const share = Math.min(1, gap / distance(goal, from));
  return [goal[0] + (from[0] - goal[0]) * share, goal[1] + (from[1] - goal[1]) * share, from[2]];
}
