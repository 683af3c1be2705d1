import { contextOf } from '../ui/size.ts';
import { camera, mapSize, ySign } from './camera.ts';
import { Pen } from './pen.ts';

/**
 * Makes a function for drawing something that is costly and seldom changes. The picture is reused
 * while the camera and everything in `given` stay the same.
 */
export function stillPicture(): (pen: Pen, given: unknown[], draw: (pen: Pen) => void) => void {
  const canvas = document.createElement('canvas');
  let drawnFrom: unknown[] = [];
  return (pen, given, draw) => {
    const size = mapSize.value;
    const wanted = [camera.value, ySign.value, size, ...given];
    if (wanted.some((each, index) => each !== drawnFrom[index])) {
      const context = contextOf(canvas, size);
      context.clearRect(0, 0, size.width, size.height);
      draw(new Pen(context, size, camera.value, ySign.value));
      drawnFrom = wanted;
    }
    pen.context.resetTransform();
    if (canvas.width > 0 && canvas.height > 0) pen.context.drawImage(canvas, 0, 0);
  };
}
