import fc from 'fast-check';

const ODD_VALUES = [
  null,
  true,
  false,
  0,
  -1,
  1e308,
  0.5,
  '',
  '*',
  'hero',
  'gate-1',
  '__proto__',
  [],
  [[]],
  [1e9, -1e9],
  [0, 0, 9],
  {},
  { min: 1 },
];
const ODD_TEXT = [
  '{',
  '}',
  '[',
  ']',
  ':',
  '- ',
  '#',
  '"',
  '\n',
  '\t',
  '&a ',
  '*a',
  '.nan',
  '\0',
  '---',
];

const at = (items, position) => items[Math.floor(position * items.length)];
const position = fc.noBias(fc.nat(9999)).map((count) => count / 10_000);

/** Text with pieces cut out, repeated or put in. */
export function mutatedText(text) {
  const edit = fc.tuple(position, fc.nat(30), fc.constantFrom('cut', 'repeat', 'end', ...ODD_TEXT));
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) =>
    edits.reduce((sofar, [where, length, how]) => {
      const index = Math.floor(where * sofar.length);
      const [head, tail] = [sofar.slice(0, index), sofar.slice(index)];
      if (how === 'cut') return head + tail.slice(length);
      if (how === 'end') return head;
      return head + (how === 'repeat' ? tail.slice(0, length) : how) + tail;
    }, text),
  );
}

function slotsOf(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]);
}

/** Data with values dropped, replaced, or copied from elsewhere in it. */
export function mutatedData(data) {
  const edit = fc.tuple(position, position, fc.constantFrom('drop', 'odd', 'swap', 'graft'));
  return fc.array(edit, { minLength: 1, maxLength: 2 }).map((edits) => {
    const copy = structuredClone(data);
    for (const [where, from, how] of edits) {
      const slots = slotsOf(copy);
      const [[holder, key], [donor, donorKey]] = [at(slots, where), at(slots, from)];
      if (how === 'odd') holder[key] = structuredClone(at(ODD_VALUES, from));
      else if (how === 'drop' && Array.isArray(holder)) holder.splice(Number(key), 1);
      else if (how === 'drop') delete holder[key];
      else
        holder[how === 'graft' && !Array.isArray(holder) ? donorKey : key] = structuredClone(
          donor[donorKey],
        );
    }
    return copy;
  });
}

/** Set FUZZ_SEED and FUZZ_RUNS for a longer hunt. */
export const RUNS = {
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 80),
};

/** The text once for each word that is not a key, with a name in that word's place. */
export function withEachWordAs(name: string, text: string): string[] {
  return [...text.matchAll(/(?<![\w$-])[a-z][\w-]*(?![\w-]|"?:)/gi)].map(
    ({ 0: word, index }) => text.slice(0, index) + name + text.slice(index + word.length),
  );
}
