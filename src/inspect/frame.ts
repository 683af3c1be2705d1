import { distance, type Point, type Polygon, type Rect } from '../geometry/point.ts';
import { boxesMeet, boxOf } from '../geometry/polygon.ts';
import type { Facts } from '../model/facts.ts';
import type {
  Explanation,
  GuardView,
  IntruderView,
  LedgerView,
  LightView,
  Mark,
  MindView,
  ThingView,
} from '../model/views.ts';
import type { World } from '../world/api.ts';
import { type ConeOutline, outlineCone } from '../world/outline/cone.ts';
import { poolOf } from './pools.ts';

/** Cones and paths cost rays and copies, so a frame has them for this many guards at most. */
const MOST_IN_DETAIL = { near: 48, far: 16 };
/** A view this many metres across is far: a cone in it is a speck. */
const FAR_VIEW = 400;
/** Metres outside the view from which a cone may still reach into it. */
const VIEW_MARGIN = 20;

/** What somebody is looking at, which decides what a frame says in detail. */
export interface Focus {
  guard?: string;
  /** Default: the first. */
  intruder?: string;
  view?: Rect;
  /** Of the floor on show. Default: the intruder's. */
  height?: number;
}

export interface GuardDetail {
  guard: string;
  cone?: ConeOutline;
  path: Point[];
  route: Point[];
  target?: Mark;
}

/** All that the inspector shows of one tick, as plain data. */
export interface Frame {
  tick: number;
  time: number;
  /** Of the floor that cones and light are outlined on. */
  height: number;
  guards: GuardView[];
  details: GuardDetail[];
  /** How many guards in view have none. */
  undetailed: number;
  intruders: IntruderView[];
  things: ThingView[];
  /** `pool` is the ground that a burning light reaches. */
  lights: (LightView & { pool?: Polygon[] })[];
  openDoors: string[];
  alerts: { zone: string; left?: number }[];
  spots: { at: Point; claimedBy?: string }[];
  /** Those that differ from the level's file, by the id of the area. The level's own is empty. */
  changedFacts: Record<string, Facts>;
  ledger: LedgerView;
  focus?: { guard: string; mind: MindView; senses: Explanation[] };
}

function isInView({ view }: Focus, at: Point, margin: number): boolean {
  return !view || boxesMeet(view, boxOf([at], margin));
}

/** The chosen guard, then those who have stirred, then the nearest to what is going on. */
function worthDetail(able: GuardView[], focus: Focus, centre: Point): GuardView[] {
  const [left = 0, , right = 0] = focus.view ?? [];
  const most = MOST_IN_DETAIL[right - left > FAR_VIEW ? 'far' : 'near'];
  if (able.length <= MOST_IN_DETAIL.near) return able;
  const rankOf = ({ id, colour, at }: GuardView): number =>
    id === focus.guard ? 0 : distance(at, centre) + (colour === 'green' ? 1e6 : 1);
  return able
    .map((guard) => ({ guard, rank: rankOf(guard) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, most)
    .map(({ guard }) => guard);
}

export function takeFrame(game: World, focus: Focus): Frame {
  const world = game.metric;
  const { debug, level } = world;
  const guards = world.guards();
  const intruders = world
    .intruders()
    .map(({ id, at, gait, moving, hidden, zone, cover, covered, hauling }) => ({
      id,
      at,
      gait,
      moving,
      hidden,
      zone,
      cover,
      covered,
      hauling,
    }));
  const intruder = intruders.find(({ id }) => id === focus.intruder) ?? intruders[0];
  const chosen = guards.find(({ id }) => id === focus.guard);
  const height = focus.height ?? intruder?.at[2] ?? 0;
  const openDoors = level.doors.filter(({ id }) => world.isOpen(id)).map(({ id }) => id);
  const [x0, y0, x1, y1] = focus.view ?? level.bounds;
  const middle: Point = [(x0 + x1) / 2, (y0 + y1) / 2, 0];
  const centre = intruder && isInView(focus, intruder.at, 0) ? intruder.at : middle;
  const able = guards.filter(
    ({ awareness, at }) => awareness !== 'none' && isInView(focus, at, VIEW_MARGIN),
  );
  const detailed = worthDetail(able, focus, centre);

  return {
    tick: world.tick,
    time: world.time,
    height,
    guards,
    intruders,
    openDoors,
    undetailed: able.length - detailed.length,
    details: detailed.map(({ id }) => {
      const { path, route, target } = debug.mind(id);
      return {
        guard: id,
        path,
        route,
        target,
        cone: outlineCone(world, id, { gait: intruder?.gait, height }),
      };
    }),
    things: world.things(),
    lights: world.lights().map((light) => {
      const shows = light.lit && isInView(focus, light.at, light.radius);
      return shows ? { ...light, pool: poolOf(light, debug.space, height, openDoors) } : light;
    }),
    alerts: world.alerts(),
    spots: debug.searchSpots(),
    changedFacts: debug.space.scenery.areas.save(),
    ledger: world.ledger(),
    focus: chosen && {
      guard: chosen.id,
      mind: debug.mind(chosen.id),
      senses: intruder ? world.explain(chosen.id, intruder.id) : [],
    },
  };
}
