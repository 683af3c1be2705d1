import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const { exports: entries } = JSON.parse(readFileSync('package.json', 'utf8'));
const sections = readFileSync('docs/api.md', 'utf8').split(/^## /m);
const modules = Object.keys(entries).filter((entry) => entries[entry].default);

it.each(modules)('%s exports what the manual lists, and no more', async (entry) => {
  const name = `pengawal${entry.slice(1)}`;
  const section = sections.find((text) => text.startsWith(`\`${name.replace('/core', '')}\``));
  const listed = [...section.matchAll(/^\| (`.+?) +\|/gm)].flatMap(([, cell]) =>
    cell.match(/\w+/g),
  );

  expect(Object.keys(await import(name)).sort()).toEqual(listed.sort());
});
