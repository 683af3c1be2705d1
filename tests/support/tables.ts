import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';

/** Rows of cells, the headings first. */
export type Table = (string | number)[][];

const MARKED = /(<!-- table: ([\w-]+) -->\n)[\s\S]*?(<!-- end -->)/g;

function markdownOf([headings = [], ...rows]: Table) {
  const lines = [headings, headings.map(() => '---'), ...rows];
  return lines.map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}

/** Holds the marked tables of a page in docs/ to these. `vitest run -u` rewrites them. */
export async function expectTables(page: string, tables: Record<string, Table>) {
  const path = fileURLToPath(new URL(`../../docs/${page}`, import.meta.url));
  const text = readFileSync(path, 'utf8');
  const marked = [...text.matchAll(MARKED)].map(([, , name]) => name);
  expect(marked.sort()).toEqual(Object.keys(tables).sort());

  const current = text.replace(
    MARKED,
    (_, open, name, close) => open + markdownOf(tables[name] ?? []) + close,
  );
  await expect(current).toMatchFileSnapshot(path);
}
