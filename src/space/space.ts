import { type Point, toPoint } from '../geometry/point.ts';
import type { Json } from '../model/basics.ts';
import type { Facts, FactValue } from '../model/facts.ts';
import type { Area, Level } from '../model/level.ts';
import type { LightView } from '../model/views.ts';
import { Areas, type SavedFacts } from './areas.ts';
import { EYE_HEIGHT, MARK_HEIGHT } from './body.ts';
import { Floors } from './floors.ts';
import { copy, Lights, type SavedLights } from './lights.ts';
import { Rays, raised } from './rays.ts';
import type { Scenery, Space, SpaceOptions, Terrain } from './types.ts';
import type { Routes } from './walking/routes.ts';
import { Ways } from './walking/ways.ts';
import { type SavedDoors, Walls } from './walls.ts';

type SavedSpace = { facts?: SavedFacts; doors?: SavedDoors; lights?: SavedLights };

export function createSpace(options: SpaceOptions): Space {
  return new LevelSpace(options);
}

class LevelSpace implements Space {
  readonly level: Level;
  readonly scenery: Scenery;
  private readonly ways: Ways;

  constructor(options: SpaceOptions) {
    const { pack, level, ray } = options;
    const saved = (options.saved ?? {}) as SavedSpace;
    const areas = new Areas(pack, level, saved.facts);
    const walls = new Walls(level, saved.doors);
    const floors = new Floors(level);
    const rays = new Rays(walls, floors, ray);
    const lights = new Lights(level, floors, rays, saved.lights);
    this.level = level;
    this.scenery = { areas, walls, floors, rays, lights };
    this.ways = new Ways(this.scenery, options);
  }

  get factsVersion(): number {
    return this.scenery.areas.version;
  }

  get waysVersion(): number {
    return this.ways.version;
  }

  factsAt(at: Point): Facts {
    return this.withFact(this.groundFactsAt(at), 'lit', this.scenery.lights.reach(at));
  }

  groundFactsAt(at: Point): Facts {
    return this.scenery.areas.factsAt(at);
  }

  withFact(facts: Facts, name: string, value: FactValue): Facts {
    return this.scenery.areas.sets.with(facts, name, value);
  }

  setFacts(facts: Facts, areaId?: string): void {
    this.ways.factsChanged(this.scenery.areas.set(facts, areaId));
  }

  zoneAt(at: Point): string {
    return this.scenery.areas.zoneAt(at);
  }

  areasAt(at: Point): Area[] {
    return this.scenery.areas.areasAt(at);
  }

  distanceToFact(at: Point, fact: string, value: FactValue): number {
    return this.scenery.areas.distanceTo(at, fact, value);
  }

  sightBlocker(from: Point, to: Point): string | undefined {
    return this.scenery.rays.sightBlocker(raised(from, EYE_HEIGHT), raised(to, MARK_HEIGHT));
  }

  soundBarriers(from: Point, to: Point): number {
    return this.scenery.rays.soundBarriers(raised(from, MARK_HEIGHT), raised(to, MARK_HEIGHT));
  }

  groundHeight(at: Point): number {
    return this.scenery.floors.heightUnder(at);
  }

  isOpen(door: string): boolean {
    return this.scenery.walls.isOpen(door);
  }

  setDoor(door: string, open: boolean): void {
    if (this.scenery.walls.setDoor(door, open)) this.ways.doorsChanged();
  }

  lights(): LightView[] {
    return this.scenery.lights.all().map(copy);
  }

  putLight(light: LightView): void {
    this.scenery.lights.put(light);
  }

  light(id: string): LightView | undefined {
    return this.scenery.lights.get(id);
  }

  removeLight(id: string): void {
    this.scenery.lights.remove(id);
  }

  isWalkable(at: Point, terrain?: Terrain): boolean {
    return this.routes(terrain).footing.hasRoom(at);
  }

  canReach(from: Point, to: Point, within: number, terrain?: Terrain): boolean {
    return this.routes(terrain).canReach(from, to, within);
  }

  findPath(from: Point, to: Point, terrain?: Terrain): Point[] | undefined {
    const routes = this.routes(terrain);
    const start = routes.isGames ? from : routes.footing.grounded(from);
    const { points, arrives } = routes.find(start, to, 0);
    return arrives ? points.map(toPoint) : undefined;
  }

  routes(terrain?: Terrain): Routes {
    return this.ways.over(terrain);
  }

  save(): Json {
    const { areas, walls, lights } = this.scenery;
    return { facts: areas.save(), doors: walls.save(), lights: lights.save() };
  }
}
