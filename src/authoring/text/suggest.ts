import { distance } from 'fastest-levenshtein';

const MOST_LISTED = 12;
const MOST_COMPARED = 2000;
const LONGEST_NAME = 80;

function fold(name: string): string {
  return name
    .slice(0, LONGEST_NAME)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[-_\s]/g, '');
}

function isShuffle(a: string, b: string): boolean {
  return a.length === b.length && [...a].sort().join() === [...b].sort().join();
}

/** The known name that a slip of the keyboard could have turned into this one. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  const typed = fold(name);
  let best: string | undefined;
  let least = Math.max(1, Math.floor(typed.length / 3)) + 1;
  for (const candidate of [...known].slice(0, MOST_COMPARED)) {
    const meant = fold(candidate);
    const edits = distance(typed, meant);
    // Two letters swapped are one slip, though two edits.
    const slips = edits === 2 && isShuffle(typed, meant) ? 1 : edits;
    if (slips < least && slips < Math.max(typed.length, 1)) [best, least] = [candidate, slips];
  }
  return best;
}

export function quote(name: unknown): string {
  // What cannot be seen is spelt out, or a name would seem to be its own misspelling.
  const text = String(name).replace(
    /\p{Cf}/gu,
    (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`,
  );
  return `"${text.length > LONGEST_NAME ? `${text.slice(0, LONGEST_NAME)}…` : text}"`;
}

/** Such as `a, b or c`. */
export function either(words: readonly string[]): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`;
}

/** The likely fix for a name that is not known. */
export function suggest(name: string, known: Iterable<string>): string | undefined {
  const names = [...new Set(known)];
  const meant = nearest(name, names);
  if (meant !== undefined) return `Did you mean ${quote(meant)}?`;
  if (names.length === 0) return undefined;
  if (names.length <= MOST_LISTED) return `It can be ${either(names)}.`;
  const typed = fold(name);
  const ranked = names
    .slice(0, MOST_COMPARED)
    .map((one) => ({ one, gap: distance(typed, fold(one)) / Math.max(typed.length, one.length) }))
    .sort((a, b) => a.gap - b.gap);
  return `Of the ${names.length} choices, the nearest are ${ranked
    .slice(0, 4)
    .map(({ one }) => one)
    .join(', ')}.`;
}
