import { distance } from '../../geometry/point.ts';
import { matches } from '../../model/facts.ts';
import { toTicks } from '../../model/time.ts';
import type { Mission } from '../mission.ts';
import { relocate } from '../relocate.ts';
import type { IntruderState } from '../state.ts';
import { addThing, thingOf } from '../things.ts';
import { checkCommitment } from './commitment.ts';
import { ageSightings, breakCover } from './cover.ts';
import { footstepOf, gaitOf } from './intruder.ts';

/** A trail is broken by a gap of this many prints. */
const LONGEST_GAP = 3;

/** Everything that an intruder gives away in one tick, by moving or by not. */
export function leaveTraces(mission: Mission, intruder: IntruderState): void {
  ageSightings(mission, intruder);
  checkCommitment(mission, intruder);
  carryLoad(mission, intruder);
  if (!intruder.moving) return;

  const gait = gaitOf(mission, intruder);
  if (mission.pack.gaits[gait].breaksCover) breakCover(mission, intruder, gait);
  takeStep(mission, intruder);
  leavePrints(mission, intruder);
}

function carryLoad(mission: Mission, intruder: IntruderState): void {
  if (!intruder.hauling) return;
  const body = thingOf(mission, intruder.hauling.body);
  if (!body) {
    intruder.hauling = undefined;
    return;
  }
  body.at = intruder.at;
  const guard = mission.guard(body.guard);
  if (guard && distance(guard.at, body.at) > 0) relocate(guard, body.at);
}

function takeStep(mission: Mission, intruder: IntruderState): void {
  const { pack, state, tick } = mission;
  const sound = footstepOf(mission, intruder);
  if (tick < intruder.nextStep || !sound || !pack.sounds[sound]?.radius) return;
  intruder.nextStep = tick + toTicks(pack.gaits[gaitOf(mission, intruder)].every);
  if (intruder.commitment) intruder.commitment.held.push(intruder.at);
  else state.sounds.push({ sound, at: intruder.at, by: intruder.id, footstep: true });
}

function leavePrints(mission: Mission, intruder: IntruderState): void {
  const { pack, space, state } = mission;
  const { at } = intruder;
  for (const kind in pack.things) {
    const rule = pack.things[kind]?.trail;
    if (!rule || !matches(rule.when, space.groundFactsAt(at))) continue;
    const current = intruder.trails.find((each) => each.kind === kind);
    const stride = current ? distance(current.last, at) : Number.POSITIVE_INFINITY;
    if (stride < rule.every) continue;

    const trail =
      current && stride <= rule.every * LONGEST_GAP ? current.trail : ++state.counters.thing;
    intruder.trails = [
      ...intruder.trails.filter((each) => each !== current),
      { kind, trail, last: at },
    ];
    addThing(mission, { kind, at, trail });
  }
}
