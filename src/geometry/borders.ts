import { BoxIndex } from './box-index.ts';
import type { FlatPoint } from './point.ts';
import { crossing, magnitude, pointAlong, type Segment, segment, segmentBox } from './segment.ts';

/** How far to each side of an edge the ground is sampled. */
const PROBE = 1e-4;

/** The parts of some edges with `holds` true on one side only. It must change only at the edges. */
export function bordersOf(edges: readonly Segment[], holds: (at: FlatPoint) => boolean): Segment[] {
  const index = new BoxIndex(edges, (edge) => segmentBox(edge, PROBE));
  return edges.flatMap((edge) => {
    const shares = index.within(segmentBox(edge)).map((other) => crossing(edge, other));
    const cuts = [...new Set([0, 1, ...shares])].filter((cut) => cut >= 0).sort((a, b) => a - b);
    return cuts
      .slice(1)
      .map((cut, at) => segment(pointAlong(edge, cuts[at] ?? 0), pointAlong(edge, cut)))
      .filter((piece) => divides(piece, holds));
  });
}

function divides(piece: Segment, holds: (at: FlatPoint) => boolean): boolean {
  const length = magnitude(piece.bx - piece.ax, piece.by - piece.ay);
  if (length < PROBE) return false;
  const [x, y] = pointAlong(piece, 0.5);
  const nx = ((piece.by - piece.ay) / length) * PROBE;
  const ny = ((piece.ax - piece.bx) / length) * PROBE;
  return holds([x + nx, y + ny]) !== holds([x - nx, y - ny]);
}
