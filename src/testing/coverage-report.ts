import { indent } from '../scenario/report.ts';
import {
  type ArchetypeCoverage,
  MEASURES,
  type Measure,
  type Tally,
  type Thresholds,
} from './coverage.ts';

const SINGULAR: Record<Measure, string> = {
  states: 'state',
  transitions: 'transition',
  nodes: 'node',
};

/** Rounded down, so that 100% means all. */
function formatTally({ reached, total, percent }: Tally): string {
  return `${reached}/${total} ${`${Math.floor(percent)}%`.padStart(4)}`;
}

function listMissed(row: ArchetypeCoverage, measure: Measure): string[] {
  return row[measure].missed.map(({ name, source }) => {
    const place = source ? `  (${source.file}:${source.line}:${source.column})` : '';
    return `${SINGULAR[measure]} ${name}${place}`;
  });
}

/** A table with a row for each archetype, and then all that was not reached. */
export function describeCoverage(report: readonly ArchetypeCoverage[]): string[] {
  const width = Math.max('archetype'.length, ...report.map(({ archetype }) => archetype.length));
  const line = (first: string, cells: readonly string[]): string =>
    first.padEnd(width) + cells.map((cell) => cell.padStart(15)).join('');
  const table = report.map((row) =>
    line(
      row.archetype,
      MEASURES.map((measure) => formatTally(row[measure])),
    ),
  );
  const lists = report.flatMap((row) => {
    if (row.states.reached === 0) return ['', `No test has a ${row.archetype}.`];
    const missed = MEASURES.flatMap((measure) => listMissed(row, measure));
    return missed.length > 0 ? ['', `Not reached by ${row.archetype}:`, ...indent(missed)] : [];
  });
  return [line('archetype', MEASURES), ...table, ...lists];
}

/** Each measure of an archetype that is under its threshold, with what it missed. */
export function shortfallsOf(
  report: readonly ArchetypeCoverage[],
  thresholds: Thresholds,
): { summary: string; missed: string[] }[] {
  return report.flatMap((row) =>
    MEASURES.filter((measure) => row[measure].percent < (thresholds[measure] ?? 0)).map(
      (measure) => ({
        summary: `${row.archetype} reached ${Math.floor(row[measure].percent)}% of its ${measure}, under the threshold of ${thresholds[measure]}%.`,
        missed: listMissed(row, measure),
      }),
    ),
  );
}
