import { expect } from 'vitest';
import { type GuardMatchers, matchers } from './matchers.ts';

export { type Bench, type BenchOptions, benchOf, type Where } from './bench.ts';
export {
  type ArchetypeCoverage,
  type Coverage,
  type CoverageOptions,
  createCoverage,
  type Thresholds,
} from './coverage.ts';
export { type Graph, type GraphState, graphOf, type Step } from './graph.ts';
export type { GuardMatchers, Timing } from './matchers.ts';
export { testScenarios } from './suite.ts';

declare module 'vitest' {
  // biome-ignore lint/suspicious/noExplicitAny: the parameter must repeat vitest's own declaration
  interface Matchers<T = any> extends GuardMatchers<T> {}
}

expect.extend(matchers);
