import { bordersOf } from '../geometry/borders.ts';
import { BoxIndex } from '../geometry/box-index.ts';
import { distance, type Point, type Rect, TOLERANCE } from '../geometry/point.ts';
import { boxOf, contains, cornersOf, edgesOf, nearestOn } from '../geometry/polygon.ts';
import type { Segment } from '../geometry/segment.ts';
import type { Facts, FactValue } from '../model/facts.ts';
import type { Area, Level } from '../model/level.ts';
import type { Pack } from '../model/pack.ts';
import { FactSets } from './fact-sets.ts';
import { remember } from './remember.ts';

/** The zone of all ground that no other zone holds. */
const OPEN_ZONE = 'level';
/** Stands for the level itself among the ids of areas. */
const WHOLE_LEVEL = '';

interface Layer {
  /** As the level gives it. */
  area: Area;
  facts: Facts;
  isZone: boolean;
  /** A higher one wins. */
  rank: number;
}

/** The facts under a stack of layers, and the stacks that have one more. */
interface Stack {
  facts: Facts;
  above: Map<Layer, Stack>;
}

/** The facts that differ from the level's, by the id of the area. */
export type SavedFacts = Record<string, Facts>;

/** Zones and regions, and the facts that they now set. */
export class Areas {
  readonly sets = new FactSets();
  version = 0;
  private readonly defaults: Facts;
  private readonly whole: Layer;
  private readonly openZone: Layer;
  private readonly byId = new Map<string, Layer>();
  private readonly index: BoxIndex<Layer>;
  private readonly borders = new Map<string, Segment[]>();
  private base: Stack | undefined;

  constructor(pack: Pack, level: Level, saved: SavedFacts = {}) {
    const rules = Object.entries(pack.facts);
    const defaults = Object.fromEntries(rules.map(([name, rule]) => [name, rule.default]));
    this.defaults = { alert: false, ...defaults };

    const layers = [...level.zones, ...level.regions].map(
      (area, rank): Layer => ({ area, facts: area.facts, isZone: rank < level.zones.length, rank }),
    );
    const everywhere = (id: string, facts: Facts): Layer => {
      const area = { id, points: cornersOf(level.bounds), facts };
      return { area, facts, isZone: true, rank: -1 };
    };
    this.whole = everywhere(WHOLE_LEVEL, level.facts);
    this.openZone =
      layers.find(({ area, isZone }) => isZone && area.id === OPEN_ZONE) ??
      everywhere(OPEN_ZONE, {});
    for (const layer of [this.whole, this.openZone, ...layers]) this.byId.set(layer.area.id, layer);
    this.index = new BoxIndex(
      layers.filter((layer) => layer !== this.openZone),
      ({ area }) => boxOf(area.points),
    );
    for (const [id, facts] of Object.entries(saved)) this.set(facts, id);
  }

  factsAt(at: Point): Facts {
    this.base ??= this.stackOf({ ...this.defaults, ...this.whole.facts });
    let stack = this.base;
    for (const layer of this.layersAt(at)) {
      stack = stack.above.get(layer) ?? this.addTo(stack, layer);
    }
    return stack.facts;
  }

  zoneAt(at: Point): string {
    return this.layersAt(at)[0].area.id;
  }

  areasAt(at: Point): Area[] {
    return this.layersAt(at).map(({ area, facts }) => ({ ...area, facts }));
  }

  /** Those whose bounding boxes meet a box. */
  within(box: Rect): Area[] {
    return this.index.within(box).map(({ area }) => area);
  }

  /** Returns the names of the facts that changed. */
  set(facts: Facts, areaId = WHOLE_LEVEL): string[] {
    const layer = this.byId.get(areaId);
    if (!layer) return [];
    const changed = Object.keys(facts).filter((name) => layer.facts[name] !== facts[name]);
    if (changed.length === 0) return changed;

    layer.facts = { ...layer.facts, ...facts };
    this.base = undefined;
    this.borders.clear();
    this.version += 1;
    return changed;
  }

  /** The edges at which any of some facts may change. */
  edgesAffecting(names: readonly string[]): Segment[] {
    const setsAny = ({ facts }: Layer): boolean => names.some((name) => name in facts);
    // A zone also hides the zones beneath it.
    const zonesMatter = [...this.byId.values()].some(
      (layer) => layer.isZone && layer !== this.whole && setsAny(layer),
    );
    return this.index.items
      .filter((layer) => (layer.isZone ? zonesMatter : setsAny(layer)))
      .flatMap(({ area }) => edgesOf(area.points));
  }

  /** Horizontal. Ground at any height counts, as it is a warning of what lies ahead. */
  distanceTo(at: Point, fact: string, value: FactValue): number {
    const holdsAt = (point: Point): boolean => (this.factsAt(point)[fact] ?? null) === value;
    if (holdsAt(at)) return 0;

    const borders = remember(this.borders, JSON.stringify([fact, value]), () => {
      const limits = this.index.items.flatMap(({ area }) => area.heights ?? []);
      const heights = [...new Set([0, ...limits])];
      const edges = this.edgesAffecting([fact]);
      return heights.flatMap((z) => bordersOf(edges, ([x, y]) => holdsAt([x, y, z])));
    });
    const nearest = nearestOn(borders, at);
    return nearest ? distance(at, nearest) : Infinity;
  }

  save(): SavedFacts {
    const saved: SavedFacts = {};
    for (const [id, { area, facts }] of this.byId) {
      const changed = Object.entries(facts).filter(([name, value]) => area.facts[name] !== value);
      if (changed.length > 0) saved[id] = this.sets.of(Object.fromEntries(changed));
    }
    return structuredClone(saved);
  }

  /** The zone, then the regions in order. */
  private layersAt(at: Point): [Layer, ...Layer[]] {
    const layers: [Layer, ...Layer[]] = [this.openZone];
    if (this.index.items.length === 0) return layers;
    const holding = this.index.around(at).filter(({ area }) => holds(area, at));
    if (holding.length > 1) holding.sort((a, b) => a.rank - b.rank);
    for (const layer of holding) {
      if (layer.isZone) layers[0] = layer;
      else layers.push(layer);
    }
    return layers;
  }

  private addTo(stack: Stack, layer: Layer): Stack {
    const higher = this.stackOf({ ...stack.facts, ...layer.facts });
    stack.above.set(layer, higher);
    return higher;
  }

  private stackOf(facts: Facts): Stack {
    return { facts: this.sets.of(facts), above: new Map() };
  }
}

function holds({ points, heights }: Area, at: Point): boolean {
  if (heights && (at[2] < heights[0] - TOLERANCE || at[2] > heights[1] + TOLERANCE)) return false;
  return contains(points, at);
}
