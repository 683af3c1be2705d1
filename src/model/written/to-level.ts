import { type FlatPoint, type PointLike, type Rect, toPoint } from '../../geometry/point.ts';
import type { Area, Blocks, Level, PlacedGuard, Reinforcement, Wall, Waypoint } from '../level.ts';
import { plain, toList, toMatch } from './conveniences.ts';
import type { WrittenGuard, WrittenLevel, WrittenReinforcement, WrittenRoute } from './level.ts';

type ItemOf<Key extends keyof WrittenLevel> = Extract<
  WrittenLevel[Key],
  readonly unknown[]
>[number];

/** Fills in every default. It trusts what it is given. */
export function toLevel(written: WrittenLevel, defaultId?: string): Level {
  const { bounds, start, goal } = written;
  const zones = written.zones?.length ? written.zones : [{ id: 'level', rect: bounds }];
  const guards = written.guards ?? [];
  const namedBy = new Map(guards.map(({ id, partner }) => [partner, id]));
  return plain({
    id: written.id ?? defaultId ?? written.name ?? 'level',
    name: written.name,
    description: written.description,
    yDown: written.yDown,
    bounds,
    facts: written.facts ?? {},
    zones: zones.map(toArea),
    regions: numbered(written.regions, 'region', zones).map(toArea),
    walls: toList(written.walls).map(toWall),
    floors: numbered(written.floors, 'floor').map((floor) => ({
      id: floor.id,
      points: outlineOf(floor),
      height: floor.height,
    })),
    stairs: numbered(written.stairs, 'stair').map(({ id, from, to, width = 1.5 }) => ({
      id,
      from: toPoint(from),
      to: toPoint(to),
      width,
    })),
    doors: toList(written.doors).map(({ id, points, base = 0, height, open = false, blocks }) => ({
      id,
      points: [flatten(points[0]), flatten(points[1])] as const,
      base,
      height,
      open,
      blocks: toBlocks(blocks),
    })),
    lights: numbered(written.lights, 'light', guards).map(
      ({ id, at, radius, lit = true, staysOut = false }) => ({
        id,
        at: toPoint(at),
        radius,
        lit,
        staysOut,
      }),
    ),
    devices: toList(written.devices).map(({ id, kind, at }) => ({ id, kind, at: toPoint(at) })),
    posts: toList(written.posts).map(({ id, at, sends }) => ({
      id,
      at: toPoint(at),
      sends: sends && toList(sends).map(toReinforcement),
    })),
    exits: numbered(written.exits, 'exit').map(({ id, at }) => ({ id, at: toPoint(at) })),
    hidingPlaces: numbered(written.hidingPlaces, 'hiding-place').map(
      ({ id, at, radius = 1, quality = 1 }) => ({ id, at: toPoint(at), radius, quality }),
    ),
    bodies: toList(written.bodies).map(({ id, at, state = 'dead', hidden = false }) => ({
      id,
      at: toPoint(at),
      state,
      hidden,
    })),
    shifts: toList(written.shifts),
    guards: guards.map((guard) => toGuard(guard, guard.partner ?? namedBy.get(guard.id))),
    start: start && toPoint(start),
    goal: goal && toPoint(goal),
  });
}

export function toReinforcement({
  archetype,
  count = 1,
  traits,
  route,
}: WrittenReinforcement): Reinforcement {
  return { archetype, count, traits: toList(traits), route: toRoute(route) };
}

function toGuard(guard: WrittenGuard, partner: string | undefined): PlacedGuard {
  return {
    id: guard.id,
    archetype: guard.archetype,
    at: toPoint(guard.at),
    facing: guard.facing ?? 0,
    route: toRoute(guard.route),
    routes: toList(guard.routes).map(({ when, route }) => ({
      when: toMatch(when),
      route: toRoute(route),
    })),
    wander: guard.wander,
    partner,
    checksOn: toList(guard.checksOn),
    named: guard.named ?? false,
    traits: toList(guard.traits),
    numbers: guard.numbers ?? {},
    when: guard.when && toMatch(guard.when),
    cover: guard.cover,
  };
}

function toRoute(route: WrittenRoute = []): Waypoint[] {
  return route.map(toWaypoint);
}

export function toWaypoint(stop: WrittenRoute[number]): Waypoint {
  if ('length' in stop) return { at: toPoint(stop), pause: 0 };
  return { at: toPoint(stop.at), pause: stop.pause ?? 0, facing: stop.facing };
}

function toArea(area: ItemOf<'zones'>): Area {
  return { id: area.id, points: outlineOf(area), facts: area.facts ?? {}, heights: area.heights };
}

function toWall(wall: ItemOf<'walls'>): Wall {
  const { rect, solid = rect !== undefined, base = 0, height } = wall;
  const outline = outlineOf(wall);
  const points = rect && !solid ? [...outline, ...outline.slice(0, 1)] : outline;
  return { points, solid: solid && points.length > 2, base, height, blocks: toBlocks(wall.blocks) };
}

function toBlocks({ sight = true, sound = true, walking = true }: Partial<Blocks> = {}): Blocks {
  return { sight, sound, walking };
}

function outlineOf({
  rect,
  points = [],
}: {
  rect?: Rect;
  points?: readonly PointLike[];
}): FlatPoint[] {
  if (!rect) return points.map(flatten);
  const [x0, x1] = [Math.min(rect[0], rect[2]), Math.max(rect[0], rect[2])];
  const [y0, y1] = [Math.min(rect[1], rect[3]), Math.max(rect[1], rect[3])];
  return [
    [x0, y0],
    [x1, y0],
    [x1, y1],
    [x0, y1],
  ];
}

function flatten([x, y]: PointLike): FlatPoint {
  return [x, y];
}

/** Gives each item with no id one that neither its fellows nor `others` have. */
function numbered<Item extends { id?: string }>(
  items: readonly Item[] | undefined,
  stem: string,
  others: readonly { id: string }[] = [],
): (Item & { id: string })[] {
  const taken = new Set([...toList(items), ...others].map(({ id }) => id));
  let count = 0;
  const nextId = (): string => {
    do count++;
    while (taken.has(`${stem}-${count}`));
    return `${stem}-${count}`;
  };
  return toList(items).map((item) => ({ ...item, id: item.id ?? nextId() }));
}
