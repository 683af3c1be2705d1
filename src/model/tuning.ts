import type { Modifier } from './archetype.ts';
import { type Amount, type Arguments, isReference } from './basics.ts';
import { percent, rounded, signed } from './wording.ts';

/** An archetype's numbers under one set of modifiers. */
export class Tuning {
  readonly numbers: Record<string, number> = {};
  private readonly base: Record<string, number>;
  private readonly modifiers: readonly Modifier[];
  private readonly resolved = new Map<Arguments, Arguments>();

  constructor(base: Record<string, number>, modifiers: readonly Modifier[]) {
    this.base = base;
    this.modifiers = modifiers;
    for (const [name, value] of Object.entries(base)) {
      this.numbers[name] = modified(name, value, modifiers);
    }
  }

  amount(amount: Amount): number {
    return isReference(amount) ? (this.numbers[amount.$] ?? 0) : amount;
  }

  /** Arguments with each `$name` replaced by its number. */
  resolve(args: Arguments): Arguments {
    let values = this.resolved.get(args);
    if (!values) {
      values = this.substitute(args) as Arguments;
      this.resolved.set(args, values);
    }
    return values;
  }

  private substitute(value: unknown): unknown {
    if (isReference(value)) return this.amount(value);
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => this.substitute(item));
    return Object.fromEntries(
      Object.entries(value).map(([key, field]) => [key, this.substitute(field)]),
    );
  }

  /** How a number came about, such as ` (16 m, darkness −40%)`. Empty if nothing changed it. */
  account(amount: unknown, unit: string): string {
    if (!isReference(amount)) return '';
    const steps = this.modifiers.flatMap((modifier) => stepsOf(modifier, amount.$, unit));
    if (steps.length === 0) return '';
    return ` (${rounded(this.base[amount.$] ?? 0)}${unit}, ${steps.join(', ')})`;
  }
}

function modified(name: string, base: number, modifiers: readonly Modifier[]): number {
  let value = base;
  let share = 0;
  let addition = 0;
  for (const modifier of modifiers) {
    value = modifier.set[name] ?? value;
    share += modifier.share[name] ?? 0;
    addition += modifier.add[name] ?? 0;
  }
  const result = value * (1 + share) + addition;
  return base < 0 ? result : Math.max(0, result);
}

function stepsOf(modifier: Modifier, name: string, unit: string): string[] {
  const { set, share, add } = modifier;
  const steps: string[] = [];
  if (set[name] !== undefined) steps.push(`sets ${rounded(set[name])}${unit}`);
  if (share[name] !== undefined) steps.push(percent(share[name]));
  if (add[name] !== undefined) steps.push(`${signed(add[name])}${unit}`);
  return steps.map((step) => `${modifier.name} ${step}`);
}

/** The most that each number could be, whichever modifiers apply. */
export function ceilingOf(base: Record<string, number>, modifiers: readonly Modifier[]): Tuning {
  const highest: Record<string, number> = {};
  for (const [name, value] of Object.entries(base)) {
    const start = Math.max(value, ...modifiers.map(({ set }) => set[name] ?? value));
    const raising = modifiers.map((modifier) => ({
      ...modifier,
      set: {},
      share: { [name]: Math.max(0, modifier.share[name] ?? 0) },
      add: { [name]: Math.max(0, modifier.add[name] ?? 0) },
    }));
    highest[name] = modified(name, start, raising);
  }
  return new Tuning(highest, []);
}
