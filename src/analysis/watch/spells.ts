import type { Spell } from './quiet-run.ts';

/** The same ticks as spells that are in order and apart. */
export function merged(spells: readonly Spell[]): Spell[] {
  const result: Spell[] = [];
  for (const { from, to } of spells.toSorted((a, b) => a.from - b.from)) {
    const last = result.at(-1);
    if (last && from <= last.to) last.to = Math.max(last.to, to);
    else result.push({ from, to });
  }
  return result;
}

/** The ticks from 0 to `until` that are in none of the spells. */
export function gapsBetween(spells: readonly Spell[], until: number): Spell[] {
  const gaps: Spell[] = [];
  let from = 0;
  for (const spell of merged(spells)) {
    if (spell.from >= until) break;
    if (spell.from > from) gaps.push({ from, to: spell.from });
    from = Math.max(from, spell.to);
  }
  if (from < until) gaps.push({ from, to: until });
  return gaps;
}

/** Of spells that are in order and apart, the index of the first that is not over by a tick. */
export function indexAt(spells: readonly Spell[], tick: number): number {
  let [low, high] = [0, spells.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spells[middle] as Spell).to <= tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function spellAt<Some extends Spell>(
  spells: readonly Some[],
  tick: number,
): Some | undefined {
  const spell = spells[indexAt(spells, tick)];
  return spell && spell.from <= tick ? spell : undefined;
}
