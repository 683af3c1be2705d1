import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';

/** Rows of cells, the headings first. */
export type Table = (string | number)[][];

const MARKED = /(<!-- table: ([\w-]+) -->\n)[\s\S]*?(<!-- end -->)/g;

/** Laid out as the formatter would leave it. */
function markdownOf(table: Table) {
  const [headings = [], ...rows] = table.map((cells) => cells.map(String));
  const widths = headings.map((_, column) =>
    Math.max(3, ...table.map((cells) => String(cells[column]).length)),
  );
  const rule = widths.map((width) => '-'.repeat(width));
  return [headings, rule, ...rows]
    .map((cells) => cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)))
    .map((cells) => `| ${cells.join(' | ')} |\n`)
    .join('');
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
