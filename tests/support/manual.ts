import { readdirSync, readFileSync } from 'node:fs';

export const PAGES = [
  'README.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

/** The fenced blocks of a page. `path` is the file that its title names. */
export function blocksOf(page: string) {
  const fences = readFileSync(page, 'utf8').matchAll(
    /^```(\w+)(?: title="(.+)")?\n([\s\S]*?)^```$/gm,
  );
  return [...fences].map(([, language, path, code]) => ({ language, path, code }));
}
