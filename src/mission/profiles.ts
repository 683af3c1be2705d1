import { type Archetype, withTrait } from '../model/archetype.ts';
import type { Source } from '../model/basics.ts';
import type { Failure } from '../model/events.ts';
import type { PlacedGuard } from '../model/level.ts';
import type { Pack } from '../model/pack.ts';
import { type FittedSense, Profile } from '../senses/profile.ts';
import type { Subject } from '../senses/sense.ts';
import type { Lexicon } from './lexicon.ts';

type Report = (error: unknown, failure: Failure) => void;

/** The kinds of guard that a world has met, each made ready once. */
export class Profiles {
  private readonly pack: Pack;
  private readonly lexicon: Lexicon;
  private readonly report: Report;
  private readonly byKind = new Map<string, Profile>();
  private readonly distinctSenses = new Map<string, FittedSense & { source?: Source }>();

  constructor(pack: Pack, lexicon: Lexicon, report: Report) {
    this.report = report;
    this.pack = pack;
    this.lexicon = lexicon;
  }

  of(placed: PlacedGuard): Profile {
    const key = `${placed.archetype} ${placed.traits} ${Object.entries(placed.numbers)}`;
    const profile = this.byKind.get(key) ?? this.build(placed);
    this.byKind.set(key, profile);
    return profile;
  }

  /** No guard further than this from a subject can sense it. */
  reachTo(subject: Subject, senseName?: string): number {
    let reach = 0;
    for (const { sense, widest, source } of this.distinctSenses.values()) {
      if (senseName ? sense.name !== senseName : !sense.perceives.includes(subject.kind)) continue;
      try {
        reach = Math.max(reach, sense.reach(widest, subject));
      } catch (error) {
        this.report(error, { node: `The reach of ${sense.name}`, source });
      }
    }
    return reach;
  }

  private build({ archetype: id, traits, numbers }: PlacedGuard): Profile {
    let archetype = this.pack.archetypes[id] as Archetype;
    for (const name of traits) {
      const trait = this.pack.traits[name];
      if (trait) archetype = withTrait(archetype, trait);
    }
    archetype = { ...archetype, numbers: { ...archetype.numbers, ...numbers } };
    const profile = new Profile(archetype, this.pack.modifiers, (name) =>
      this.lexicon.get('sense', name),
    );
    for (const fitted of profile.senses) {
      const key = fitted.sense.name + JSON.stringify(fitted.widest);
      this.distinctSenses.set(key, { ...fitted, source: archetype.source });
    }
    return profile;
  }
}
