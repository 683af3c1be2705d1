import { remember } from '../remember.ts';
import type { Scenery, SpaceOptions, Terrain } from '../types.ts';
import { Decks } from './decks.ts';
import { Footing, factsOf, type Layout } from './footing.ts';
import { Routes } from './routes.ts';

const ANY_GROUND: Terrain = {};

/** Keeps the routes of each terrain, and drops what a change to the level has made untrue. */
export class Ways {
  version = 0;
  private readonly layout: Layout;
  private readonly options: SpaceOptions;
  /** The facts that decide where someone in the pack may walk. */
  private readonly terrainFacts: Set<string>;
  private readonly byRule = new Map<string, Routes>();
  private byTerrain = new WeakMap<Terrain, Routes>();

  constructor({ areas, walls, floors }: Scenery, options: SpaceOptions) {
    this.layout = { areas, walls, floors, decks: new Decks(floors) };
    this.options = options;
    const archetypes = Object.values(options.pack.archetypes);
    this.terrainFacts = new Set(archetypes.flatMap(({ movement }) => factsOf(movement)));
  }

  over(terrain = ANY_GROUND): Routes {
    return this.byTerrain.get(terrain) ?? this.add(terrain);
  }

  doorsChanged(): void {
    this.version += 1;
    for (const routes of this.byRule.values()) routes.doorsChanged();
  }

  factsChanged(names: readonly string[]): void {
    if (!names.some((name) => this.terrainFacts.has(name))) return;
    this.version += 1;
    this.byRule.clear();
    this.byTerrain = new WeakMap();
  }

  private add(terrain: Terrain): Routes {
    const rule = JSON.stringify([terrain.keepsTo, terrain.keepsOff]);
    const create = (): Routes => new Routes(new Footing(this.layout, terrain), this.options);
    const routes = remember(this.byRule, rule, create);
    this.byTerrain.set(terrain, routes);
    return routes;
  }
}
