import type { Meter } from '../../model/archetype.ts';
import { matches } from '../../model/facts.ts';
import type { Stimulus } from '../../model/stimulus.ts';
import { toTicks } from '../../model/time.ts';
import { rounded } from '../../model/wording.ts';
import { drain, type Feed, type Filling, fastestFilling, fill } from '../../senses/gauge.ts';
import type { Subject } from '../../senses/sense.ts';
import type { Track } from '../../senses/track.ts';
import type { Guard } from '../guard.ts';
import { stimulusFrom } from './readings.ts';

/** What one guard is getting of one intruder this tick. */
export interface Contact {
  subject?: Subject;
  feeds: readonly Feed[];
  partnerFeeds: readonly Feed[];
}

export function runMeters(guard: Guard, track: Track, contact: Contact): void {
  const { meters } = guard.archetype;
  for (const name in meters) runMeter(guard, track, name, meters[name] as Meter, contact);
  if (track.gauges.some(({ level, meter }) => level === 0 || !(meter in meters))) {
    track.gauges = track.gauges.filter(({ level, meter }) => level > 0 && meter in meters);
  }
}

function runMeter(guard: Guard, track: Track, name: string, meter: Meter, contact: Contact): void {
  const { tick } = guard.mission;
  const { subject, feeds, partnerFeeds } = contact;
  let gauge = track.gauges.find((each) => each.meter === name);
  const filling = fastestFilling(meter, meter.shared ? [...feeds, ...partnerFeeds] : feeds);
  if (!gauge && !filling) return;
  if (!matches(meter.while, guard.facts)) {
    if (gauge) gauge.level = 0;
    return;
  }
  if (!gauge) {
    gauge = { meter: name, level: 0, pace: 0, fedAt: tick, sent: false };
    track.gauges.push(gauge);
  }
  // A meter that waits for a place goes off once a visit, however often he slips out of sight there.
  const isInPlace = subject !== undefined && matches(meter.sendsWhen, subject.facts);
  if (!filling || !subject) {
    if (tick - gauge.fedAt <= toTicks(guard.tuning.amount(meter.holds))) return;
    drain(gauge);
    if (!meter.sendsWhen || !isInPlace) gauge.sent = false;
    return;
  }

  fill(gauge, filling.seconds, tick);
  if (!isInPlace) gauge.sent = false;
  if (!isInPlace || gauge.level < 1 || gauge.sent) return;
  if (filling.feed.name === 'doubt') track.unmasked = true;
  // It waits for a state that listens, or he would wake from a doze blind to what is before him.
  if (!guard.mind.chart.heeds(meter.sends)) return;

  gauge.sent = true;
  const shared = !feeds.includes(filling.feed);
  const full = fullMeter(meter.sends, name, filling, subject, track);
  guard.mission.mail(guard, shared ? { ...full, guard: guard.partnerId } : full);
}

function fullMeter(
  event: string,
  meter: string,
  { feed, amount, seconds }: Filling,
  subject: Subject,
  track: Track,
): Stimulus {
  const { at, intruder, name } = subject;
  const sensed: Stimulus = feed.reading
    ? stimulusFrom(event, feed.reading, subject)
    : {
        stimulus: event,
        because: `${name} kept moving in earshot`,
        sense: 'hearing',
        at,
        intruder,
      };
  const odd = feed.name === 'doubt' && track.doubt ? `, until he ${track.doubt}` : '';
  const took = `${rounded(seconds)} s${feed.tuning.account(amount, ' s')}`;
  return {
    ...sensed,
    kind: 'intruder',
    origin: intruder,
    because: `${sensed.because}${odd}${seconds > 0 ? `; ${meter} filled in ${took}` : ''}`,
    figures: { ...sensed.figures, meter, seconds: rounded(seconds) },
  };
}
