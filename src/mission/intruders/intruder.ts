import { distance, toPoint } from '../../geometry/point.ts';
import type { Gait } from '../../model/basics.ts';
import type { IntruderChange, NewIntruder } from '../../model/inputs.ts';
import { TICKS_PER_SECOND, toSeconds } from '../../model/time.ts';
import type { Mission } from '../mission.ts';
import type { IntruderState } from '../state.ts';

/** Metres a second. Anything slower is a physics engine's jitter. */
const SLOWEST_MOVE = 0.05;

export function newIntruder({ id, at, ...rest }: NewIntruder, now: number): IntruderState {
  const intruder: IntruderState = {
    id,
    at: toPoint(at),
    gait: 'walk',
    moving: false,
    hidden: false,
    placedAt: now,
    nextStep: 0,
    burned: [],
    notoriety: [],
    sightings: [],
    trails: [],
  };
  changeIntruder(intruder, rest, now);
  return intruder;
}

/** `now` is in ticks, with the part of one that the game's frames have added since the last. */
export function changeIntruder(intruder: IntruderState, change: IntruderChange, now: number): void {
  const { at, gait, cover, hidden, notoriety = {}, jump } = change;
  if (at) {
    // After a long silence from the game, a step is not a very slow walk.
    const seconds = toSeconds(Math.min(now - intruder.placedAt, TICKS_PER_SECOND / 10));
    const moved = distance(intruder.at, at) > SLOWEST_MOVE * seconds;
    intruder.moving = !jump && (moved || (seconds === 0 && intruder.moving));
    intruder.at = toPoint(at);
    intruder.placedAt = now;
    if (jump) intruder.trails = [];
  }
  // A change of pace is heard at once, not at the end of the old stride.
  if (gait && gait !== intruder.gait) Object.assign(intruder, { gait, nextStep: 0 });
  if (cover !== undefined) intruder.cover = cover ?? undefined;
  if (hidden !== undefined) intruder.hidden = hidden;
  for (const [zone, level] of Object.entries(notoriety)) {
    intruder.notoriety = [
      ...intruder.notoriety.filter((each) => each.zone !== zone),
      { zone, level },
    ];
  }
}

export function removeIntruder({ state, watchful }: Mission, id: string): void {
  state.intruders = state.intruders.filter((intruder) => intruder.id !== id);
  for (const guard of watchful) {
    for (const track of guard.state.tracks) {
      if (track.intruder === id) Object.assign(track, { gauges: [], unmasked: false });
    }
  }
}

/** A load decides how he moves, whatever gait the game gave. */
export function gaitOf({ pack }: Mission, { hauling, gait }: IntruderState): Gait {
  return (hauling && pack.deeds[hauling.deed]?.hauling?.gait) ?? gait;
}

export function footstepOf(mission: Mission, intruder: IntruderState): string | undefined {
  const { deeds, gaits } = mission.pack;
  const hauling = intruder.hauling && deeds[intruder.hauling.deed]?.hauling;
  return hauling?.sound ?? gaits[gaitOf(mission, intruder)].sound;
}
