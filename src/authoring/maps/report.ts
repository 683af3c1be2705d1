import type { Source } from '../../model/basics.ts';
import { toSource } from '../text/position.ts';
import type { Remark } from './drawing.ts';

/** One line of a report. Things that met the same fate share it, and it points at the first. */
export interface ReportEntry extends Source {
  what: string;
  /** What it became, or why it was left out. */
  note: string;
  count: number;
}

/** Every tile and object of a map is in one list or the other. */
export interface ImportReport {
  used: ReportEntry[];
  leftOut: ReportEntry[];
}

export class Remarks {
  readonly #entries = new Map<string, ReportEntry>();

  add({ what, note, source }: Remark, count = 1): void {
    const key = `${what}\n${note}`;
    const entry = this.#entries.get(key) ?? { what, note, count: 0, ...toSource(source) };
    entry.count += count;
    this.#entries.set(key, entry);
  }

  get entries(): ReportEntry[] {
    return [...this.#entries.values()];
  }
}

export function formatEntries(title: string, entries: readonly ReportEntry[]): string {
  if (entries.length === 0) return `${title}: nothing`;
  const lines = entries.map(({ file, line, column, what, count, note }) => {
    return `  ${what}${count > 1 ? ` ×${count}` : ''}: ${note}  (${file}:${line}:${column})`;
  });
  return [`${title}:`, ...lines].join('\n');
}
