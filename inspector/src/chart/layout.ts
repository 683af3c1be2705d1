import ELK, { type ElkExtendedEdge, type ElkNode, type ElkPoint } from 'elkjs/lib/elk-api.js';
import workerUrl from 'elkjs/lib/elk-worker.min.js?url';
import { canvasFont } from '../ui/theme.ts';
import type { Box, Edge, Graph, Line } from './graph.ts';

export const METRICS = { title: 26, line: 15, padding: 8, icon: 20 };

export interface Placed {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Diagram {
  width: number;
  height: number;
  /** Parents first. */
  boxes: (Box & Placed)[];
  edges: (Edge & { points: ElkPoint[]; label?: Placed })[];
}

export type Direction = 'DOWN' | 'RIGHT';

const OPTIONS = {
  'elk.algorithm': 'layered',
  'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
  'elk.json.shapeCoords': 'ROOT',
  'elk.json.edgeCoords': 'ROOT',
  'elk.padding': '[top=8,left=8,bottom=8,right=8]',
};

/** These are not inherited, so every box with children gets them. */
const SPACING = {
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.spacing.nodeNodeBetweenLayers': '10',
  'elk.layered.spacing.edgeNodeBetweenLayers': '9',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '5',
  'elk.spacing.nodeNode': '8',
  'elk.spacing.edgeNode': '7',
  'elk.spacing.edgeEdge': '6',
  'elk.spacing.edgeLabel': '0',
};

const elk = new ELK({ workerUrl });
const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;

function widthOf(text: string, size: number, weight: number): number {
  ruler.textRendering = 'geometricPrecision';
  ruler.font = canvasFont(size, weight);
  return Math.ceil(ruler.measureText(text).width);
}

function widestOf(lines: Line[]): number {
  return Math.max(0, ...lines.map(({ words }) => widthOf(words, 11, 500)));
}

export function titleOf({ kind, state }: Box): string {
  if (kind === 'any') return 'any state';
  if (state.type !== 'history') return state.key;
  return `${state.history === 'deep' ? 'H*' : 'H'} ${state.key}`;
}

/** Said beside the title. */
export function noteOf({ kind, state }: Box): string {
  if (kind !== 'state') return '';
  if (state.hides) return `+${state.hides}`;
  return state.type === 'parallel' ? 'parallel' : '';
}

function nodeOf(box: Box, direction: Direction): ElkNode {
  const { id, kind, state, lines, children } = box;
  if (kind === 'start') return { id, width: 9, height: 9 };
  const { title, line, padding, icon } = METRICS;
  const note = noteOf(box);
  const extra =
    (kind === 'state' && state.awareness ? icon : 0) + (note ? widthOf(note, 11, 400) + 6 : 0);
  const width =
    Math.max(widthOf(titleOf(box), 12, 600) + extra, widestOf(lines) + 14) + 2 * padding;
  const height = title + (lines.length > 0 ? lines.length * line + 5 : 0);
  if (children.length === 0) return { id, width, height };
  return {
    id,
    children: children.map((child) => nodeOf(child, direction)),
    layoutOptions: {
      ...SPACING,
      'elk.padding': `[top=${height + 4},left=${padding},bottom=${padding},right=${padding}]`,
      'elk.nodeSize.constraints': 'MINIMUM_SIZE',
      // A downward layout reads these the other way round.
      'elk.nodeSize.minimum': direction === 'DOWN' ? `(0,${width})` : `(${width},0)`,
    },
  };
}

export function labelWidth(lines: Line[]): number {
  return widestOf(lines) + 10;
}

function edgeOf({ id, from, to, lines }: Edge): ElkExtendedEdge {
  const label = {
    text: id,
    width: labelWidth(lines),
    height: lines.length * METRICS.line + 2,
    layoutOptions: { 'elk.edgeLabels.inline': 'true' },
  };
  return { id, sources: [from], targets: [to], labels: lines.length > 0 ? [label] : [] };
}

function placeOf({ x = 0, y = 0, width = 0, height = 0 }: Partial<Placed>): Placed {
  return { x, y, width, height };
}

function placeAll(boxes: Box[], nodes: ElkNode[] = []): Diagram['boxes'] {
  return boxes.flatMap((box, index) => [
    { ...box, ...placeOf(nodes[index] ?? {}) },
    ...placeAll(box.children, nodes[index]?.children),
  ]);
}

export async function layOut({ root, edges }: Graph, direction: Direction): Promise<Diagram> {
  await document.fonts.load(canvasFont(12));
  const laid = await elk.layout<ElkNode>({
    id: root.id,
    layoutOptions: { ...OPTIONS, ...SPACING, 'elk.direction': direction },
    children: root.children.map((child) => nodeOf(child, direction)),
    edges: edges.map(edgeOf),
  });
  return {
    ...placeOf(laid),
    boxes: placeAll(root.children, laid.children),
    edges: edges.map((edge, index) => {
      const { sections = [], labels = [] } = laid.edges?.[index] ?? {};
      const points = sections.flatMap((each) => [
        each.startPoint,
        ...(each.bendPoints ?? []),
        each.endPoint,
      ]);
      return { ...edge, points, label: labels[0] && placeOf(labels[0]) };
    }),
  };
}
