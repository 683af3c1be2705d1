export {
  type AnalyseOptions,
  type Analysis,
  analyseLevel,
  type Findings,
  findRoute,
  mapExposure,
  type Part,
} from './analyse.ts';
export { type Beatable, judgeBeatable } from './beatable.ts';
export { compareExposure, type ExposureChange } from './exposure/compare.ts';
export { drawExposure } from './exposure/image.ts';
export {
  type ExposureLayer,
  type ExposureMap,
  type ExposureRequest,
  type ExposureSummary,
  exposureAt,
  summariseExposure,
} from './exposure/map.ts';
export type { AlarmSpread, LevelNotes, Note } from './notes/types.ts';
export type {
  Attempt,
  Blockage,
  NoRoute,
  RouteReport,
  RouteRequest,
  Stretch,
  TightestMoment,
  UnseenRoute,
} from './route/types.ts';
export { type LevelOptions, withFacts } from './setting.ts';
export { describeAnalysis, describeRoute } from './words.ts';
export type { Progress, Supervision } from './work.ts';
