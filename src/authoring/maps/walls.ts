import type { Rect } from '../../geometry/point.ts';
import type { Located, Position } from '../text/position.ts';
import type { Fields } from './entry.ts';
import { barrierOf } from './fields.ts';
import { asRect, mergeRects } from './geometry.ts';
import type { Measure } from './measure.ts';
import type { Piece } from './piece.ts';
import type { PropertyBag } from './property-bag.ts';

interface Style {
  fields: Fields;
  rects: Rect[];
  at: Position;
}

/** Blocks that are alike and touch become one, whichever layers they came from. */
export function buildWalls(
  pieces: readonly Piece[],
  measure: Measure,
): { walls: Located<Fields>[]; blocks: Rect[] } {
  const styles = new Map<string, Style>();
  const byBag = new Map<PropertyBag, Style>();
  const styleOf = ({ bag, source }: Piece): Style => {
    const fields = barrierOf(bag);
    const key = JSON.stringify(fields);
    const style = styles.get(key) ?? { fields, rects: [], at: source };
    styles.set(key, style);
    byBag.set(bag, style);
    return style;
  };

  const outlined: Located<Fields>[] = [];
  for (const piece of pieces) {
    const { fields, rects } = byBag.get(piece.bag) ?? styleOf(piece);
    for (const shape of piece.collision.length > 0 ? piece.collision : [piece.shape]) {
      const rect = asRect(shape);
      const solid = shape.kind === 'area' || undefined;
      if (rect) rects.push(rect);
      else
        outlined.push({ value: { ...measure.outline(shape), solid, ...fields }, at: piece.source });
    }
  }

  const merged = [...styles.values()].flatMap(({ fields, rects, at }) =>
    mergeRects(rects).map((rect) => ({ rect, value: { rect: measure.all(rect), ...fields }, at })),
  );
  return { walls: [...merged, ...outlined], blocks: merged.map(({ rect }) => rect) };
}
