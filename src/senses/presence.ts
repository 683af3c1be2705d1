import { type Facts, type Match, matches } from '../model/facts.ts';
import { defineSense, type Observer, type Sense, type Subject } from './sense.ts';

function mentions(match: Match, facts: Facts): boolean {
  return match.some((clause) => Object.keys(clause).some((fact) => fact in facts));
}

/** The id of the forbidden ground that holds both the intruder and the guard's post. */
function sharedGround(observer: Observer, subject: Subject, where: Match): string | undefined {
  const { space, post } = observer;
  const forbidden = space
    .areasAt(subject.at)
    .filter(
      ({ facts }) => mentions(where, facts) && matches(where, { ...subject.facts, ...facts }),
    );
  if (forbidden.length === 0) {
    // No area sets the facts, so the level does.
    return matches(where, space.groundFactsAt(post)) ? 'the level' : undefined;
  }
  const posted = space.areasAt(post);
  return forbidden.find((area) => posted.some(({ id }) => id === area.id))?.id;
}

export const presence: Sense = defineSense({
  name: 'presence',
  description:
    'Knows at once of anyone on forbidden ground that also holds his post, ' +
    'whatever the facing, light, height or cover.',
  params: { where: { type: 'match', description: 'The facts that make ground forbidden.' } },
  perceives: ['intruder'],
  reach: ({ where }, { facts }) => (matches(where, facts) ? Number.POSITIVE_INFINITY : 0),

  perceive(observer, subject, { where }) {
    const area = matches(where, subject.facts) && sharedGround(observer, subject, where);
    if (!area) {
      return { sensed: false, why: () => `${subject.name} was not on ground that he holds` };
    }
    return {
      sensed: true,
      figures: { area },
      why: () => `${subject.name} was in ${area}, which he holds`,
    };
  },
});
