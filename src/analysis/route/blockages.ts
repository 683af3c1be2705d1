import FlatQueue from 'flatqueue';
import { byDistance, distance, type Point } from '../../geometry/point.ts';
import type { Gait } from '../../model/basics.ts';
import type { Pack } from '../../model/pack.ts';
import { rounded } from '../../model/wording.ts';
import { exposureOf } from '../exposure/place.ts';
import { canStir, signsOfMoving } from '../watch/threat.ts';
import type { Watch } from '../watch/watch.ts';
import type { Work } from '../work.ts';
import type { Ground, Place } from './ground.ts';
import type { Blockage } from './types.ts';

export interface Impasse {
  pack: Pack;
  ground: Ground;
  watch: Watch;
  /** The stealthiest gait. */
  rest: Gait;
  /** The places that he can get to unseen. */
  reached: ReadonlySet<Place>;
}

const MOST_BLOCKAGES = 4;
const MOST_PLACES = 60_000;
/** Metres past the last safe place that are looked at for whoever shuts the way. */
const DEPTH = 2;
/** Metres. Places nearer to one another are the same blockage. */
const APART = 4;

/** Works back from the goal to where he got to, and names who watches the ground just beyond. */
export function* findBlockages(impasse: Impasse): Work<Blockage[]> {
  const { ground, reached } = impasse;
  if (reached.size === 0) return blockageAt([ground.start.at], impasse);
  if (reached.has(ground.goal)) return blockageAt([ground.goal.at], impasse);

  const blockages: Blockage[] = [];
  const tried: Point[] = [];
  const toward = new Map<Place, Place | undefined>([[ground.goal, undefined]]);
  const queue = new FlatQueue<Place>();
  queue.push(ground.goal, 0);
  while (queue.length > 0 && blockages.length < MOST_BLOCKAGES && toward.size < MOST_PLACES) {
    const [walked, place] = [queue.peekValue() as number, queue.pop() as Place];
    const neighbours = ground.neighboursOf(place);
    for (const next of neighbours) {
      if (toward.has(next) || reached.has(next)) continue;
      toward.set(next, place);
      queue.push(next, walked + distance(place.at, next.at));
    }
    yield { stage: 'Finding where the way is shut', share: toward.size / MOST_PLACES };
    if (!neighbours.some((next) => reached.has(next))) continue;
    if (tried.some((at) => distance(at, place.at) < APART)) continue;
    tried.push(place.at);

    const beyond: Point[] = [];
    for (let next: Place | undefined = place; next; next = toward.get(next)) {
      if (distance(next.at, place.at) > DEPTH) break;
      beyond.push(next.at);
    }
    const isNew = (guard: string): boolean =>
      blockages.every((each) => !each.guards.includes(guard));
    blockages.push(...blockageAt(beyond, impasse).filter(({ guards }) => guards.some(isNew)));
  }
  if (blockages.length > 0) return blockages;
  const [nearest = ground.start] = byDistance(reached, ground.goal.at);
  const around = ground.neighboursOf(nearest).map(({ at }) => at);
  return blockageAt(around, impasse);
}

/** The most watched of some points, and all who watch any. It is empty if nobody does. */
function blockageAt(points: readonly Point[], { pack, watch, rest }: Impasse): Blockage[] {
  const guards = new Set<string>();
  const places = points.map((at) => {
    const dangers = signsOfMoving(pack, rest).flatMap((sign) => watch.dangersAt(at, sign));
    for (const { guard, threat } of dangers) if (canStir(threat)) guards.add(guard);
    return { at, ...exposureOf(dangers, watch.until) };
  });
  const [worst] = places.sort((a, b) => a.window - b.window);
  if (!worst || guards.size === 0) return [];
  return [{ ...worst, watched: rounded(worst.watched), guards: [...guards].sort() }];
}
