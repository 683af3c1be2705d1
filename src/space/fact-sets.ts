import type { Facts, FactValue } from '../model/facts.ts';
import { remember } from './remember.ts';

/** Hands out one object for each set of values, so that callers can cache by identity. */
export class FactSets {
  private readonly known = new Map<string, Facts>();
  private readonly variants = new WeakMap<Facts, Map<string, Map<FactValue, Facts>>>();

  of(facts: Facts): Facts {
    const entries = Object.entries(facts).sort(([a], [b]) => (a < b ? -1 : 1));
    return remember(this.known, JSON.stringify(entries), () => Object.fromEntries(entries));
  }

  with(facts: Facts, name: string, value: FactValue): Facts {
    const known = this.variants.get(facts)?.get(name)?.get(value);
    return known ?? this.addVariant(facts, name, value);
  }

  private addVariant(facts: Facts, name: string, value: FactValue): Facts {
    const variant = this.of({ ...facts, [name]: value });
    const byName = remember(this.variants, facts, () => new Map());
    remember(byName, name, () => new Map()).set(value, variant);
    return variant;
  }
}
