import type { Rect } from '../../geometry/point.ts';
import { LEVEL_LIMITS } from '../../model/written/level-rules.ts';
import { type Located, mark, type Position, put } from '../text/position.ts';
import { checkMapping } from './check-mapping.ts';
import type { Drawing } from './drawing.ts';
import type { Fields } from './entry.ts';
import { boundsOf } from './extent.ts';
import { MapFault, quote } from './fault.ts';
import { factsOf } from './fields.ts';
import { extentOf } from './geometry.ts';
import { linkGuards, nameItems } from './ids.ts';
import { KINDS, placeOf, type Surroundings } from './items.ts';
import { located } from './located.ts';
import type { Mapping, Role } from './mapping.ts';
import { Measure } from './measure.ts';
import { objectPieces } from './object-pieces.ts';
import { IGNORED, type Importing, type Piece, UNKNOWN } from './piece.ts';
import type { PropertyBag } from './property-bag.ts';
import { findRoutes, PieceIndex } from './routes.ts';
import { tilePieces } from './tile-pieces.ts';
import { buildWalls } from './walls.ts';

/** The written level. Each value knows where on the map it came from, for the checks that follow. */
export function toLevel(
  drawing: Drawing,
  mapping: Mapping,
  importing: Importing,
): { level: Fields; pixelsPerMetre: number } {
  const { pack, meanings, used, leftOut } = importing;
  const { source } = drawing;
  const own = meanings.bag(drawing.properties);
  const written = own.number('pixelsPerMetre', 'pixelsPerMeter');
  const pixelsPerMetre = mapping.pixelsPerMetre ?? written ?? drawing.tileSize;
  if (typeof pixelsPerMetre !== 'number' || !(pixelsPerMetre > 0)) {
    throw new MapFault(
      source,
      `pixelsPerMetre must be a number above 0, and is ${quote(written)}.`,
    );
  }
  const measure = new Measure(pixelsPerMetre);

  const pieces = drawing.layers.flatMap((layer) =>
    layer.tiles ? tilePieces(layer, layer.tiles, importing) : objectPieces(layer, importing),
  );
  checkMapping(mapping, drawing, importing);
  const index = new PieceIndex(pieces);
  const walked = new Set<Piece>();
  const routes = findRoutes(pieces, index, walked);

  const bounds = boundsOf(drawing);
  const refusals = new Map<Piece, string>();
  for (const piece of pieces) {
    const reason = reasonAgainst(piece, bounds, walked);
    if (reason) refusals.set(piece, reason);
  }
  const withRole = (role: string): Piece[] =>
    pieces.filter((piece) => piece.role === role && !refusals.has(piece));

  const { walls, blocks } = buildWalls(withRole('wall'), measure);
  if (walls.length > LEVEL_LIMITS.walls) {
    const problem = `Even merged, its ${walls.length} walls pass the limit of ${LEVEL_LIMITS.walls}.`;
    throw new MapFault(source, problem, 'Name fewer wall layers, or split the map.');
  }
  const around: Surroundings = { pack, measure, blocks, routes };
  const items = new Map<Piece, Fields>();
  for (const piece of pieces) {
    const built = refusals.has(piece)
      ? undefined
      : piece.role && KINDS[piece.role]?.build(piece, around);
    if (typeof built === 'string')
      refusals.set(piece, `it is taken for a ${piece.role}, but ${built}`);
    else if (built) items.set(piece, built);
  }
  const ids = nameItems([...items.keys()]);
  linkGuards(withRole('guard'), items, ids, index);

  const level: Fields = mark({}, source);
  const set = (key: string, value: unknown, at = source): void => {
    if (value !== undefined) put(level, key, located(value, at));
  };
  const setList = (key: string, entries: Located<Fields>[]): void => {
    const list = mark([], source);
    for (const [at, entry] of entries.entries()) put(list, at, located(entry.value, entry.at));
    if (entries.length > 0) put(level, key, { value: list, at: source });
  };

  set('bounds', measure.all(bounds));
  set('yDown', true);
  set('facts', factsOf(own, pack));
  for (const role of ['start', 'goal'] satisfies Role[]) {
    const [first, ...others] = withRole(role);
    if (first) set(role, placeOf(first, measure), first.source);
    for (const other of others) refusals.set(other, `a level has only one ${role}`);
  }
  for (const [role, { list }] of Object.entries(KINDS)) {
    const entryOf = (piece: Piece): Located<Fields> => ({
      value: { id: ids.get(piece), ...items.get(piece) },
      at: piece.source,
    });
    setList(list, withRole(role).map(entryOf));
  }
  setList('walls', walls);

  const reported = new Set<PropertyBag>();
  const reportUnread = (bag: PropertyBag, label: string, at: Position): void => {
    if (reported.has(bag)) return;
    reported.add(bag);
    for (const { name } of bag.unread()) {
      leftOut.add({
        what: `property ${quote(name)} of ${label}`,
        note: 'it has no use',
        source: at,
      });
    }
  };
  for (const remark of drawing.leftOut) leftOut.add(remark);
  reportUnread(own, 'the map', source);
  for (const piece of pieces) {
    const refusal = refusals.get(piece);
    const remark = { what: piece.label, source: piece.source };
    if (refusal) leftOut.add({ ...remark, note: refusal });
    else {
      if (!piece.fromTiles) used.add({ ...remark, note: String(piece.role) });
      reportUnread(piece.bag, piece.label, piece.source);
    }
  }
  return { level, pixelsPerMetre };
}

function reasonAgainst(piece: Piece, bounds: Rect, walked: Set<Piece>): string | undefined {
  if (!piece.role) return UNKNOWN;
  if (piece.role === 'ignore') return IGNORED;
  if (piece.role === 'route')
    return walked.has(piece) ? undefined : 'no guard names it as his route';
  if (piece.role === 'wall' && piece.shape.kind === 'point') return 'a point cannot be a wall';
  const [x0, y0, x1, y1] = extentOf(piece.shape.points);
  const isOutside = x1 < bounds[0] || y1 < bounds[1] || x0 > bounds[2] || y0 > bounds[3];
  return isOutside ? 'it lies outside the map' : undefined;
}
