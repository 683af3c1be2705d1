import { messageOf } from '../ui/format.ts';
import { notify } from '../ui/notices.ts';
import { contextOf } from '../ui/size.ts';
import { camera, mapSize, ySign } from './camera.ts';
import { LAYERS, type Scene } from './layers/registry.ts';
import { Pen } from './pen.ts';
import { hiddenLayers } from './scene.ts';

/** Each is reported once, not at every frame. */
const broken = new Set<string>();

export function drawMap(canvas: HTMLCanvasElement, scene: Scene): void {
  const size = mapSize.value;
  const context = contextOf(canvas, size);
  const pen = new Pen(context, size, camera.value, ySign.value);
  Object.assign(context, { fillStyle: scene.palette.backdrop, lineJoin: 'round' });
  context.fillRect(0, 0, size.width, size.height);
  for (const layer of LAYERS) {
    if (hiddenLayers.value[layer.id]) continue;
    context.save();
    try {
      layer.draw(pen, scene);
    } catch (error) {
      const text = `The map's ${layer.id} layer could not be drawn: ${messageOf(error)}`;
      if (!broken.has(layer.id)) notify({ text, fault: true });
      broken.add(layer.id);
    }
    context.restore();
  }
  pen.writeLabels(scene.palette);
}
