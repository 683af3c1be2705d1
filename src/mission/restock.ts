import { toSeconds, toTicks } from '../model/time.ts';
import { rounded } from '../model/wording.ts';
import { releaseClaims } from './claims.ts';
import { listExpected } from './duty.ts';
import type { Guard } from './guard.ts';
import { isLost } from './health.ts';
import { tally } from './ledger.ts';
import type { Mission } from './mission.ts';
import { relocate } from './relocate.ts';
import { endAlarm } from './response/alarms.ts';
import { leaveIncident } from './response/incidents.ts';
import { bringIn, takeOut } from './roster.ts';
import { thingOf } from './things.ts';

/** Follows intruders from zone to zone, and restocks one that they re-enter after long enough. */
export function watchZones(mission: Mission, restockAfter: number): void {
  const { state, space, tick } = mission;
  const occupied = state.intruders.map(({ at }) => space.zoneAt(at));
  for (const zone of occupied) {
    const visit = state.visits.find((each) => each.zone === zone);
    if (!visit) state.visits.push({ zone });
    else if (visit.leftAt !== undefined) {
      const away = tick - visit.leftAt;
      visit.leftAt = undefined;
      if (away >= toTicks(restockAfter)) restock(mission, zone, toSeconds(away));
    }
  }
  for (const visit of state.visits) if (!occupied.includes(visit.zone)) visit.leftAt ??= tick;
}

function restock(mission: Mission, zone: string, away: number): void {
  const { state, level, pack, space } = mission;
  const follows = mission.emit('zone-reset', { zone });
  endAlarm(mission, zone);
  const posts = level.posts.filter(({ at }) => space.zoneAt(at) === zone);
  state.arrivals = state.arrivals.filter(({ post }) => !posts.some(({ id }) => id === post));

  for (const guard of [...mission.guards.values()].filter((each) => each.zone === zone)) {
    const staysLost = isLost(guard) && (guard.placed.named || !guard.archetype.respawns);
    if (guard.state.sentBy !== undefined) takeOut(guard, { forGood: true });
    else if (!staysLost) reset(guard, `${zone} had been left for ${rounded(away)} s`, follows);
  }

  const returning = level.guards
    .filter(({ at, named, archetype }) => {
      return !named && pack.archetypes[archetype]?.respawns && space.zoneAt(at) === zone;
    })
    .map(({ id }) => id);
  state.gone = state.gone.filter(({ id, forGood }) => forGood || !returning.includes(id));
  listExpected(mission);
  for (const placed of mission.expected) {
    if (space.zoneAt(placed.at) === zone) bringIn(mission, placed);
  }
  listExpected(mission);
}

function reset(guard: Guard, because: string, follows: number): void {
  const { mission, state, placed, mind } = guard;
  const body = thingOf(mission, guard.id);
  mind.chart.send({ stimulus: 'reset', because, follows });
  // A chart may choose to leave its dead where they lie.
  if (guard.health !== 'well') return;

  // The body is gone now, but the ledger does not forget it.
  if (body && !body.hidden) tally(mission, 'bodyLeft', guard.archetype.id);
  mind.trees.restart();
  releaseClaims(guard);
  leaveIncident(guard);
  Object.assign(state, { tracks: [], waypoint: 0, interest: undefined, target: undefined });
  mission.state.mail = mission.state.mail.filter(({ to }) => to !== guard.id);
  guard.walker.halt();
  relocate(guard, placed.at, placed.facing);
}
