import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Archetype } from '../../../src/model/archetype.ts';
import type { ChartState } from '../../../src/model/chart.ts';
import { breakpointAt } from '../session/breakpoints.ts';
import { notifyOfFault } from '../ui/notices.ts';
import { useSize } from '../ui/size.ts';
import type { Activity } from './activity.ts';
import { type Choice, chooseDiagram } from './choose.ts';
import { foldKey } from './fold.ts';
import type { Box, Detail, Edge } from './graph.ts';
import type { Diagram } from './layout.ts';
import { Picked, stateSite, transitionSite, transitionsOf } from './Picked.tsx';
import {
  BoxShape,
  EdgeShape,
  LabelShape,
  type ShapeContext,
  standingOf,
  TitleShape,
} from './Shapes.tsx';
import { Viewport } from './Viewport.tsx';

const STANDINGS = ['idle', 'open', 'taken'] as const;

interface ChartDiagramProps {
  root: ChartState;
  activity: Activity;
  /** Left out, it is as much as fits. */
  detail?: Detail;
  /** Left out for a chart that no guard runs. */
  archetype?: Archetype;
}

function Drawing({ diagram, ...context }: { diagram: Diagram } & ShapeContext): VNode {
  const { activity } = context;
  const rankOf = (edge: Edge): number => STANDINGS.indexOf(standingOf(edge, activity));
  const edges = diagram.edges.toSorted((a, b) => rankOf(a) - rankOf(b));
  return (
    <>
      {STANDINGS.map((standing) => (
        <marker
          key={standing}
          id={`arrow-${standing}`}
          class={standing}
          markerUnits="userSpaceOnUse"
          markerWidth="8"
          markerHeight="8"
          refX="6.5"
          refY="4"
          orient="auto"
        >
          <path d="M0 .8 7 4 0 7.2Z" />
        </marker>
      ))}
      {diagram.boxes.map((box) => (
        <BoxShape key={box.id} box={box} {...context} />
      ))}
      {edges.map((edge) => (
        <EdgeShape key={edge.id} edge={edge} activity={activity} />
      ))}
      {diagram.boxes.map((box) => (
        <TitleShape key={box.id} box={box} />
      ))}
      {edges.map((edge) => (
        <LabelShape key={edge.id} edge={edge} {...context} />
      ))}
    </>
  );
}

export function ChartDiagram({ root, activity, detail, archetype }: ChartDiagramProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  const pane = useSize(element).value;
  const { leaves } = activity;
  const name = archetype?.chart.id ?? root.key;
  const [laidOut, setLaidOut] = useState<(Choice & { name: string }) | undefined>(undefined);
  // An edited chart stays up while it is laid out again. Another guard's does not.
  const diagram = laidOut?.name === name ? laidOut.diagram : undefined;
  const [picked, setPicked] = useState<string | undefined>(undefined);

  useEffect(() => {
    if (pane.width === 0) return undefined;
    let isWanted = true;
    const favoured = new Set(Object.values(archetype?.meters ?? {}).map(({ sends }) => sends));
    chooseDiagram({ root, pane, leaves, favoured, detail }, (next) => {
      if (isWanted) setLaidOut({ name, ...next });
    }).catch(notifyOfFault);
    return () => {
      isWanted = false;
    };
  }, [root, pane, detail, archetype, name, foldKey(root, leaves)]);

  function hasBreakpoint(part: Box | Edge): boolean {
    if (!archetype) return false;
    if (!('kind' in part)) {
      return transitionsOf(part).some((each) => breakpointAt(transitionSite(archetype.id, each)));
    }
    return breakpointAt(stateSite(archetype.id, part.state)) !== undefined;
  }

  const part = diagram && [...diagram.boxes, ...diagram.edges].find(({ id }) => id === picked);
  const heart = diagram?.boxes.find(
    ({ kind, state, children }) => kind === 'state' && !children[0] && activity.isActive(state),
  );
  return (
    <div ref={element} class="panel">
      {diagram && (
        <Viewport name={name} content={diagram} pane={pane} heart={heart ?? diagram.boxes[0]}>
          <Drawing
            diagram={diagram}
            activity={activity}
            picked={picked}
            hasBreakpoint={hasBreakpoint}
            onPick={({ id }) => setPicked(id === picked ? undefined : id)}
          />
        </Viewport>
      )}
      {!diagram && <span class="caption">Laying out…</span>}
      {diagram && laidOut?.detail === 'folded' && (
        <span class="caption">Folded around his state</span>
      )}
      {part && (
        <Picked part={part} archetype={archetype?.id} onClose={() => setPicked(undefined)} />
      )}
    </div>
  );
}
