import type { AnalyseOptions, Analysis, Progress } from '../../../src/analysis/index.ts';

export interface Job {
  /** Its pack has no vocabulary, as functions cannot be posted. */
  options: AnalyseOptions;
  /** The addresses of the modules that hold that vocabulary, eldest first. */
  modules: readonly string[];
}

export type Reply = { progress: Progress } | { analysis: Analysis } | { fault: string };
