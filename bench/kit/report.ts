import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Table } from './runners.ts';

const PAGE = fileURLToPath(new URL('../../docs/performance.md', import.meta.url));
const END_OF_FIGURES = '<!-- end of figures -->';

export function markdownOf({ title, rows }: Table, engine: string): string {
  const hasTargets = rows.some((row) => row.target);
  const header = ['Measure', 'Result', ...(hasTargets ? ['Target'] : [])];
  const cells = rows.map(({ measure, result, target, met }) => {
    const verdict = target ? `${target}: ${met ? 'met' : '**missed**'}` : '';
    return [measure, result, ...(hasTargets ? [verdict] : [])];
  });
  const lines = [header, header.map(() => '---'), ...cells].map((row) => `| ${row.join(' | ')} |`);
  const machine = `${engine} on ${cpus()[0]?.model.trim()}, ${cpus().length} cores.`;
  return [`### ${title}`, '', machine, '', ...lines, ''].join('\n');
}

/** Replaces one table of the performance page, or adds it after the others. */
export function writeToPage(key: string, markdown: string): void {
  const page = readFileSync(PAGE, 'utf8');
  const [open, close] = [`<!-- ${key} -->\n`, `<!-- /${key} -->\n\n`];
  const isNew = !page.includes(open);
  const start = page.indexOf(isNew ? END_OF_FIGURES : open);
  const end = isNew ? start : page.indexOf(close) + close.length;
  writeFileSync(`${PAGE}.new`, page.slice(0, start) + open + markdown + close + page.slice(end));
  renameSync(`${PAGE}.new`, PAGE);
}
