import type { Health } from '../model/basics.ts';
import type { Facts } from '../model/facts.ts';
import { releaseClaims } from './claims.ts';
import { setFacts } from './duty.ts';
import type { Guard } from './guard.ts';
import { tally } from './ledger.ts';
import { leaveIncident } from './response/incidents.ts';
import { addThing, removeThings, thingOf } from './things.ts';

/** A kind of thing that only the `absence` sense finds. */
export const EMPTY_POST = 'empty-post';

const TALLY_OF = { dead: 'killed', unconscious: 'knockedOut', removed: 'removed' } as const;

export function isLost({ health }: Guard): boolean {
  return health === 'dead' || health === 'removed';
}

/** Brings the world into line with a chart that has put a guard down, or got him up. */
export function healthChanged(guard: Guard, before: Health): void {
  const { mission, health, walker, id } = guard;
  walker.halt();
  walker.setSolid(health === 'well' || health === 'stunned');
  if (health !== 'well') guard.state.tracks = [];
  if (health === 'well' || health === 'stunned') {
    removeThings(mission, (thing) => thing.guard === id && !thing.worn);
    return;
  }

  releaseClaims(guard);
  leaveIncident(guard);
  removeThings(mission, (thing) => thing.guard === id && Boolean(thing.worn));
  tally(mission, TALLY_OF[health], guard.archetype.id);
  if (health === 'removed') removeThings(mission, (thing) => thing.id === id);
  else layBody(guard, health);
  if (before === 'well' || before === 'stunned') leaveEmptyPost(guard);
  if (isLost(guard)) applyLoss(guard);
}

function layBody(guard: Guard, state: 'dead' | 'unconscious'): void {
  const { mission, id, at } = guard;
  const byAccident = mission.pack.deeds[guard.stimulus?.deed ?? '']?.accident;
  const kind = byAccident ? 'accident-body' : 'body';
  const body = thingOf(mission, id) ?? addThing(mission, { id, kind, at, guard: id });
  Object.assign(body, { kind, state, follows: guard.state.lastTransition });
}

function leaveEmptyPost({ mission, placed, partnerId, id, at, state }: Guard): void {
  const gap = { kind: EMPTY_POST, guard: id, follows: state.lastTransition };
  if (partnerId) addThing(mission, { ...gap, at, watcher: partnerId });
  for (const watcher of mission.level.guards) {
    if (watcher.id === partnerId || !mission.wards.of(watcher).includes(placed)) continue;
    addThing(mission, { ...gap, at: placed.at, watcher: watcher.id });
  }
}

function applyLoss(guard: Guard): void {
  const { mission, archetype, space } = guard;
  const { onLoss } = archetype;
  if (!onLoss) return;
  const differs = (facts: Facts): boolean =>
    Object.entries(onLoss.facts).some(([name, value]) => name in facts && facts[name] !== value);
  const groundOf = (holder: Guard): string[] =>
    onLoss.in === 'zone'
      ? [holder.zone]
      : space.areasAt(holder.post).flatMap(({ id, facts }) => (differs(facts) ? [id] : []));

  const stillHeld = [...mission.guards.values()]
    .filter((other) => other.archetype.id === archetype.id && !isLost(other))
    .flatMap(groundOf);
  for (const area of groundOf(guard)) {
    if (!stillHeld.includes(area)) setFacts(mission, onLoss.facts, area);
  }
}
