import { distance, type FlatPoint, type Point } from '../../src/geometry/point.ts';
import { nodesOf } from '../../src/model/tree.ts';
import type { GuardView, Trace } from '../../src/model/views.ts';
import { formatPoint } from '../../src/scenario/format.ts';
import type { World } from '../../src/world/api.ts';

/** Seconds that a guard may have a path ahead of him and stay within a metre of one spot. */
const STUCK_AFTER = 30;
/** A longer move between two looks is a respawn, and may pass walls. */
const LONGEST_STRIDE = 0.6;

export class Breach extends Error {
  override readonly name = 'Breach';
}

function side(a: FlatPoint | Point, b: FlatPoint | Point, point: FlatPoint | Point): number {
  return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]);
}

/** The engine's own geometry is what is on trial, so none of it is used here. */
function crosses(from: Point, to: Point, a: FlatPoint, b: FlatPoint): boolean {
  return side(a, b, from) * side(a, b, to) < 0 && side(from, to, a) * side(from, to, b) < 0;
}

function encloses(edges: [FlatPoint, FlatPoint][], at: Point): boolean {
  const toTheRight = edges.filter(
    ([a, b]) => a[1] > at[1] !== b[1] > at[1] && side(a, b, at) > 0 === b[1] > a[1],
  );
  return toTheRight.length % 2 === 1;
}

function edgesOf(points: readonly FlatPoint[], closed: boolean): [FlatPoint, FlatPoint][] {
  return points.flatMap((point, index) => {
    const next = points[index + 1] ?? (closed ? points[0] : undefined);
    return next ? [[point, next]] : [];
  });
}

function obstaclesOf({ level }: World) {
  const doors = level.doors.map(({ id, ...door }) => ({ ...door, solid: false, door: id }));
  return [...level.walls.map((wall) => ({ ...wall, door: undefined })), ...doors]
    .filter(({ blocks }) => blocks.walking)
    .map((obstacle) => {
      const [xs, ys] = [obstacle.points.map(([x]) => x), obstacle.points.map(([, y]) => y)];
      const box = [
        Math.min(...xs) - 1,
        Math.min(...ys) - 1,
        Math.max(...xs) + 1,
        Math.max(...ys) + 1,
      ] as const;
      return { ...obstacle, box, edges: edgesOf(obstacle.points, obstacle.solid) };
    });
}

/** No guard is ever at a place that is not finite, out of bounds, in a wall or through one. */
export function watchBodies(world: World): () => void {
  const obstacles = obstaclesOf(world);
  const [x0, y0, x1, y1] = world.level.bounds;
  const last = new Map<string, Point>();
  const dumped = new Set<string>();
  let wasOpen = new Set<string>();

  function obstacleMet(from: Point, at: Point, isOpen: Set<string>): string | undefined {
    const [x, y, z] = at;
    if (x < x0 || x > x1 || y < y0 || y > y1) return 'the edge of the level';
    for (const { box, base, height, door, solid, edges } of obstacles) {
      if (x < box[0] || y < box[1] || x > box[2] || y > box[3]) continue;
      if (height !== undefined && (z > base + height - 0.5 || z < base - 1.5)) continue;
      if (door && (isOpen.has(door) || wasOpen.has(door))) continue;
      if ((solid && encloses(edges, at)) || edges.some(([a, b]) => crosses(from, at, a, b)))
        return door ?? 'a wall';
    }
    return undefined;
  }

  function check({ id, at, facing, awareness }: GuardView, isOpen: Set<string>): void {
    if (![...at, facing].every(Number.isFinite)) throw new Breach(`${id} is not at a finite place`);
    const before = last.get(id);
    last.set(id, at);
    if (before && distance(before, at) === 0) return;
    const from = before && distance(before, at) < LONGEST_STRIDE ? before : at;
    const met = obstacleMet(from, at, isOpen);
    // The game may haul a body anywhere. If he wakes there, he is excused until he is out.
    if (met === undefined) dumped.delete(id);
    else if (awareness === 'none') dumped.add(id);
    else if (!dumped.has(id)) throw new Breach(`${id} went into ${met} at ${formatPoint(at)}`);
  }

  return () => {
    const isOpen = new Set(world.level.doors.map(({ id }) => id).filter((id) => world.isOpen(id)));
    for (const guard of world.guards()) check(guard, isOpen);
    wasOpen = isOpen;
  };
}

