import { Grid } from '../geometry/grid.ts';
import { isWithin, type Point, TOLERANCE } from '../geometry/point.ts';
import type { Level } from '../model/level.ts';
import type { LightView } from '../model/views.ts';
import { EYE_HEIGHT, MARK_HEIGHT } from './body.ts';
import type { Floors } from './floors.ts';
import { type Rays, raised } from './rays.ts';

/** The lights that are not as the level left them. `null` marks one that is gone. */
export type SavedLights = Record<string, SavedLight | null>;

/** A light of the level that has not moved keeps only its flame, so edits to it still apply. */
type SavedLight = boolean | [x: number, y: number, z: number, radius: number, lit: boolean];

export class Lights {
  private readonly original: Map<string, LightView>;
  private readonly byId: Map<string, LightView>;
  private readonly floors: Floors;
  private readonly rays: Rays;
  /** The level's lights in its order, and then the rest by id, whenever they came. */
  private ordered: LightView[] | undefined;
  private readonly grid = new Grid();
  /** The greatest radius. It is left out while the grid is out of date. */
  private widest: number | undefined;

  constructor(level: Level, floors: Floors, rays: Rays, saved: SavedLights = {}) {
    this.floors = floors;
    this.rays = rays;
    this.original = new Map(level.lights.map((light) => [light.id, copy(light)]));
    this.byId = new Map(level.lights.map((light) => [light.id, copy(light)]));
    for (const [id, light] of Object.entries(saved)) this.restore(id, light);
  }

  all(): readonly LightView[] {
    this.ordered ??= [
      ...this.original.keys(),
      ...[...this.byId.keys()].filter((id) => !this.original.has(id)).sort(),
    ].flatMap((id) => this.byId.get(id) ?? []);
    return this.ordered;
  }

  get(id: string): LightView | undefined {
    const light = this.byId.get(id);
    return light && copy(light);
  }

  put(light: LightView): void {
    const known = this.byId.get(light.id);
    this.widest = undefined;
    if (known) {
      known.at = light.at;
      known.radius = light.radius;
      known.lit = light.lit;
    } else {
      this.byId.set(light.id, copy(light));
      this.ordered = undefined;
    }
  }

  remove(id: string): void {
    if (this.byId.delete(id)) this.ordered = this.widest = undefined;
  }

  /** The burning lights that come within a margin of a point. */
  near(at: Point, margin: number): LightView[] {
    const near: LightView[] = [];
    const lights = this.all();
    if (lights.length === 0) return near;
    this.widest ??= this.index();
    const count = this.grid.find(at[0], at[1], this.widest + margin + 2 * TOLERANCE);
    for (let index = 0; index < count; index++) {
      const light = lights[this.grid.found[index] as number];
      if (light?.lit && isWithin(light.at, at, light.radius + margin)) near.push(light);
    }
    return near;
  }

  /** Whether any light falls on someone who stands at a point. */
  reach(at: Point): boolean {
    return this.near(at, 0).some((light) => this.fallsOn(light, at));
  }

  fallsOn(light: LightView, at: Point): boolean {
    if (!light.lit || !isWithin(light.at, at, light.radius)) return false;
    return !this.rays.sightBlocker(this.flameOf(light), raised(at, MARK_HEIGHT));
  }

  /** A light burns at head height, unless it is placed higher. */
  flameOf({ at }: LightView): Point {
    return [at[0], at[1], Math.max(at[2], this.floors.heightUnder(at) + EYE_HEIGHT)];
  }

  save(): SavedLights {
    const saved: SavedLights = {};
    for (const id of this.original.keys()) if (!this.byId.has(id)) saved[id] = null;
    for (const { id, at, radius, lit } of this.all()) {
      const first = this.original.get(id);
      const isInPlace = first?.radius === radius && first.at.every((n, axis) => n === at[axis]);
      if (!isInPlace) saved[id] = [at[0] + 0, at[1] + 0, at[2] + 0, radius, lit];
      else if (first.lit !== lit) saved[id] = lit;
    }
    return saved;
  }

  private index(): number {
    const lights = this.all();
    let widest = 0;
    this.grid.clear(lights.length);
    lights.forEach(({ at, radius }, slot) => {
      this.grid.xs[slot] = at[0];
      this.grid.ys[slot] = at[1];
      this.grid.insert(slot);
      widest = Math.max(widest, radius);
    });
    return widest;
  }

  private restore(id: string, saved: SavedLight | null): void {
    const first = this.original.get(id);
    if (saved === null) this.remove(id);
    else if (typeof saved !== 'boolean') {
      const [x, y, z, radius, lit] = saved;
      this.put({ id, at: [x, y, z], radius, lit });
    } else if (first) this.put({ ...first, lit: saved });
  }
}

export function copy({ id, at, radius, lit }: LightView): LightView {
  return { id, at: [at[0], at[1], at[2]], radius, lit };
}
