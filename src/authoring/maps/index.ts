export { type ImportedMap, importMap } from './import-map.ts';
export type { Mapping } from './mapping.ts';
export type { ImportReport, ReportEntry } from './report.ts';
