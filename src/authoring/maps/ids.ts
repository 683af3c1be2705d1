import type { Fields } from './entry.ts';
import { kebab, uniqueIds } from './names.ts';
import type { Piece } from './piece.ts';
import type { PieceIndex } from './routes.ts';

/** Guards, bodies and lights can all be a deed's target, so no two items share an id. */
export function nameItems(pieces: Piece[]): Map<Piece, string | undefined> {
  const wanted = pieces.map(({ bag, title, role }) => {
    const id = bag.take('id');
    return (
      kebab(typeof id === 'string' || typeof id === 'number' ? String(id) : title) ||
      kebab(role ?? '')
    );
  });
  const ids = uniqueIds(wanted);
  return new Map(pieces.map((piece, at) => [piece, ids[at]]));
}

export function linkGuards(
  guards: Piece[],
  items: Map<Piece, Fields>,
  ids: Map<Piece, string | undefined>,
  index: PieceIndex,
): void {
  const known = new Set<unknown>(guards.map((guard) => ids.get(guard)));
  const isGuard = (piece: Piece): boolean => piece.role === 'guard' && ids.has(piece);
  for (const guard of guards) {
    const idOf = (other: unknown): unknown =>
      known.has(other) ? other : ids.get(index.only(other, guard, isGuard));
    const partner = guard.bag.take('partner');
    Object.assign(items.get(guard) ?? {}, {
      partner: partner === undefined ? undefined : idOf(partner),
      checksOn: guard.bag.list('checksOn')?.map(idOf),
    });
  }
}
