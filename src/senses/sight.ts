import { distance, TOLERANCE } from '../geometry/point.ts';
import { type Facts, matches } from '../model/facts.ts';
import type { ValuesOf } from '../model/vocabulary.ts';
import { metres, rounded } from '../model/wording.ts';
import { angleTo, defineSense, FOOLED_WHILE, isFooled, type Sense, type Verdict } from './sense.ts';

const params = {
  arc: { type: 'number', description: 'The whole angle of the cone, in degrees.' },
  range: { type: 'number', description: 'How far he sees, in metres along the ground.' },
  bands: { type: 'bands', optional: true, description: 'Rings of the cone, nearest first.' },
  blindAbove: {
    type: 'number',
    optional: true,
    description: 'He misses whatever is this many metres or more above his feet.',
  },
  fooledWhile: FOOLED_WHILE,
} as const;

export type SightSettings = ValuesOf<typeof params>;

export interface SightLimits {
  arc: number;
  range: number;
  blindAbove: number;
  /** They cover the range without gaps. Each holds its far edge. */
  bands: { name?: string; from: number; to: number; misses: boolean }[];
}

/** The cone's shape for something where `facts` hold. It decides both detection and outlines. */
export function sightLimits(settings: SightSettings, facts: Facts): SightLimits {
  const { arc, range, blindAbove = Number.POSITIVE_INFINITY } = settings;
  const bands: SightLimits['bands'] = [];
  let from = 0;
  for (const { name, upTo, share = 1, misses } of settings.bands ?? []) {
    const to = Math.min(range, Math.max(from, upTo ?? share * range));
    bands.push({ name, from, to, misses: misses !== undefined && matches(misses, facts) });
    from = to;
  }
  if (from < range || bands.length === 0) bands.push({ from, to: range, misses: false });
  return { arc: Math.min(arc, 360), range, blindAbove, bands };
}

export const sight: Sense = defineSense({
  name: 'sight',
  description: 'A forward cone that walls, closed doors and floors cut short.',
  params,
  perceives: ['intruder', 'thing'],
  reach: ({ range }) => range,
  arc: ({ arc }) => arc,

  perceive(observer, subject, settings) {
    const { name } = subject;
    const { arc, range, blindAbove, bands } = sightLimits(settings, subject.facts);
    const away = distance(observer.at, subject.at);
    const angle = angleTo(observer, subject.at);
    const above = subject.at[2] - observer.at[2];
    const figures = { distance: away, range, angle, arc };
    const unseen = (why: Verdict['why']): Verdict => ({ sensed: false, figures, why });
    const howFar: Verdict['why'] = (account) =>
      `${name} was ${metres(away)} away; range is ${metres(range)}${account('range', ' m')}`;

    const band = bands.find(({ to }) => away <= to + TOLERANCE);
    if (!band) return unseen(howFar);
    if (angle > arc / 2 + TOLERANCE) {
      return unseen(
        (account) =>
          `${name} was ${rounded(angle)}° off his facing; his arc of ` +
          `${rounded(arc)}°${account('arc', '°')} reaches ${rounded(arc / 2)}° each way`,
      );
    }
    if (above >= blindAbove - TOLERANCE) {
      return unseen(
        () => `${name} was ${metres(above)} above him; he misses from ${metres(blindAbove)} up`,
      );
    }
    if (subject.hidden) return unseen(() => `${name} was hidden`);
    if (band.misses) {
      const rule = settings.bands?.find((each) => each.name === band.name)?.misses;
      const clause = rule?.find((each) => matches([each], subject.facts)) ?? {};
      const facts = Object.keys(clause).map((fact) => `${fact} is ${subject.facts[fact]}`);
      return unseen(
        () =>
          `${name} was ${metres(away)} away, in the ${band.name} band, ` +
          `which misses when ${facts.join(' and ')}`,
      );
    }
    const blocker = observer.space.sightBlocker(observer.at, subject.at);
    if (blocker) return unseen(() => `${name} was behind ${blocker}`);
    if (isFooled(observer, subject, settings.fooledWhile)) {
      return {
        ...unseen(() => `${name} was in view, but passed as ${subject.cover}`),
        fooled: true,
      };
    }
    return {
      sensed: true,
      band: band.name,
      figures,
      why: (account) => howFar(account) + (band.name ? `; ${band.name} band` : ''),
    };
  },
});
