import { distance, TOLERANCE } from '../geometry/point.ts';
import { type Facts, matches } from '../model/facts.ts';
import type { Pack } from '../model/pack.ts';
import { metres, percent, rounded } from '../model/wording.ts';
import { defineSense, FOOLED_WHILE, isFooled, type Sense, type Verdict } from './sense.ts';

/** How far a sound carries from where `facts` hold. The modifiers' shares add, and never compound. */
export function carryOf(
  pack: Pack,
  sound: string,
  facts: Facts,
): { radius: number; account: string } {
  const base = pack.sounds[sound]?.radius ?? 0;
  let shares = 0;
  let account = metres(base);
  for (const modifier of pack.modifiers) {
    const share = modifier.carryOf?.[sound] ?? modifier.carry;
    if (share === undefined || !matches(modifier.when, facts)) continue;
    shares += share;
    account += `, ${modifier.name} ${percent(share)}`;
  }
  return { radius: Math.max(0, base * (1 + shares)), account };
}

export const hearing: Sense = defineSense({
  name: 'hearing',
  description: 'Hears all round and at once, out to the radius of the sound.',
  params: {
    keenness: { type: 'number', default: 1, description: 'Multiplies the radius of every sound.' },
    throughWalls: {
      type: 'number',
      default: 1,
      description: 'The share of the radius that is left after each wall, closed door or floor.',
    },
    fooledWhile: FOOLED_WHILE,
  },
  perceives: ['sound'],
  reach: ({ keenness }, { radius = 0 }) => radius * keenness,

  perceive(observer, subject, { keenness, throughWalls, fooledWhile }): Verdict {
    const away = distance(observer.at, subject.at);
    const walls = throughWalls < 1 ? observer.space.soundBarriers(subject.at, observer.at) : 0;
    const radius = (subject.radius ?? 0) * keenness * throughWalls ** walls;
    const figures = { distance: away, radius };
    const inEarshot = radius > 0 && away <= radius + TOLERANCE;

    if (inEarshot && isFooled(observer, subject, fooledWhile)) {
      const why = (): string => `${subject.name} was in earshot, but passed as ${subject.cover}`;
      return { sensed: false, fooled: true, figures, why };
    }
    const why = (): string => {
      let steps = subject.account ?? '';
      if (keenness !== 1) steps += `, hearing ×${rounded(keenness)}`;
      if (walls > 0) steps += `, through ${walls} ${walls === 1 ? 'wall' : 'walls'}`;
      const account = steps.includes(',') ? ` (${steps})` : '';
      return `${subject.name} was ${metres(away)} away; it carries ${metres(radius)}${account}`;
    };
    return { sensed: inEarshot, figures, why };
  },
});
