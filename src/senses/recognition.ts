import { distance, TOLERANCE } from '../geometry/point.ts';
import { metres, rounded } from '../model/wording.ts';
import { defineSense, type Sense, type Verdict } from './sense.ts';

export const recognition: Sense = defineSense({
  name: 'recognition',
  description:
    'Knows a face nearby, whatever the facing, light, gait or cover. ' +
    "Meters fill in proportion to the intruder's notoriety.",
  params: {
    range: { type: 'number', description: 'How far off he knows a face, in metres.' },
    notoriety: {
      type: 'number',
      default: 1,
      description: 'From 0 to 1, in zones where the game has set none.',
    },
  },
  perceives: ['intruder', 'thing'],
  reach: ({ range }) => range,

  perceive(observer, subject, settings) {
    const { name } = subject;
    const { range } = settings;
    const away = distance(observer.at, subject.at);
    const notoriety = subject.notoriety ?? settings.notoriety;
    const figures = { distance: away, range, notoriety };
    const unknown = (why: Verdict['why']): Verdict => ({ sensed: false, figures, why });
    const howFar: Verdict['why'] = (account) =>
      `${name} was ${metres(away)} away; range is ${metres(range)}${account('range', ' m')}`;

    if (away > range + TOLERANCE) return unknown(howFar);
    if (subject.hidden) return unknown(() => `${name} was hidden`);
    const blocker = observer.space.sightBlocker(observer.at, subject.at);
    if (blocker) return unknown(() => `${name} was behind ${blocker}`);
    if (subject.kind === 'thing') return { sensed: true, figures, why: howFar };
    if (notoriety === 0) return unknown(() => `nobody here knows the face of ${name}`);
    return {
      sensed: true,
      rate: notoriety,
      figures,
      why: (account) => `${howFar(account)}; notoriety is ${rounded(notoriety)}`,
    };
  },
});
