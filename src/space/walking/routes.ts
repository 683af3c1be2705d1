import { distance, type Point, toPoint } from '../../geometry/point.ts';
import { lengthOf } from '../../geometry/polygon.ts';
import type { Level } from '../../model/level.ts';
import { CLEARANCE, HEADROOM } from '../body.ts';
import { remember } from '../remember.ts';
import type { Navigator, PathHook, Route, SpaceOptions } from '../types.ts';
import type { Footing } from './footing.ts';

const NO_ROUTE: Route = { points: [], arrives: false, work: 1 };
const THERE_ALREADY: Route = { points: [], arrives: true, work: 0 };
/** A call of the game's pathfinding counts as a search of this many cells. */
const HOOK_WORK = 10;
/** A game's path may stop this far short, as its own goal is moved clear of its walls. */
const HOOK_SHORTFALL = 1;
const NEARLY_STRAIGHT = 1.05;

/** Ways across one terrain: the game's if it has any, else a straight line, else a search. */
export class Routes {
  readonly footing: Footing;
  /** The game's paths are taken on trust, since the level may not hold its walls and floors. */
  readonly isGames: boolean;
  private readonly hook: PathHook | undefined;
  private readonly navigator: Navigator | undefined;
  private readonly level: Level;
  /** Patrols ask for the same legs again and again. Only those are kept, so it cannot grow. */
  private readonly legs = new Map<string, Route>();
  private waypoints: Set<number> | undefined;

  constructor(footing: Footing, { level, path: hook, navigation }: SpaceOptions) {
    this.level = level;
    this.footing = footing;
    this.hook = hook;
    this.isGames = hook !== undefined;
    this.navigator = hook ? undefined : navigation?.(footing);
  }

  /** The answer if it needs no search. */
  plain(from: Point, to: Point, within: number): Route | undefined {
    const { footing } = this;
    if (this.hook) return this.hasArrived(from, to, within) ? THERE_ALREADY : undefined;
    if (footing.reaches(from, to, within)) return THERE_ALREADY;
    if (!footing.deckAt(from) || !footing.suits(from)) return NO_ROUTE;

    const stop = footing.directStop(from, to, within, CLEARANCE);
    return stop && { points: [stop], arrives: true, work: 0 };
  }

  search(from: Point, to: Point, within: number): Route {
    if (!this.hook) return this.ownSearch(from, to, within);
    const points = this.hook(from, to)?.map(toPoint);
    const shortfall = distance(points?.at(-1) ?? from, to);
    const arrives = points !== undefined && shortfall <= within + HOOK_SHORTFALL;
    return { points: points ?? [], arrives, work: HOOK_WORK };
  }

  /** Another's route, if he can walk straight to one of its first corners. */
  joining(from: Point, route: Route): Route | undefined {
    if (this.hook) return undefined;
    const first = route.points
      .slice(0, 3)
      .findLastIndex((corner) => this.footing.isDirect(from, corner, CLEARANCE));
    return first < 0 ? undefined : { ...route, points: route.points.slice(first) };
  }

  find(from: Point, to: Point, within: number): Route {
    return this.plain(from, to, within) ?? this.search(from, to, within);
  }

  /** He would go there in a straight line, or by the game's paths in very nearly one. */
  isStraight(from: Point, to: Point, within: number): boolean {
    if (!this.hook) return this.plain(from, to, within)?.arrives ?? false;
    const { points, arrives } = this.find(from, to, within);
    return arrives && lengthOf(from, points) <= NEARLY_STRAIGHT * distance(from, to);
  }

  canReach(from: Point, to: Point, within: number): boolean {
    if (!this.navigator) return !this.hook || this.find(from, to, within).arrives;
    return this.plain(from, to, within)?.arrives ?? this.navigator.canReach(from, to, within);
  }

  /** Without pathfinding, or on ground that the level does not describe, only the game can know. */
  knowsWayFrom(at: Point): boolean {
    return this.isGames || (this.navigator !== undefined && this.footing.deckAt(at) !== undefined);
  }

  /** Nothing now lies across a path that was found earlier. */
  isOpen(from: Point, path: readonly Point[]): boolean {
    const { footing } = this;
    return footing.isOpen(from, path, this.isGames) && path.every((at) => footing.suits(at));
  }

  hasArrived(at: Point, goal: Point, within: number): boolean {
    if (this.hook && Math.abs(at[2] - goal[2]) >= HEADROOM) return false;
    return this.footing.reaches(at, goal, within);
  }

  doorsChanged(): void {
    this.navigator?.doorsChanged();
    this.legs.clear();
  }

  private ownSearch(from: Point, to: Point, within: number): Route {
    const search = (): Route => this.navigator?.route(from, to, within) ?? NO_ROUTE;
    this.waypoints ??= waypointsOf(this.level);
    const isLeg =
      within === 0 && this.waypoints.has(markOf(from)) && this.waypoints.has(markOf(to));
    return isLeg ? remember(this.legs, `${from} ${to}`, search) : search();
  }
}

function waypointsOf({ guards }: Level): Set<number> {
  const routes = guards.flatMap((guard) => [guard, ...guard.routes]);
  return new Set(routes.flatMap(({ route }) => route.map(({ at }) => markOf(at))));
}

/** A small whole number for a point. Two points may share one, which only keeps a leg too many. */
function markOf(at: Point): number {
  return (Math.imul(at[0] * 1000, 0x9e3779b1) ^ (at[1] * 1000)) >> 2;
}
