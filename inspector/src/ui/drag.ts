/** Pixels that a pointer may wander in what is still a click. */
const SLOP = 4;

interface DragHandlers {
  /** With the pixels moved since the last call. */
  onMove(dx: number, dy: number, event: PointerEvent): void;
  onClick?(event: PointerEvent): void;
}

/** Follows a pressed pointer until it is let go. */
export function drag(press: PointerEvent, { onMove, onClick }: DragHandlers): void {
  const listening = new AbortController();
  const { signal } = listening;
  let last = press;

  function move(event: PointerEvent): void {
    const dx = event.clientX - last.clientX;
    const dy = event.clientY - last.clientY;
    if (last === press && Math.hypot(dx, dy) < SLOP) return;
    last = event;
    onMove(dx, dy, event);
  }

  function release(): void {
    listening.abort();
    if (last === press) onClick?.(press);
  }

  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', release, { signal });
  addEventListener('pointercancel', () => listening.abort(), { signal });
}

/** Where an event happened, in pixels from an element's top left corner. */
export function pointIn(element: Element, event: MouseEvent): [number, number] {
  const { left, top } = element.getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

/** How much a turn of the wheel or a pinch magnifies. */
export function wheelZoom(event: WheelEvent): number {
  event.preventDefault();
  const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
  return Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002));
}
