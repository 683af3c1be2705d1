import { isWithin } from '../../geometry/point.ts';
import { type Facts, matches } from '../../model/facts.ts';
import { toTicks } from '../../model/time.ts';
import type { Track } from '../../senses/track.ts';
import type { Guard } from '../guard.ts';
import type { Mission } from '../mission.ts';
import type { IntruderState } from '../state.ts';

/** How many places, over all guards, an intruder is remembered at. The oldest is forgotten first. */
const MOST_SIGHTINGS = 256;

/** His cover, if it holds where he stands. */
export function validCover(mission: Mission, intruder: IntruderState): string | undefined {
  const { cover, burned, at } = intruder;
  const role = cover === undefined ? undefined : mission.pack.cover.roles[cover];
  if (!role || burned.includes(mission.space.zoneAt(at))) return undefined;
  return matches(role.validWhen, mission.space.groundFactsAt(at)) ? cover : undefined;
}

export function breakCover(mission: Mission, intruder: IntruderState, by: string): void {
  const { id, cover, at } = intruder;
  if (cover === undefined) return;
  intruder.cover = undefined;
  const zone = mission.space.zoneAt(at);
  if (mission.pack.cover.burnsZone && !intruder.burned.includes(zone)) intruder.burned.push(zone);
  mission.emit('cover-broken', { intruder: id, cover, by });
}

/** Counts how long he has kept away from each place where a guard saw him. */
export function ageSightings({ pack }: Mission, { sightings, at }: IntruderState): void {
  const { doubt } = pack.cover;
  if (!doubt) return;
  for (const sighting of sightings) {
    const isBack = isWithin(sighting.at, at, doubt.returnsWithin);
    sighting.returned = isBack && (sighting.returned || sighting.away >= toTicks(doubt.awayFor));
    sighting.away = isBack ? 0 : sighting.away + 1;
  }
}

/** One tick of a fooled guard watching an intruder. A doubt lasts while he stays in view. */
export function weighDoubt(
  guard: Guard,
  intruder: IntruderState,
  track: Track,
  facts: Facts,
): void {
  const { doubt } = guard.mission.pack.cover;
  if (!doubt) return;
  const mayIdle = doubt.idleOkWhen !== undefined && matches(doubt.idleOkWhen, facts);
  track.idle = intruder.moving || mayIdle ? 0 : track.idle + 1;

  const here = intruder.sightings.filter(
    (each) => each.guard === guard.id && isWithin(each.at, intruder.at, doubt.returnsWithin),
  );
  if (here.length === 0) {
    intruder.sightings.push({ guard: guard.id, at: intruder.at, away: 0, returned: false });
    if (intruder.sightings.length > MOST_SIGHTINGS) intruder.sightings.shift();
  }
  if (track.idle > toTicks(doubt.idleFor)) track.doubt ??= 'stood idle';
  if (here.some(({ returned }) => returned)) track.doubt ??= 'came back';
}
