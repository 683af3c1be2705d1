import { computed, signal } from '@preact/signals';
import type { FlatPoint, PointLike, Rect } from '../../../src/geometry/point.ts';
import type { Size } from '../ui/size.ts';

const PIXELS_PER_METRE = { least: 0.05, most: 240 };
/** Pixels. There is more above and below, where the map is written over. */
const MARGIN = { x: 14, y: 34 };

/** The point at the middle of the map, and pixels to the metre. */
export interface Camera {
  x: number;
  y: number;
  scale: number;
}

export const mapSize = signal<Size>({ width: 0, height: 0 });
/** What is kept wholly in view until the user pans or zooms. */
export const framed = signal<Rect>([-10, -10, 10, 10]);
export const yDown = signal(false);
const moved = signal<Camera | undefined>(undefined);

export const camera = computed<Camera>(() => {
  if (moved.value) return moved.value;
  const [x0, y0, x1, y1] = framed.value;
  const { width, height } = mapSize.value;
  const scale = Math.min((width - 2 * MARGIN.x) / (x1 - x0), (height - 2 * MARGIN.y) / (y1 - y0));
  return { x: (x0 + x1) / 2, y: (y0 + y1) / 2, scale: Math.max(PIXELS_PER_METRE.least, scale) };
});

export const viewRect = computed<Rect>(() => {
  const { x, y, scale } = camera.value;
  const across = mapSize.value.width / scale / 2;
  const up = mapSize.value.height / scale / 2;
  return [x - across, y - up, x + across, y + up];
});

/** Pixels down the screen for each pixel's worth of y. */
export const ySign = computed(() => (yDown.value ? 1 : -1));

export function toLevel([left, top]: FlatPoint): FlatPoint {
  const { x, y, scale } = camera.value;
  const { width, height } = mapSize.value;
  return [x + (left - width / 2) / scale, y + ((top - height / 2) / scale) * ySign.value];
}

export function fitCamera(): void {
  moved.value = undefined;
}

export function panBy(dx: number, dy: number): void {
  const { x, y, scale } = camera.value;
  moved.value = { x: x - dx / scale, y: y - (dy / scale) * ySign.value, scale };
}

/** The point `about` stays where it is on the screen. */
export function zoomBy(factor: number, about?: PointLike): void {
  const old = camera.value;
  const [x, y] = about ?? [old.x, old.y];
  const scale = Math.min(
    PIXELS_PER_METRE.most,
    Math.max(PIXELS_PER_METRE.least, old.scale * factor),
  );
  const kept = old.scale / scale;
  moved.value = { x: x + (old.x - x) * kept, y: y + (old.y - y) * kept, scale };
}

/** Pans just far enough to bring a point into the middle part of a map that has been moved. */
export function keepInView([x, y]: PointLike): void {
  const old = moved.peek();
  if (!old) return;
  const { width, height } = mapSize.peek();
  const towards = (from: number, to: number, pixels: number): number => {
    const slack = (pixels * 0.25) / old.scale;
    return Math.min(to + slack, Math.max(to - slack, from));
  };
  const next = { ...old, x: towards(old.x, x, width), y: towards(old.y, y, height) };
  if (next.x !== old.x || next.y !== old.y) moved.value = next;
}
