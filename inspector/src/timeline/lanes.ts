import type { WorldEvent } from '../../../src/model/events.ts';
import { toSeconds, toTicks } from '../../../src/model/time.ts';
import { countUpTo, type Stay, tickOf } from '../session/journal.ts';
import type { Session } from '../session/session.ts';
import { clockTime, shortState } from '../ui/format.ts';
import type { Size } from '../ui/size.ts';
import { canvasFont, faded, type Palette } from '../ui/theme.ts';

export const RULER = 22;
export const LANE = 18;
export const NAMES = 112;
const RIGHT_MARGIN = 10;
const SECONDS_BETWEEN_MARKS = [0.1, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600];

export interface LaneView {
  size: Size;
  /** The ticks at the two ends. */
  span: readonly [number, number];
  /** Pixels scrolled down. */
  top: number;
  guards: string[];
  chosen?: string;
  palette: Palette;
}

export function xOfTick(tick: number, { size, span: [from, to] }: LaneView): number {
  return NAMES + ((tick - from) / (to - from)) * (size.width - NAMES - RIGHT_MARGIN);
}

export function tickAtX(x: number, { size, span: [from, to] }: LaneView): number {
  return from + ((x - NAMES) / (size.width - NAMES - RIGHT_MARGIN)) * (to - from);
}

function write(
  context: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  room: number,
): void {
  let shown = text.slice(0, 60);
  while (shown.length > 1 && context.measureText(shown).width > room)
    shown = `${shown.slice(0, -2)}…`;
  if (shown === text || shown.length > 4) context.fillText(shown, x, y);
}

function drawStays(
  context: CanvasRenderingContext2D,
  stays: Stay[],
  y: number,
  last: number,
  view: LaneView,
): void {
  const from = Math.max(0, countUpTo(stays, view.span[0], (stay) => stay.tick) - 1);
  for (let index = from; index < stays.length; index++) {
    const { tick, state, awareness } = stays[index] as Stay;
    const left = Math.max(NAMES, xOfTick(tick, view));
    const width = Math.min(view.size.width, xOfTick(stays[index + 1]?.tick ?? last, view)) - left;
    if (!awareness || width < 0) continue;
    const isQuiet = awareness === 'unaware' || awareness === 'none';
    context.fillStyle = faded(view.palette[awareness], isQuiet ? 0.22 : 0.9);
    context.fillRect(left, y + 2, Math.max(1, width - 1), LANE - 4);
    context.fillStyle = isQuiet ? view.palette.muted : view.palette.panel;
    if (width > 30) write(context, shortState(state), left + 4, y + LANE / 2 + 0.5, width - 8);
  }
}

function colourOfMark({ type }: WorldEvent, palette: Palette): string | undefined {
  if (type === 'alarm' || type === 'mission-failed' || type === 'error') return palette.combat;
  if (type === 'signal') return palette.word;
  return type === 'deed' ? palette.accent : undefined;
}

function drawRuler(context: CanvasRenderingContext2D, session: Session, view: LaneView): void {
  const { size, span, palette } = view;
  context.fillStyle = palette.raised;
  context.fillRect(0, 0, size.width, RULER);
  const isRoomy = (seconds: number): boolean =>
    xOfTick(span[0] + toTicks(seconds), view) - NAMES > 52;
  const step = toTicks(SECONDS_BETWEEN_MARKS.find(isRoomy) ?? 1200);
  for (let tick = Math.ceil(span[0] / step) * step; tick <= span[1]; tick += step) {
    const x = Math.round(xOfTick(tick, view));
    context.fillStyle = faded(palette.edge, 0.25);
    context.fillRect(x, 4, 1, RULER - 4);
    context.globalCompositeOperation = 'destination-over';
    context.fillRect(x, RULER, 1, size.height);
    context.globalCompositeOperation = 'source-over';
    context.fillStyle = palette.muted;
    if (x < size.width - 36)
      context.fillText(clockTime(toSeconds(tick), step < toTicks(1) ? 1 : 0), x + 4, 10);
  }
  for (const event of session.journal.between(span[0] - 1, span[1])) {
    const colour = colourOfMark(event, palette);
    if (!colour) continue;
    context.fillStyle = colour;
    context.fillRect(xOfTick(tickOf(event), view) - 1.5, RULER - 6, 3, 6);
  }
}

function drawPlayhead(
  context: CanvasRenderingContext2D,
  { tick, last }: Session,
  view: LaneView,
): void {
  const x = Math.max(NAMES, xOfTick(tick, view));
  context.fillStyle = faded(view.palette.panel, 0.45);
  context.fillRect(x, RULER, Math.max(0, xOfTick(last, view) - x), view.size.height);
  if (tick < view.span[0]) return;
  context.fillStyle = view.palette.accent;
  context.fillRect(x - 0.75, 0, 1.5, view.size.height);
  context.fill(new Path2D(`M${x - 5} 0h10v4l-5 5-5-5z`));
}

export function drawLanes(
  context: CanvasRenderingContext2D,
  session: Session,
  view: LaneView,
): void {
  const { size, top, guards, chosen, palette } = view;
  context.clearRect(0, 0, size.width, size.height);
  context.textBaseline = 'middle';
  context.font = canvasFont(10.5);
  for (let row = Math.floor(top / LANE); row * LANE < top + size.height; row++) {
    const guard = guards[row];
    if (guard === undefined) break;
    const y = RULER + row * LANE - top;
    if (guard === chosen) {
      context.fillStyle = faded(palette.accent, 0.13);
      context.fillRect(0, y, size.width, LANE);
    }
    context.fillStyle = guard === chosen ? palette.text : palette.muted;
    write(context, guard, 10, y + LANE / 2 + 0.5, NAMES - 16);
    drawStays(context, session.journal.lanes.get(guard) ?? [], y, session.last, view);
  }
  drawRuler(context, session, view);
  drawPlayhead(context, session, view);
}
