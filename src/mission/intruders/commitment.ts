import { toTicks } from '../../model/time.ts';
import type { Mission } from '../mission.ts';
import type { IntruderState } from '../state.ts';
import { gaitOf } from './intruder.ts';

/** Ticks that the game has, once he stops or lands, to say that the blow fell. */
const GRACE = 6;
/** Metres. A lesser drop is a step down. */
const A_FALL = 0.5;

export function commit(
  mission: Mission,
  intruder: IntruderState,
  deed: string,
  target: string,
): void {
  const rule = mission.pack.deeds[deed]?.commitment;
  if (!rule || !mission.guard(target)?.isAble) return;
  const held = intruder.commitment?.held ?? [];
  const until = mission.tick + toTicks(rule.within);
  intruder.commitment = { deed, target, until, held, highest: intruder.at[2], faltered: 0 };
}

/** He came down on his target, so his run is never heard. */
export function honourCommitment(mission: Mission, intruder: IntruderState, target?: string): void {
  if (!intruder.commitment || intruder.commitment.target !== target) return;
  intruder.commitment = undefined;
  intruder.nextStep = mission.tick + toTicks(mission.pack.gaits[intruder.gait].every);
}

/** Lets the held footsteps be heard if he has slowed, stopped, missed or run out of time. */
export function checkCommitment(mission: Mission, intruder: IntruderState): void {
  const { commitment, at, id } = intruder;
  if (!commitment) return;
  const { pack, space, state, tick } = mission;
  const rule = pack.deeds[commitment.deed]?.commitment;
  commitment.highest = Math.max(commitment.highest, at[2]);
  const fell = commitment.highest - at[2] >= A_FALL;
  const landed = fell && at[2] - space.groundHeight(at) < 0.05;
  commitment.faltered = landed || !intruder.moving ? commitment.faltered + 1 : 0;
  const keptPace = gaitOf(mission, intruder) === rule?.gait;
  if (keptPace && commitment.faltered <= GRACE && tick <= commitment.until) return;

  intruder.commitment = undefined;
  const sound = rule && pack.gaits[rule.gait].sound;
  if (sound) state.sounds.push(...commitment.held.map((step) => ({ sound, at: step, by: id })));
  if (fell && rule?.missSound) state.sounds.push({ sound: rule.missSound, at, by: id });
}
