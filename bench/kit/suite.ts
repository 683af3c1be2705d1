import type { Level, Pack } from 'pengawal';

/** One line of a table. */
export interface Row {
  measure: string;
  result: string;
  target?: string;
  met?: boolean;
}

/** The shipped data, compiled, and a grid map with its trips if `--map` named one. */
export interface Fixtures {
  packs: Record<string, Pack>;
  levels: { pack: string; level: Level }[];
  map?: { name: string; cells: string; trips: string };
}

/** What a `*.bench.ts` file exports by default. */
export interface Suite {
  title: string;
  /** What it lacked, if it returns no rows. */
  needs?: string;
  run(fixtures: Fixtures): Row[] | Promise<Row[]>;
}

export function packOf({ packs }: Fixtures, id: string): Pack {
  const pack = packs[id];
  if (!pack) throw new Error(`The pack "${id}" is not among the shipped ones.`);
  return pack;
}

export function figure(value: number): string {
  return value.toLocaleString('en-GB', { maximumSignificantDigits: value < 100 ? 2 : 3 });
}

export function duration(milliseconds: number): string {
  if (milliseconds >= 1000) return `${figure(milliseconds / 1000)} s`;
  return milliseconds >= 1 ? `${figure(milliseconds)} ms` : `${figure(milliseconds * 1000)} µs`;
}

/** A cost at a usual size and at ten times that size, which shows what outgrows its work. */
export function scaling(measure: string, usual: number, tenfold: number): Row {
  const result = `${duration(usual)}, then ${duration(tenfold)} (×${figure(tenfold / usual)})`;
  return { measure, result };
}
