import { byDistance } from '../../geometry/point.ts';
import { newTrack, type Track } from '../../senses/track.ts';
import type { Guard } from '../guard.ts';
import type { IntruderState } from '../state.ts';

export function trackOf(guard: Guard, intruder: string): Track {
  const { tracks } = guard.state;
  let track = tracks.find((each) => each.intruder === intruder);
  if (!track) {
    track = newTrack(intruder);
    tracks.push(track);
    guard.mission.watchful.add(guard);
  }
  return track;
}

export function hasInView({ state }: Guard, intruder: string | undefined): boolean {
  return state.tracks.some((track) => track.inView && track.intruder === intruder);
}

/** Nearest first. */
export function intrudersInView(guard: Guard): IntruderState[] {
  const inView: IntruderState[] = [];
  for (const track of guard.state.tracks) {
    const intruder = track.inView && guard.mission.intruder(track.intruder);
    if (intruder) inView.push(intruder);
  }
  return inView.length > 1 ? byDistance(inView, guard.at) : inView;
}
