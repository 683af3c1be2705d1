import { ahead, type Point, type PointLike } from '../../geometry/point.ts';
import { cornersOf } from '../../geometry/polygon.ts';
import type { Level, PlacedGuard } from '../../model/level.ts';
import { round } from '../../scenario/format.ts';
import { HEADROOM, STEP_HEIGHT } from '../../space/body.ts';
import type { RouteReport } from '../route/types.ts';
import { type ExposureLayer, type ExposureMap, layerAt } from './map.ts';
import { type Shading, shade } from './shading.ts';
import { element, label } from './svg.ts';

export interface View {
  map: ExposureMap;
  layer: ExposureLayer;
  shading: Shading;
  route?: RouteReport;
}

export const INK = '#23262d';
const GROUND = '#f5f3ee';
const ROUTE = '#0b6fe0';
/** More guards than this are not named, as the names would hide the map. */
const MOST_NAMES = 40;

/** One storey of a level from above, `scale` pixels to the metre. */
export class PlanView {
  private readonly level: Level;
  private readonly view: View;
  private readonly scale: number;

  constructor(level: Level, view: View, scale: number) {
    this.level = level;
    this.view = view;
    this.scale = scale;
  }

  draw(): string[] {
    const { bounds, floors, guards } = this.level;
    const { map, layer, shading } = this.view;
    const slabs = floors
      .filter(({ height }) => height === layer.height)
      .map(({ points }) => points);
    const heat = shade(map, layer, shading).map(({ colour, strips }) =>
      this.path(strips.map(cornersOf), true, { fill: colour, 'shape-rendering': 'crispEdges' }),
    );
    return [
      this.path([cornersOf(bounds)], true, { fill: layer.height === 0 ? GROUND : '#e1e3e8' }),
      this.path(slabs, true, { fill: GROUND, stroke: '#9a9da6' }),
      ...heat,
      ...this.walls(),
      ...guards.filter(({ at }) => this.isHere(at)).flatMap((guard) => this.guard(guard)),
      ...this.route(),
    ];
  }

  private walls(): string[] {
    const { height } = this.view.layer;
    const stands = (each: { base: number; height?: number }): boolean =>
      each.height === undefined ||
      (each.base < height + HEADROOM && each.base + each.height > height + STEP_HEIGHT);
    const walls = this.level.walls.filter(stands);
    const doors = this.level.doors.filter((door) => stands(door) && !door.open);
    const lines = [...walls.filter(({ solid }) => !solid), ...doors].map(({ points }) => points);
    const blocks = walls.filter(({ solid }) => solid);
    return [
      ...blocks.map(({ points }) => this.path([points], true, { fill: '#565a64' })),
      this.path(lines, false, { stroke: INK, 'stroke-width': 2 }),
    ];
  }

  private guard({ id, at, facing, route }: PlacedGuard): string[] {
    const [cx, cy] = this.pixelsOf(at);
    const round = route.map((waypoint) => waypoint.at);
    const isNamed = this.level.guards.length <= MOST_NAMES;
    return [
      this.path([round], true, { stroke: INK, 'stroke-dasharray': '2 3', opacity: 0.6 }),
      this.path([[at, ahead(at, facing, 10 / this.scale)]], false, {
        stroke: INK,
        'stroke-width': 2,
      }),
      element('circle', { cx, cy, r: 4, fill: INK, stroke: 'white' }),
      ...(isNamed ? [this.name(id, at, INK)] : []),
    ];
  }

  private route(): string[] {
    const { route } = this.view;
    if (!route) return [];
    const mark = (words: string, at: Point, fill: string): string[] => {
      const [cx, cy] = this.pixelsOf(at);
      const dot = element('circle', { cx, cy, r: 5, fill, stroke: 'white', 'stroke-width': 1.5 });
      return this.isHere(at) ? [dot, this.name(words, at, fill)] : [];
    };
    const ends = [...mark('start', route.from, ROUTE), ...mark('goal', route.to, ROUTE)];
    if (!route.found)
      return [...ends, ...route.blockages.flatMap(({ at }) => mark('shut', at, '#d11'))];

    const here = route.stretches.filter(({ from, to }) => this.isHere(from) || this.isHere(to));
    const lines = here.map(({ from, to }) => [from, to]);
    return [
      this.path(lines, false, { stroke: 'white', 'stroke-width': 5, 'stroke-linecap': 'round' }),
      this.path(lines, false, { stroke: ROUTE, 'stroke-width': 2.5, 'stroke-linecap': 'round' }),
      ...ends,
    ];
  }

  private name(words: string, at: PointLike, fill: string): string {
    const [x, y] = this.pixelsOf(at);
    const halo = { stroke: 'white', 'stroke-width': 2.5, 'paint-order': 'stroke' };
    return label(words, { x, y: y + 16, fill, 'font-size': 10, 'text-anchor': 'middle', ...halo });
  }

  private isHere(at: Point): boolean {
    return layerAt(this.view.map.layers, at[2]) === this.view.layer;
  }

  private path(
    shapes: readonly (readonly PointLike[])[],
    isClosed: boolean,
    ink: Record<string, string | number>,
  ): string {
    const traced = shapes
      .filter((points) => points.length > 1)
      .map((points) => `M${points.map((at) => this.pixelsOf(at)).join(' ')}${isClosed ? 'Z' : ''}`);
    return traced.length > 0 ? element('path', { d: traced.join(''), fill: 'none', ...ink }) : '';
  }

  private pixelsOf([x, y]: PointLike): [number, number] {
    const { bounds, yDown } = this.level;
    const down = yDown ? y - bounds[1] : bounds[3] - y;
    return [round((x - bounds[0]) * this.scale, 1), round(down * this.scale, 1)];
  }
}
