import { distance, TOLERANCE } from '../geometry/point.ts';
import { metres, rounded } from '../model/wording.ts';
import { defineSense, type Sense, type Verdict } from './sense.ts';

export const absence: Sense = defineSense({
  name: 'absence',
  description: 'Sends `missing` when his partner is gone, or a post that he checks on is empty.',
  params: {
    within: {
      type: 'number',
      default: 4,
      description: 'How near he must come to a post to find it empty, in metres.',
    },
    partnerAfter: {
      type: 'number',
      default: 10,
      description: 'Seconds until he misses his partner, wherever he is.',
    },
  },
  perceives: ['thing'],
  reach: () => 0,

  perceive(observer, { name, at, age = 0, ofPartner }, { within, partnerAfter }): Verdict {
    if (ofPartner) {
      return {
        sensed: age >= partnerAfter - TOLERANCE,
        figures: { seconds: age },
        why: () => `his partner ${name} had been gone for ${rounded(age)} s`,
      };
    }
    const away = distance(observer.at, at);
    return {
      sensed: away <= within + TOLERANCE && !observer.space.sightBlocker(observer.at, at),
      figures: { distance: away },
      why: () => `the post of ${name}, ${metres(away)} away, was empty`,
    };
  },
});
