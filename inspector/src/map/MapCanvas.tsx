import { useSignalEffect } from '@preact/signals';
import type { TargetedMouseEvent, TargetedPointerEvent, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Point } from '../../../src/geometry/point.ts';
import { type Click, clicked, tool, walkTool } from '../play/tools.ts';
import { chooseGuard, chosenIntruder, liveFrame, session } from '../state.ts';
import { drag, pointIn, wheelZoom } from '../ui/drag.ts';
import { useSize } from '../ui/size.ts';
import { camera, mapSize, panBy, toLevel, zoomBy } from './camera.ts';
import { drawMap } from './draw.ts';
import { pointer, scene } from './scene.ts';

const PIXELS_OF_REACH = 16;

function clickAt(at: Point): Click | undefined {
  const reach = Math.max(0.6, PIXELS_OF_REACH / camera.value.scale);
  return scene.value && { at, reach, frame: scene.value.frame, level: scene.value.level };
}

/** Uses the tool in hand at a point, or else chooses whoever is there. */
export function actAt(at: Point, keepTool: boolean): void {
  const click = clickAt(at);
  if (!click) return;
  if (tool.value) {
    if (tool.value.use(click) !== false && !keepTool) tool.value = undefined;
    return;
  }
  const someone = clicked([...click.frame.guards, ...click.frame.intruders], click);
  if (someone && 'archetype' in someone) chooseGuard(someone.id);
  else if (someone) chosenIntruder.value = someone.id;
}

function placeOf(event: TargetedMouseEvent<HTMLCanvasElement>): Point {
  const [x, y] = toLevel(pointIn(event.currentTarget, event)).map((part) =>
    Number(part.toFixed(2)),
  );
  const above: Point = [x ?? 0, y ?? 0, liveFrame.value?.height ?? 0];
  return [above[0], above[1], session.value?.world?.debug.space.groundHeight(above) ?? above[2]];
}

function onPointerDown(press: TargetedPointerEvent<HTMLCanvasElement>): void {
  const at = placeOf(press);
  const click = clickAt(at);
  if (press.button !== 2) drag(press, { onMove: panBy, onClick: () => actAt(at, press.shiftKey) });
  else if (click) walkTool.use(click);
}

export function MapCanvas(): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  useSignalEffect(() => {
    mapSize.value = size.value;
  });
  useSignalEffect(() => {
    if (scene.value && canvas.current) drawMap(canvas.current, scene.value);
  });
  return (
    <canvas
      ref={canvas}
      class={`map ${tool.value ? 'aiming' : ''}`}
      tabIndex={0}
      aria-label="The level from above"
      onPointerDown={onPointerDown}
      onPointerMove={(event) => {
        pointer.value = placeOf(event);
      }}
      onPointerLeave={() => {
        pointer.value = undefined;
      }}
      onWheel={(event) => zoomBy(wheelZoom(event), placeOf(event))}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}
