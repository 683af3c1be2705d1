import type { Feed } from '../../senses/gauge.ts';
import type { Subject } from '../../senses/sense.ts';
import { isBlank, type Track } from '../../senses/track.ts';
import type { Guard } from '../guard.ts';
import { weighDoubt } from '../intruders/cover.ts';
import type { Mission } from '../mission.ts';
import type { IntruderState } from '../state.ts';
import { runMeters } from './meters.ts';
import { audienceOf, read, stimulusFrom } from './readings.ts';
import { intruderSubject } from './subjects.ts';
import { hasInView, trackOf } from './tracks.ts';
import { showDeedTo } from './witnesses.ts';

/** What the senses found this tick. A track that is not in it was not sensed at all. */
type Found = Map<Track, Feed[]>;

const NOTHING: readonly Feed[] = [];

export function watchIntruders(mission: Mission): void {
  const found: Found = new Map();
  const subjects = new Map<string, Subject>();
  for (const intruder of mission.state.intruders) {
    const subject = intruderSubject(mission, intruder);
    subjects.set(intruder.id, subject);
    for (const guard of audienceOf(mission, subject)) {
      if (guard.isAble) look(guard, intruder, subject, found);
    }
  }
  if (mission.watchful.size === 0) return;

  for (const guard of [...mission.watchful].sort((a, b) => a.serial - b.serial)) {
    const { state } = guard;
    for (const track of state.tracks) follow(guard, track, subjects.get(track.intruder), found);
    state.tracks = state.tracks.filter((track) => !isBlank(track, mission.tick));
    if (state.tracks.length === 0) mission.watchful.delete(guard);
  }
}

function look(guard: Guard, intruder: IntruderState, subject: Subject, found: Found): void {
  for (const fitted of guard.profile.senses) {
    if (!fitted.sense.perceives.includes('intruder')) continue;
    const reading = read(guard, fitted, subject);
    if (!reading || !(reading.verdict.sensed || reading.verdict.fooled)) continue;

    const { verdict, tuning, sense } = reading;
    const track = trackOf(guard, intruder.id);
    const feeds = found.get(track) ?? [];
    found.set(track, feeds);
    if (verdict.sensed) {
      feeds.push({
        name: sense.name,
        band: verdict.band,
        rate: verdict.rate ?? 1,
        tuning,
        reading,
      });
    } else {
      weighDoubt(guard, intruder, track, subject.facts);
      const rate = guard.mission.pack.cover.doubt?.rate ?? 1;
      if (track.doubt) feeds.push({ name: 'doubt', rate, tuning, reading });
    }
    const { partner } = guard;
    if (partner?.isAble) trackOf(partner, intruder.id);
  }
}

function follow(guard: Guard, track: Track, subject: Subject | undefined, found: Found): void {
  const sensed = found.get(track);
  if (!sensed) {
    track.idle = 0;
    track.doubt = undefined;
  }

  let feeds = sensed ?? NOTHING;
  if (subject && track.footstepsUntil > guard.mission.tick) {
    const tuning = guard.profile.tuningFor(guard.facts, subject.facts);
    feeds = [...feeds, { name: 'footsteps', rate: 1, tuning }];
  }
  const partnerTrack = guard.partner?.state.tracks.find((each) => each.intruder === track.intruder);
  const partnerFeeds = (partnerTrack && found.get(partnerTrack)) ?? NOTHING;
  runMeters(guard, track, { subject, feeds, partnerFeeds });

  const view = sensed?.find(({ name }) => name !== 'doubt');
  if (view && subject) keepInView(guard, track, subject, view);
  else if (track.inView) loseSight(guard, track);
}

function keepInView(guard: Guard, track: Track, subject: Subject, { reading }: Feed): void {
  const { mission, state } = guard;
  if (!track.inView) guard.mind.stir('senses');
  guard.mind.stir('view');
  track.inView = true;
  if (!track.announced && reading) mission.mail(guard, stimulusFrom('seen', reading, subject));
  track.announced = true;

  const { interest } = state;
  const { at } = subject;
  const hasMoved = interest?.at.some((value, axis) => value !== at[axis]);
  if (interest?.intruder === track.intruder && hasMoved) guard.setInterest({ ...interest, at });

  const hauling = mission.intruder(track.intruder)?.hauling;
  if (hauling && !track.sawHauling)
    showDeedTo(guard, { deed: hauling.deed, intruder: track.intruder });
  track.sawHauling = hauling !== undefined;
}

function loseSight(guard: Guard, track: Track): void {
  const { intruder } = track;
  const { interest, tracks } = guard.state;
  Object.assign(track, { inView: false, announced: false, sawHauling: false });
  guard.mind.stir('senses');
  guard.mind.stir('view');
  const at = interest?.intruder === intruder ? interest.at : undefined;
  guard.mission.mail(guard, {
    stimulus: 'lost',
    because: `${intruder} left his view`,
    intruder,
    at,
  });

  // Anyone else in view now has a claim on his attention.
  if (!hasInView(guard, interest?.intruder)) for (const other of tracks) other.announced = false;
}
