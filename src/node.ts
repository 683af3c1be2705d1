export * from './authoring/maps/index.ts';
export { type CheckOptions, type CheckResult, check } from './authoring/node/check.ts';
export { loadLevel, loadPack } from './authoring/node/load.ts';
export { type LoadedScenario, loadScenario, loadScenarios } from './authoring/scenario/load.ts';
export { DataError, type Diagnostic } from './authoring/text/faults.ts';