function isGuarded(
  world: World,
  { archetype, tree, node }: Extract<Trace, { type: 'node' }>,
): boolean {
  const root = world.pack.archetypes[archetype]?.trees[tree]?.root;
  const found = root && nodesOf(root)[node];
  return (found?.while ?? found?.until) !== undefined;
}

/** At the back of a crowd that already rings his goal, he is waiting his turn. */
function isQueueing(world: World, at: Point, goal: Point): boolean {
  const gap = distance(at, goal);
  return (
    gap < 4 && world.guards().filter((other) => distance(other.at, goal) < gap + 0.3).length > 2
  );
}

/** Nobody is stuck, each node that is entered gets one exit, and no claim outlives its holder. */
export function watchMinds(world: World): { check(): void; recount(): void } {
  const open = new Map<string, Map<string, number>>();
  const anchors = new Map<string, { at: Point; since: number }>();
  let breach: string | undefined;

  world.debug.onTrace((trace) => {
    if (trace.type !== 'node') return;
    const nodes = open.get(trace.guard) ?? new Map<string, number>();
    const key = `${trace.tree} ${trace.node}`;
    const count = (nodes.get(key) ?? 0) + (trace.change === 'entered' ? 1 : -1);
    // A node whose own `while` or `until` keeps it from starting is traced as cut off.
    if (count < 0 && trace.change === 'aborted' && isGuarded(world, trace)) return;
    if (count < 0) breach ??= `${trace.guard} left node ${key} without entering it`;
    open.set(trace.guard, nodes.set(key, count));
  });

  // A later reinforcement may get the same id.
  world.on('guard-left', ({ guard }) => anchors.delete(guard));

  function checkOne({ id, at, awareness, state }: GuardView): void {
    const mind = world.debug.mind(id);
    for (const [key, count] of open.get(id) ?? []) {
      const [name, node] = key.split(' ');
      const running = mind.trees.filter(
        ({ tree, nodes }) => tree === name && nodes[Number(node)] === 'running',
      );
      if (count > running.length) throw new Breach(`${id} entered node ${key} and got no exit`);
    }
    if (awareness === 'none' && mind.claims.length > 0) {
      throw new Breach(`${id} is ${state} and still claims ${mind.claims.join(', ')}`);
    }
    const anchor = anchors.get(id);
    const goal = mind.path.at(-1);
    if (!anchor || !goal || distance(anchor.at, at) > 1 || isQueueing(world, at, goal)) {
      anchors.set(id, { at, since: world.time });
    } else if (world.time - anchor.since > STUCK_AFTER) {
      throw new Breach(`${id} is stuck at ${formatPoint(at)} in ${state}`);
    }
  }

  /** A reload ends changed trees with no trace, so the count starts again from what is running. */
  function recount(): void {
    open.clear();
    for (const { id } of world.guards()) {
      const running = world.debug
        .mind(id)
        .trees.flatMap(({ tree, nodes }) =>
          nodes.flatMap((state, node) => (state === 'running' ? `${tree} ${node}` : [])),
        );
      open.set(
        id,
        new Map(running.map((key) => [key, running.filter((each) => each === key).length])),
      );
    }
  }

  function checkAll(): void {
    if (breach) throw new Breach(breach);
    const guards = world.guards();
    guards.forEach(checkOne);
    for (const [id, nodes] of open) {
      if (guards.some((guard) => guard.id === id)) continue;
      if ([...nodes.values()].some(Boolean))
        throw new Breach(`${id} left with nodes that got no exit`);
      open.delete(id);
    }
    for (const { at, claimedBy } of world.debug.searchSpots()) {
      const holder = guards.find(({ id }) => id === claimedBy);
      if (claimedBy !== undefined && (!holder || holder.awareness === 'none')) {
        throw new Breach(`the claim of ${claimedBy} on ${formatPoint(at)} outlived him`);
      }
    }
  }

  return { check: checkAll, recount };
}
