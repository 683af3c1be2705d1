import type { ChartState } from '../../../src/model/chart.ts';
import type { Size } from '../ui/size.ts';
import { type Detail, graphOf } from './graph.ts';
import { type Diagram, type Direction, layOut } from './layout.ts';

/** The least magnification at which the smallest words can be read. */
export const LEGIBLE = 0.78;

const DETAILS: Detail[] = ['guards', 'events', 'brief'];
const DIRECTIONS: Direction[] = ['DOWN', 'RIGHT'];

const laidOut = new WeakMap<ChartState, Map<string, Promise<Diagram>>>();

export function scaleToFit(diagram: Size, pane: Size): number {
  return Math.min(pane.width / diagram.width, pane.height / diagram.height);
}

/** The most detailed diagram that fits a pane legibly, or else the one that comes nearest. */
export async function chooseDiagram(
  root: ChartState,
  favoured: ReadonlySet<string>,
  pane: Size,
  only?: Detail,
): Promise<Diagram> {
  const known = laidOut.get(root) ?? new Map<string, Promise<Diagram>>();
  laidOut.set(root, known);

  async function bestFor(detail: Detail): Promise<Diagram> {
    const both = await Promise.all(
      DIRECTIONS.map((direction) => {
        const diagram =
          known.get(detail + direction) ?? layOut(graphOf(root, { detail, favoured }), direction);
        known.set(detail + direction, diagram);
        return diagram;
      }),
    );
    return both.reduce((a, b) => (scaleToFit(b, pane) > scaleToFit(a, pane) ? b : a));
  }

  // From the briefest up, as a large chart is slow to lay out and fails at the first try.
  let chosen = await bestFor(only ?? 'brief');
  for (const detail of only ? [] : DETAILS.slice(0, -1).reverse()) {
    if (scaleToFit(chosen, pane) < LEGIBLE) break;
    const fuller = await bestFor(detail);
    if (scaleToFit(fuller, pane) < LEGIBLE) break;
    chosen = fuller;
  }
  return chosen;
}
