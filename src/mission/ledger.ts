import type { LedgerRules, Tally } from '../model/pack.ts';
import type { LedgerView } from '../model/views.ts';
import type { Mission } from './mission.ts';
import type { MissionState } from './state.ts';
import { isBody } from './things.ts';

export function tally({ state }: Mission, what: Tally, archetype?: string): void {
  const line = state.tallies.find((each) => each.tally === what && each.archetype === archetype);
  if (line) line.count++;
  else state.tallies.push({ tally: what, archetype, count: 1 });
}

/** Bodies that the level itself placed are nobody's doing. */
function bodiesLeft(mission: Mission): MissionState['tallies'] {
  return mission.state.things.flatMap((thing) => {
    const guard = isBody(thing) && !thing.hidden ? mission.guard(thing.guard) : undefined;
    return guard ? [{ tally: 'bodyLeft', archetype: guard.archetype.id, count: 1 }] : [];
  });
}

function countFor(entry: LedgerRules['entries'][string], lines: MissionState['tallies']): number {
  return lines
    .filter(({ tally }) => entry.counts.includes(tally))
    .filter(({ archetype = '' }) => entry.of?.includes(archetype) ?? true)
    .filter(({ archetype = '' }) => !entry.except?.includes(archetype))
    .reduce((sum, { count }) => sum + count, 0);
}

export function ledgerOf(mission: Mission): LedgerView {
  const { pack, state } = mission;
  const lines = [...state.tallies, ...bodiesLeft(mission)];
  const entries: LedgerView['entries'] = {};
  let score = 0;
  for (const [name, entry] of Object.entries(pack.ledger.entries)) {
    const count = countFor(entry, lines);
    entries[name] = count;
    score += count * entry.weight;
  }
  return {
    entries,
    score,
    rating: pack.ledger.ratings.find(({ upTo }) => upTo === undefined || score <= upTo)?.name,
    badges: Object.entries(pack.ledger.badges)
      .filter(([, { without }]) => without.every((name) => entries[name] === 0))
      .map(([name]) => name),
    alarmRaised: state.tallies.some((line) => line.tally === 'alarm'),
    failed: state.caught.length > 0,
  };
}
