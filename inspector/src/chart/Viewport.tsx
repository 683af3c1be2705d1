import { Scan } from 'lucide';
import type { ComponentChildren, TargetedWheelEvent, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../ui/controls.tsx';
import { drag, pointIn, wheelZoom } from '../ui/drag.ts';
import type { Size } from '../ui/size.ts';
import { LEGIBLE, scaleToFit } from './choose.ts';
import type { Placed } from './layout.ts';

const LARGEST_FIT = 1.3;

interface View {
  left: number;
  top: number;
  scale: number;
}

interface ViewportProps {
  name: string;
  content: Size;
  pane: Size;
  /** Kept in view when the whole does not fit. */
  heart?: Placed;
  children: ComponentChildren;
}

function viewOf({ content, pane, heart }: ViewportProps, least: number): View {
  const scale = Math.max(least, Math.min(LARGEST_FIT, scaleToFit(content, pane)));
  const offset = (room: number, whole: number, middle: number): number => {
    const spare = room - whole * scale;
    return spare >= 0 ? spare / 2 : Math.max(spare, Math.min(0, room / 2 - middle * scale));
  };
  return {
    scale,
    left: offset(pane.width, content.width, heart ? heart.x + heart.width / 2 : 0),
    top: offset(pane.height, content.height, heart ? heart.y + heart.height / 2 : 0),
  };
}

/** Shows a drawing as large as fits but never too small to read, until it is panned or zoomed. */
export function Viewport(props: ViewportProps): VNode {
  const [moved, setMoved] = useState<View | undefined>(undefined);
  const view = moved ?? viewOf(props, LEGIBLE);
  const { content, pane } = props;
  useEffect(() => setMoved(undefined), [content, pane]);

  function pan(dx: number, dy: number): void {
    setMoved((old = view) => ({ ...old, left: old.left + dx, top: old.top + dy }));
  }

  function zoom(event: TargetedWheelEvent<SVGSVGElement>): void {
    const [x, y] = pointIn(event.currentTarget, event);
    const scale = Math.min(3, Math.max(0.1, view.scale * wheelZoom(event)));
    const grown = scale / view.scale;
    setMoved({ scale, left: x + (view.left - x) * grown, top: y + (view.top - y) * grown });
  }

  return (
    <>
      <svg
        class="chart"
        aria-label={`Statechart ${props.name}`}
        onWheel={zoom}
        onPointerDown={(press) => drag(press, { onMove: pan })}
      >
        <g
          // Another drawing takes its place at once, with no glide.
          key={`${content.width} ${content.height}`}
          class={moved ? '' : 'gliding'}
          style={{ transform: `translate(${view.left}px, ${view.top}px) scale(${view.scale})` }}
        >
          {props.children}
        </g>
      </svg>
      {(moved || scaleToFit(content, pane) < LEGIBLE) && (
        <div class="corner">
          <Button
            icon={Scan}
            title={moved ? 'Follow the active state' : 'Show the whole chart'}
            onClick={() => setMoved(moved ? undefined : viewOf(props, 0))}
          />
        </div>
      )}
    </>
  );
}
