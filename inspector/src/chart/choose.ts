import type { ChartState } from '../../../src/model/chart.ts';
import type { Size } from '../ui/size.ts';
import { foldAround, foldKey } from './fold.ts';
import { type Detail, graphOf } from './graph.ts';
import { type Diagram, type Direction, layOut } from './layout.ts';

/** The least magnification at which the smallest words can be read. */
export const LEGIBLE = 0.76;

/** From the least to the most. */
const DETAILS: Detail[] = ['folded', 'brief', 'events', 'guards'];
const DIRECTIONS: Direction[] = ['DOWN', 'RIGHT'];

const MILLISECONDS_OF_PATIENCE = 400;

const laidOut = new WeakMap<ChartState, Map<string, Promise<Diagram>>>();

export interface DiagramWanted {
  root: ChartState;
  pane: Size;
  /** The innermost states that the guard is in. */
  leaves: readonly string[];
  favoured: ReadonlySet<string>;
  /** Left out, it is the most that fits the pane legibly. */
  detail?: Detail;
}

export function scaleToFit(diagram: Size, pane: Size): number {
  return Math.min(pane.width / diagram.width, pane.height / diagram.height);
}

/** In whichever direction suits the pane better. */
async function bestFor(
  detail: Detail,
  { root, pane, leaves, favoured }: DiagramWanted,
): Promise<Diagram> {
  const known = laidOut.get(root) ?? new Map<string, Promise<Diagram>>();
  laidOut.set(root, known);
  const isFolded = detail === 'folded';
  const both = DIRECTIONS.map((direction) => {
    const key = `${detail} ${direction} ${isFolded && foldKey(root, leaves)}`;
    const diagram =
      known.get(key) ??
      layOut(graphOf(isFolded ? foldAround(root, leaves) : root, { detail, favoured }), direction);
    known.set(key, diagram);
    return diagram;
  });
  return (await Promise.all(both)).reduce((a, b) =>
    scaleToFit(b, pane) > scaleToFit(a, pane) ? b : a,
  );
}

export interface Choice {
  diagram: Diagram;
  detail: Detail;
}

/** Calls `show` with the fullest diagram that fits, and before that with a lesser one if it is slow. */
export async function chooseDiagram(
  wanted: DiagramWanted,
  show: (choice: Choice) => void,
): Promise<void> {
  const [least = 'folded', ...fuller] = wanted.detail ? [wanted.detail] : DETAILS;
  let chosen = { diagram: await bestFor(least, wanted), detail: least };
  const meanwhile = setTimeout(() => show(chosen), MILLISECONDS_OF_PATIENCE);
  // From the least up, as a large chart is slow to lay out and has failed by then.
  for (const detail of fuller) {
    if (scaleToFit(chosen.diagram, wanted.pane) < LEGIBLE) break;
    const diagram = await bestFor(detail, wanted);
    if (scaleToFit(diagram, wanted.pane) < LEGIBLE) break;
    chosen = { diagram, detail };
  }
  clearTimeout(meanwhile);
  show(chosen);
}
