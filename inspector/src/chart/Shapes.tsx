import type { ElkPoint } from 'elkjs/lib/elk-api.js';
import type { SVGAttributes, VNode } from 'preact';
import { AwarenessIcon } from '../ui/Icon.tsx';
import type { Activity } from './activity.ts';
import type { Box, Edge, Line } from './graph.ts';
import { type Diagram, labelWidth, METRICS, noteOf, titleOf } from './layout.ts';
import { triggerWords } from './words.ts';

const CORNER = 6;

export interface ShapeContext {
  activity: Activity;
  picked?: string;
  hasBreakpoint(part: Box | Edge): boolean;
  onPick(part: Box | Edge): void;
}

function pickable(
  part: Box | Edge,
  name: string,
  context: ShapeContext,
): SVGAttributes<SVGGElement> {
  return {
    role: 'button',
    tabindex: 0,
    'aria-label': name,
    'aria-pressed': context.picked === part.id,
    onClick: () => context.onPick(part),
    onKeyDown: (event) => event.key === 'Enter' && context.onPick(part),
  };
}

function isLit({ transitions }: Line, { taken, handled }: Activity): boolean {
  return transitions.some(({ id }) => taken.includes(id) || handled.includes(id));
}

export function BoxShape({
  box,
  ...context
}: { box: Diagram['boxes'][number] } & ShapeContext): VNode {
  const { x, y, width, height, kind, state, lines, children } = box;
  if (kind === 'start') return <circle class="start" cx={x + 4.5} cy={y + 4.5} r="4.5" />;
  const { title, line, padding } = METRICS;
  const awareness = kind === 'state' ? state.awareness : undefined;
  const isActive = kind === 'state' && context.activity.isActive(state);
  return (
    <g
      class={`box ${kind === 'any' ? 'any' : state.type} ${children.length > 0 ? 'parent' : ''}`}
      transform={`translate(${x} ${y})`}
      data-awareness={awareness}
      aria-current={isActive}
      {...pickable(box, kind === 'any' ? 'any state' : state.path, context)}
    >
      {state.description && <title>{state.description}</title>}
      <rect width={width} height={height} rx="6" />
      {state.type === 'final' && (
        <rect x="2.5" y="2.5" width={width - 5} height={height - 5} rx="4" />
      )}

      {lines.map((each, index) => (
        <text
          key={each.words}
          class={isLit(each, context.activity) ? 'lit' : ''}
          x={padding}
          y={title + (index + 0.5) * line - 1}
        >
          {each.transitions[0]?.targets[0] ? '↺' : '•'} {each.words}
        </text>
      ))}
      {context.hasBreakpoint(box) && <circle class="stop" cx="1" cy="1" r="4.5" />}
    </g>
  );
}

/** Drawn over the edges, as one that enters a parent may pass under its name. */
export function TitleShape({ box }: { box: Diagram['boxes'][number] }): VNode | null {
  if (box.kind === 'start') return null;
  const { title, padding, icon } = METRICS;
  const awareness = box.kind === 'state' ? box.state.awareness : undefined;
  return (
    <g
      class={`name ${box.kind} ${box.children[0] ? 'parent' : ''}`}
      transform={`translate(${box.x} ${box.y})`}
    >
      {awareness && <AwarenessIcon awareness={awareness} size={14} x={padding} y={6} />}
      <text x={padding + (awareness ? icon : 0)} y={title / 2}>
        {titleOf(box)}
        <tspan dx="6">{noteOf(box)}</tspan>
      </text>
    </g>
  );
}

/** A line through points, with its corners rounded. */
function curveThrough(points: ElkPoint[]): string {
  const towards = (from: ElkPoint, to: ElkPoint): string => {
    const share = Math.min(0.5, CORNER / Math.hypot(to.x - from.x, to.y - from.y));
    return `${from.x + (to.x - from.x) * share} ${from.y + (to.y - from.y) * share}`;
  };
  const steps = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    const here = `${point.x} ${point.y}`;
    if (!before || !after) return `${before ? 'L' : 'M'}${here}`;
    return `L${towards(point, before)}Q${here} ${towards(point, after)}`;
  });
  return steps.join('');
}

type PlacedEdge = Diagram['edges'][number];

/** `taken` was just taken, and `open` leads out of a state that he is in. */
export function standingOf({ lines, state }: Edge, activity: Activity): 'taken' | 'open' | 'idle' {
  if (lines.some((line) => isLit(line, activity))) return 'taken';
  return lines.length > 0 && state.path !== '' && activity.isActive(state) ? 'open' : 'idle';
}

export function EdgeShape({ edge, activity }: { edge: PlacedEdge; activity: Activity }): VNode {
  const standing = standingOf(edge, activity);
  return (
    <path
      class={`edge ${standing}`}
      data-from={edge.from}
      data-to={edge.to}
      d={curveThrough(edge.points)}
      marker-end={`url(#arrow-${standing})`}
    />
  );
}

/** A line that stands for several events names the one that was just taken. */
function naming(line: Line, activity: Activity): Line {
  const taken = line.transitions.find((each) => isLit({ ...line, transitions: [each] }, activity));
  return taken && line.others ? { ...line, words: `${triggerWords(taken)} +${line.others}` } : line;
}

export function LabelShape({
  edge,
  ...context
}: { edge: PlacedEdge } & ShapeContext): VNode | null {
  if (!edge.label) return null;
  const { activity } = context;
  const lines = edge.lines.map((each) => naming(each, activity));
  const width = lines[0] === edge.lines[0] ? edge.label.width : labelWidth(lines);
  const label = { ...edge.label, width, x: edge.label.x + (edge.label.width - width) / 2 };
  const { line } = METRICS;
  const name = `${edge.state.path || 'any state'} on ${lines.map(({ words }) => words).join(', ')}`;
  return (
    <g
      class={`label ${standingOf(edge, activity)}`}
      transform={`translate(${label.x} ${label.y})`}
      {...pickable(edge, name, context)}
    >
      <rect width={label.width} height={label.height} rx="4" />
      {lines.map((each, index) => {
        const filled = Math.max(
          ...each.transitions.map(({ id }) => activity.progress.get(id) ?? 0),
        );
        return (
          <g key={each.words} transform={`translate(0 ${1 + index * line})`}>
            {filled > 0 && <rect class="fill" width={label.width * filled} height={line} rx="3" />}
            <text class={isLit(each, activity) ? 'lit' : ''} x={label.width / 2} y={line / 2}>
              {each.words}
            </text>
          </g>
        );
      })}
      {context.hasBreakpoint(edge) && <circle class="stop" r="4.5" />}
    </g>
  );
}
