import FlatQueue from 'flatqueue';
import { distance } from '../../geometry/point.ts';
import type { Work } from '../work.ts';
import type { Ground, Place } from './ground.ts';

/** Tells a search how many metres are left from a place to the goal. */
export type Guide = (place: Place) => number;

export function crowFlies({ goal }: Ground): Guide {
  return ({ at }) => distance(at, goal.at);
}

/** By the shortest walk, which keeps a search out of dead ends. It costs a visit to every place. */
export function* onFoot(ground: Ground, stage: string): Work<Guide> {
  const left = new Map<Place, number>([[ground.goal, 0]]);
  const queue = new FlatQueue<Place>();
  queue.push(ground.goal, 0);
  for (let count = 0; queue.length > 0; count++) {
    const [metres, place] = [queue.peekValue() as number, queue.pop() as Place];
    if (metres > (left.get(place) ?? 0)) continue;
    for (const next of ground.neighboursOf(place)) {
      const further = metres + distance(place.at, next.at);
      if (further >= (left.get(next) ?? Number.POSITIVE_INFINITY)) continue;
      left.set(next, further);
      queue.push(next, further);
    }
    if (count % 256 === 0) yield { stage, share: 0 };
  }
  const fromStart = left.get(ground.start) ?? 0;
  return (place) => left.get(place) ?? fromStart;
}
