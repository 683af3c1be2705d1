import { useComputed, useSignal, useSignalEffect } from '@preact/signals';
import type {
  TargetedKeyboardEvent,
  TargetedPointerEvent,
  TargetedWheelEvent,
  VNode,
} from 'preact';
import { useRef } from 'preact/hooks';
import { toSeconds, toTicks } from '../../../src/model/time.ts';
import { seek, seekBy } from '../clock.ts';
import { tickOf } from '../session/journal.ts';
import { chooseGuard, chosenGuard, frame, playing, session } from '../state.ts';
import { drag, pointIn, wheelZoom } from '../ui/drag.ts';
import { clockTime } from '../ui/format.ts';
import { contextOf, useSize } from '../ui/size.ts';
import { palette } from '../ui/theme.ts';
import { drawLanes, LANE, type LaneView, NAMES, RULER, tickAtX, xOfTick } from './lanes.ts';

/** The whole run is shown, in a span that grows by steps so that it does not creep. */
const SPANS = [15, 30, 60, 120, 180, 300, 450, 600, 900, 1200].map(toTicks);
const PIXELS_TO_SNAP = 5;

function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
  const second = toTicks(1);
  const by = { ArrowLeft: -second, ArrowRight: second, Home: -Infinity, End: Infinity }[event.key];
  if (by !== undefined) seekBy(by);
}

export function Timeline(): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const size = useSize(scroller);
  const top = useSignal(0);
  /** The ticks across, once the user has zoomed in. The playhead is then kept in view. */
  const zoom = useSignal<{ from: number; length: number } | undefined>(undefined);

  const view = useComputed<LaneView>(() => {
    const { first = 0, last = 0, journal } = session.value ?? {};
    const tick = frame.value?.tick ?? 0;
    const whole = {
      from: first,
      length: SPANS.find((span) => span >= last - first) ?? last - first,
    };
    const { from, length } = zoom.value ?? whole;
    const start = Math.min(tick, Math.max(from, tick - length));
    return {
      size: size.value,
      span: [start, start + length],
      top: top.value,
      guards: [...(journal?.lanes.keys() ?? [])],
      chosen: chosenGuard.value?.id,
      palette: palette.value,
    };
  });

  useSignalEffect(() => {
    const [current, shown] = [session.value, view.value];
    if (current && canvas.current) drawLanes(contextOf(canvas.current, shown.size), current, shown);
  });

  useSignalEffect(() => {
    const [element, chosen] = [scroller.current, chosenGuard.value?.id];
    const y = view.peek().guards.indexOf(chosen ?? '') * LANE;
    if (!element || y < 0) return;
    element.scrollTop = Math.min(
      y,
      Math.max(element.scrollTop, y + RULER + LANE - size.value.height),
    );
  });

  function onPointerDown(press: TargetedPointerEvent<HTMLCanvasElement>): void {
    const element = press.currentTarget;
    const [x, y] = pointIn(element, press);
    const shown = view.value;
    const guard = y > RULER ? shown.guards[Math.floor((y - RULER + shown.top) / LANE)] : undefined;
    if (guard) chooseGuard(guard);
    if (x < NAMES) return;
    playing.value = false;
    const change = session.value?.journal.events.findLast(
      (event) =>
        event.type === 'transition' &&
        event.guard === guard &&
        Math.abs(xOfTick(tickOf(event), shown) - x) < PIXELS_TO_SNAP,
    );
    seek(change ? tickOf(change) : tickAtX(x, shown));
    drag(press, { onMove: (_dx, _dy, event) => seek(tickAtX(pointIn(element, event)[0], shown)) });
  }

  function onWheel(event: TargetedWheelEvent<HTMLCanvasElement>): void {
    const [x, y] = pointIn(event.currentTarget, event);
    if (y > RULER && !event.ctrlKey) return;
    const [from, to] = view.value.span;
    const { first = 0, last = 0 } = session.value ?? {};
    const about = tickAtX(x, view.value);
    const length = Math.max(toTicks(1), (to - from) / wheelZoom(event));
    const start = Math.max(first, about - ((about - from) * length) / (to - from));
    zoom.value = length > to - from && length > last - first ? undefined : { from: start, length };
  }

  const { width, height } = size.value;
  return (
    <div
      ref={scroller}
      class="scroll timeline"
      onScroll={(event) => {
        top.value = event.currentTarget.scrollTop;
      }}
    >
      <div style={{ height: `${Math.max(height, RULER + view.value.guards.length * LANE)}px` }}>
        <canvas
          ref={canvas}
          style={{ width: `${width}px`, height: `${height}px` }}
          role="slider"
          tabIndex={0}
          aria-label="Time"
          aria-valuemin={session.value?.first}
          aria-valuemax={session.value?.last}
          aria-valuenow={frame.value?.tick}
          aria-valuetext={clockTime(toSeconds(frame.value?.tick ?? 0))}
          onPointerDown={onPointerDown}
          onWheel={onWheel}
          onKeyDown={onKeyDown}
        />
      </div>
    </div>
  );
}
