import type { Rect } from '../../geometry/point.ts';
import type { Pack } from '../../model/pack.ts';
import type { Fields } from './entry.ts';
import {
  archetypeOf,
  barrierOf,
  facingOf,
  factsOf,
  guardFields,
  heightsOf,
  present,
} from './fields.ts';
import { centreOf, extentOf } from './geometry.ts';
import type { Role } from './mapping.ts';
import { type Measure, spineOf } from './measure.ts';
import { spelt } from './names.ts';
import type { Piece } from './piece.ts';
import type { Stop } from './routes.ts';

export interface Surroundings {
  pack: Pack;
  measure: Measure;
  /** The solid walls, in pixels. */
  blocks: readonly Rect[];
  routes: ReadonlyMap<Piece, Stop[]>;
}

interface Kind {
  list: string;
  /** The item's fields but for its id, or why the piece cannot be one. */
  build(piece: Piece, around: Surroundings): Fields | string;
}

const NEEDS_AREA = 'it has no area: draw it as a rectangle, an ellipse or a polygon';
const NEEDS_LINE = 'it has no two ends: draw it as a rectangle or a line of two points';

export function placeOf({ shape, isPath, bag }: Piece, measure: Measure): unknown[] {
  return measure.point((isPath && shape.points[0]) || centreOf(shape), bag.number('base'));
}

/** As written, or else as drawn. */
function radiusOf({ shape, bag }: Piece, measure: Measure): unknown {
  const [x0, y0, x1, y1] = extentOf(shape.points);
  return bag.number('radius') ?? (measure.length(Math.max(x1 - x0, y1 - y0) / 2) || undefined);
}

function area({ shape, bag }: Piece, { measure, pack }: Surroundings): Fields | string {
  if (shape.kind !== 'area') return NEEDS_AREA;
  return { ...measure.outline(shape), facts: factsOf(bag, pack), heights: heightsOf(bag) };
}

function guard(piece: Piece, { pack, measure, routes }: Surroundings): Fields | string {
  const archetype = archetypeOf(piece.bag.take('archetype'), pack);
  if (archetype === undefined) {
    return 'it has no archetype: give it that property, or use --guard name=archetype';
  }
  const route = routes.get(piece)?.map((stop) => {
    const { bag } = stop.piece;
    const at = measure.point(stop.at, bag.number('base'));
    const facing = stop.piece === piece ? undefined : facingOf(stop.piece);
    const pause = present({ pause: bag.number('pause') ?? piece.bag.number('pause'), facing });
    return pause ? { at, ...pause } : at;
  });
  const at = placeOf(piece, measure);
  return { archetype, at, facing: facingOf(piece), route, ...guardFields(piece.bag, pack) };
}

/** How each role that makes a list in a level is built, in the order that a level is written. */
export const KINDS: Partial<Record<Role, Kind>> = {
  zone: { list: 'zones', build: area },
  region: { list: 'regions', build: area },
  floor: {
    list: 'floors',
    build({ shape, bag }, { measure }) {
      if (shape.kind !== 'area') return NEEDS_AREA;
      const height = bag.number('height', 'base');
      return height === undefined
        ? 'it has no height property'
        : { ...measure.outline(shape), height };
    },
  },
  stair: {
    list: 'stairs',
    build({ shape, bag, isPath }, { measure }) {
      const [from, to, more] = shape.points;
      if (!isPath || !from || !to || more)
        return 'draw it as a line of two points, from the foot up';
      const [base, rise] = [bag.number('base') ?? 0, bag.number('height')];
      if (typeof base !== 'number' || typeof rise !== 'number')
        return 'it has no number for its height';
      const ends = { from: measure.point(from, base), to: measure.point(to, base + rise) };
      return { ...ends, width: bag.number('width') };
    },
  },
  door: {
    list: 'doors',
    build({ shape, bag }, { measure, blocks }) {
      const points = spineOf(shape, blocks)?.map((end) => measure.point(end));
      return points ? { points, open: bag.flag('open'), ...barrierOf(bag) } : NEEDS_LINE;
    },
  },
  light: {
    list: 'lights',
    build(piece, { measure }) {
      const radius = radiusOf(piece, measure);
      if (radius === undefined)
        return 'it has no radius: give it that property, or draw an ellipse';
      const { bag } = piece;
      return {
        at: placeOf(piece, measure),
        radius,
        lit: bag.flag('lit'),
        staysOut: bag.flag('staysOut'),
      };
    },
  },
  device: {
    list: 'devices',
    build(piece, { measure, pack }) {
      const kind = spelt(piece.bag.take('kind'), Object.keys(pack.devices));
      return kind === undefined ? 'it has no kind property' : { kind, at: placeOf(piece, measure) };
    },
  },
  post: {
    list: 'posts',
    build(piece, { measure, pack }) {
      const archetype = archetypeOf(piece.bag.take('sends'), pack);
      const sends = archetype && present({ archetype, count: piece.bag.number('count') });
      return { at: placeOf(piece, measure), sends };
    },
  },
  exit: { list: 'exits', build: (piece, { measure }) => ({ at: placeOf(piece, measure) }) },
  hidingPlace: {
    list: 'hidingPlaces',
    build: (piece, { measure }) => ({
      at: placeOf(piece, measure),
      radius: radiusOf(piece, measure),
      quality: piece.bag.number('quality'),
    }),
  },
  body: {
    list: 'bodies',
    build: (piece, { measure }) => ({
      at: placeOf(piece, measure),
      state: spelt(piece.bag.take('state'), ['dead', 'unconscious']),
      hidden: piece.bag.flag('hidden'),
    }),
  },
  guard: { list: 'guards', build: guard },
};
