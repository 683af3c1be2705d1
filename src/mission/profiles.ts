import { type Archetype, withTrait } from '../model/archetype.ts';
import type { PlacedGuard } from '../model/level.ts';
import type { Pack } from '../model/pack.ts';
import { type FittedSense, Profile } from '../senses/profile.ts';
import type { Subject } from '../senses/sense.ts';
import type { Lexicon } from './lexicon.ts';

/** The kinds of guard that a world has met, each made ready once. */
export class Profiles {
  private readonly pack: Pack;
  private readonly lexicon: Lexicon;
  private readonly byKind = new Map<string, Profile>();
  private readonly distinctSenses = new Map<string, FittedSense>();

  constructor(pack: Pack, lexicon: Lexicon) {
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
    for (const { sense, widest } of this.distinctSenses.values()) {
      if (senseName ? sense.name !== senseName : !sense.perceives.includes(subject.kind)) continue;
      reach = Math.max(reach, sense.reach(widest, subject));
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
      this.distinctSenses.set(fitted.sense.name + JSON.stringify(fitted.widest), fitted);
    }
    return profile;
  }
}
