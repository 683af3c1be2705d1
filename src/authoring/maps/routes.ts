import type { FlatPoint } from '../../geometry/point.ts';
import { Link, Pin } from './drawing.ts';
import { MapFault, quote } from './fault.ts';
import { centreOf } from './geometry.ts';
import { kebab } from './names.ts';
import type { Piece } from './piece.ts';

export interface Stop {
  at: FlatPoint;
  /** What says how long he pauses there. */
  piece: Piece;
}

/** Finds the pieces that a property points to, by link or by name. */
export class PieceIndex {
  readonly #byKey = new Map<string, Piece[]>();
  readonly #byTitle = new Map<string, Piece[]>();

  constructor(pieces: readonly Piece[]) {
    for (const piece of pieces) {
      addTo(this.#byKey, piece.key, piece);
      addTo(this.#byTitle, kebab(piece.title), piece);
    }
  }

  find(reference: unknown): Piece[] {
    if (reference instanceof Link) return this.#byKey.get(reference.key) ?? [];
    return (typeof reference === 'string' && this.#byTitle.get(kebab(reference))) || [];
  }

  /** The one piece that is meant, or a located fault. */
  only(reference: unknown, user: Piece, fits: (piece: Piece) => boolean): Piece {
    const [found, other] = this.find(reference).filter((piece) => piece !== user && fits(piece));
    if (found && !other) return found;
    const target =
      reference instanceof Link ? `the object with id ${reference.key}` : quote(reference);
    const problem = other ? 'several objects have that name' : 'the map has nothing of the kind';
    throw new MapFault(user.source, `The ${user.label} points to ${target}, and ${problem}.`);
  }
}

function addTo<Key>(lists: Map<Key, Piece[]>, key: Key, piece: Piece): void {
  const list = lists.get(key) ?? [];
  list.push(piece);
  lists.set(key, list);
}

/** Each guard's stops. Whatever serves as a route takes that role, and is added to `walked`. */
export function findRoutes(
  pieces: Piece[],
  index: PieceIndex,
  walked: Set<Piece>,
): Map<Piece, Stop[]> {
  const routes = new Map<Piece, Stop[]>();
  const stopsOf = (piece: Piece): Stop[] => {
    // A route with its guard's name was mapped along with him.
    if (piece.role === 'guard') piece.bag.take('archetype');
    piece.role = 'route';
    walked.add(piece);
    const isWaypoint = !piece.isPath;
    return (isWaypoint ? [centreOf(piece.shape)] : piece.shape.points).map((at) => ({ at, piece }));
  };
  const canBeRoute = (piece: Piece): boolean => piece.role !== 'guard' || piece.isPath;
  const guards = pieces.filter(({ role }) => role === 'guard');

  for (const guard of guards) {
    const parts = guard.bag.list('route', 'patrol', 'path') ?? onlyPins(guard);
    if (!parts) continue;
    const stops = parts.flatMap((part): Stop[] =>
      part instanceof Pin
        ? [{ at: part.at, piece: guard }]
        : stopsOf(index.only(part, guard, canBeRoute)),
    );
    // An editor draws a list of points as a path that sets out from its owner.
    const start = parts[0] instanceof Pin ? [{ at: centreOf(guard.shape), piece: guard }] : [];
    routes.set(guard, [...start, ...stops]);
  }

  const standing = (piece: Piece): boolean => piece.role === 'guard' && !piece.isPath;
  for (const path of pieces.filter((piece) => piece.isPath && !walked.has(piece))) {
    if (path.role !== undefined && path.role !== 'route' && path.role !== 'guard') continue;
    const named = path.bag.take('guard');
    const owners = named
      ? [index.only(named, path, standing)]
      : index.find(path.names[0]).filter(standing);
    const [owner] = owners;
    if (owner && owners.length === 1 && !routes.has(owner)) routes.set(owner, stopsOf(path));
  }

  // A guard who is drawn as a path walks it.
  for (const guard of guards) {
    if (guard.role !== 'guard' || !guard.isPath || routes.has(guard)) continue;
    routes.set(
      guard,
      guard.shape.points.map((at) => ({ at, piece: guard })),
    );
  }
  return routes;
}

/** A guard's one list of points is his route, whatever it is called. */
function onlyPins(guard: Piece): unknown[] | undefined {
  const [list, other] = guard.bag
    .unread()
    .filter(({ value }) => Array.isArray(value) && value[0] instanceof Pin);
  return list && !other ? guard.bag.list(list.key) : undefined;
}
