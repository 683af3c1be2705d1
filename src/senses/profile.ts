import type { Archetype, Modifier } from '../model/archetype.ts';
import type { Arguments } from '../model/basics.ts';
import { type Facts, matches } from '../model/facts.ts';
import { ceilingOf, Tuning } from '../model/tuning.ts';
import type { Explanation } from '../model/views.ts';
import { rounded } from '../model/wording.ts';
import type { Observer, Sense, Subject, Verdict } from './sense.ts';

export interface FittedSense {
  sense: Sense;
  args: Arguments;
  /** With each number at the most that it could be. */
  widest: Arguments;
  /** The most that its arc could be. */
  arc: number;
}

/** One sense's verdict on one subject, with the numbers that it used. */
export interface Reading extends Pick<FittedSense, 'sense' | 'args'> {
  verdict: Verdict;
  tuning: Tuning;
}

/** An archetype made ready for one world. Guards with the same traits and numbers share one. */
export class Profile {
  readonly archetype: Archetype;
  readonly senses: FittedSense[];
  private readonly modifiers: Modifier[];
  private readonly byFacts = new Map<Facts, Map<Facts, Tuning>>();
  private readonly byModifiers = new Map<string, Tuning>();

  constructor(archetype: Archetype, shared: Modifier[], senseNamed: (name: string) => Sense) {
    this.archetype = archetype;
    this.modifiers = [...shared, ...archetype.modifiers];
    const ceiling = ceilingOf(archetype.numbers, this.modifiers);
    this.senses = Object.entries(archetype.senses).map(([name, given]) => {
      const sense = senseNamed(name);
      // A trait that adds a sense holds only the arguments that were written.
      const defaults = Object.entries(sense.params).map(([key, param]) => [key, param.default]);
      const args = { ...Object.fromEntries(defaults), ...given };
      const widest = ceiling.resolve(args);
      return { sense, args, widest, arc: sense.arc?.(widest) ?? 360 };
    });
  }

  /** His numbers, given the facts about him and those of the place in question. */
  tuningFor(guardFacts: Facts, placeFacts: Facts): Tuning {
    let byPlace = this.byFacts.get(guardFacts);
    if (!byPlace) {
      byPlace = new Map();
      this.byFacts.set(guardFacts, byPlace);
    }
    let tuning = byPlace.get(placeFacts);
    if (!tuning) {
      const applies = this.modifiers.map(
        ({ when, whenGuard }) => matches(when, placeFacts) && matches(whenGuard, guardFacts),
      );
      const inForce = this.modifiers.filter((_, index) => applies[index]);
      tuning = this.byModifiers.get(applies.join()) ?? new Tuning(this.archetype.numbers, inForce);
      this.byModifiers.set(applies.join(), tuning);
      byPlace.set(placeFacts, tuning);
    }
    return tuning;
  }

  senseNamed(name: string): FittedSense | undefined {
    return this.senses.find(({ sense }) => sense.name === name);
  }

  read(fitted: FittedSense, observer: Observer, subject: Subject): Reading {
    const { sense, args } = fitted;
    const tuning = this.tuningFor(observer.facts, subject.facts);
    const verdict = sense.perceive(observer, subject, tuning.resolve(args));
    return { sense, args, verdict, tuning };
  }
}

export function explanationOf({ sense, args, verdict, tuning }: Reading): Explanation {
  const figures: Explanation['figures'] = {};
  for (const [name, value] of Object.entries(verdict.figures ?? {})) {
    figures[name] = typeof value === 'number' ? rounded(value) : value;
  }
  return {
    sense: sense.name,
    sensed: verdict.sensed,
    ...(verdict.band && { band: verdict.band }),
    because: verdict.why((parameter, unit) => tuning.account(args[parameter], unit)),
    figures,
  };
}
