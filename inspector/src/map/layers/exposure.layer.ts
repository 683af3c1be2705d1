import { computed } from '@preact/signals';
import { layerAt } from '../../../../src/analysis/exposure/map.ts';
import { SHADINGS, shade } from '../../../../src/analysis/exposure/shading.ts';
import { cornersOf } from '../../../../src/geometry/polygon.ts';
import { analysis, findings, measure } from '../../analysis/state.ts';
import type { Layer } from './registry.ts';

const storeys = computed(() => {
  const isChange = measure.value === 'change';
  const map = isChange ? analysis.value?.comparison?.change?.difference : findings.value?.exposure;
  return (map?.layers ?? []).map((layer) => ({
    height: layer.height,
    bands: (map ? shade(map, layer, SHADINGS[measure.value]) : []).map(({ colour, strips }) => ({
      colour,
      shapes: strips.map(cornersOf),
    })),
  }));
});

export default {
  id: 'exposure',
  title: 'Heat map',
  order: 30,
  legend: () =>
    storeys.value.length === 0
      ? []
      : SHADINGS[measure.value].bands.map(({ words, colour }) => ({ words, colour, mark: 'area' })),
  draw(pen, { frame }): void {
    pen.context.globalAlpha = 0.55;
    for (const { colour, shapes } of layerAt(storeys.value, frame.height)?.bands ?? []) {
      pen.polygons(shapes, { fill: colour });
    }
    pen.context.globalAlpha = 1;
  },
} satisfies Layer;
