import { cornersOf } from '../../../../src/geometry/polygon.ts';
import type { Area, Level } from '../../../../src/model/level.ts';
import { faded, type Palette } from '../../ui/theme.ts';
import { nameArea } from '../marks.ts';
import type { Layer, Scene } from './registry.ts';

interface Look {
  fact: string;
  colour(palette: Palette): string;
  opacity: number;
  edge?: number;
}

/** Facts that maps have a custom for. A region with none of them is a plain outline. */
const LOOKS: Look[] = [
  { fact: 'hardLine', colour: ({ combat }) => combat, opacity: 0.1, edge: 1.5 },
  { fact: 'deep', colour: ({ water }) => water, opacity: 0.3 },
  { fact: 'water', colour: ({ water }) => water, opacity: 0.16 },
  { fact: 'bush', colour: () => '#6a9a2f', opacity: 0.35 },
  { fact: 'dark', colour: ({ shade }) => shade, opacity: 0.2 },
  { fact: 'night', colour: ({ shade }) => shade, opacity: 0.13 },
  { fact: 'snow', colour: () => '#a9c4e0', opacity: 0.22 },
  { fact: 'crowd', colour: () => '#b08a5a', opacity: 0.16 },
];

function lookOf(region: Area, { frame }: Scene): Look | undefined {
  const facts = { ...region.facts, ...frame.changedFacts[region.id] };
  return LOOKS.find(({ fact }) => facts[fact] === true);
}

/** The level itself and its zones, which are tinted but have no outline here. */
function groundsOf({ bounds, facts, zones }: Level): Area[] {
  return [{ id: '', points: cornersOf(bounds), facts }, ...zones];
}

export default {
  id: 'regions',
  title: 'Regions',
  order: 20,
  legend(scene) {
    const used = new Set(
      [...groundsOf(scene.level), ...scene.level.regions].map((area) => lookOf(area, scene)),
    );
    return LOOKS.filter((look) => used.has(look)).map(({ fact, colour }) => ({
      words: fact,
      colour: colour(scene.palette),
      mark: 'area',
    }));
  },
  draw(pen, scene): void {
    const { level, palette, frame } = scene;
    for (const ground of groundsOf(level)) {
      const look = lookOf(ground, scene);
      if (look) pen.polygons([ground.points], { fill: faded(look.colour(palette), look.opacity) });
    }
    for (const region of level.regions) {
      const { id, points, heights } = region;
      if (heights && (frame.height < heights[0] || frame.height > heights[1])) continue;
      const look = lookOf(region, scene);
      const colour = look?.colour(palette) ?? palette.edge;
      pen.polygons([points], {
        fill: look && faded(colour, look.opacity),
        stroke: faded(colour, look?.edge ? 0.9 : 0.4),
        width: look?.edge,
        dash: look ? [] : [2, 3],
      });
      nameArea(pen, id, points, look?.edge ? colour : palette.muted, look?.edge ? 2 : 0);
    }
  },
} satisfies Layer;
