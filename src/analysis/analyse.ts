import { Expect } from '../model/expect.ts';
import type { Facts } from '../model/facts.ts';
import { compareExposure, type ExposureChange } from './exposure/compare.ts';
import {
  EXPOSURE_FIELDS,
  type ExposureMap,
  type ExposureRequest,
  exposurePlanOf,
  surveyExposure,
} from './exposure/map.ts';
import { surveyNotes } from './notes/survey.ts';
import type { LevelNotes } from './notes/types.ts';
import { searchForRoute } from './route/find.ts';
import { questOf, ROUTE_FIELDS } from './route/quest.ts';
import type { RouteReport, RouteRequest } from './route/types.ts';
import { type LevelOptions, settingOf, withFacts } from './setting.ts';
import { QuietRun } from './watch/quiet-run.ts';
import { supervise, type Work } from './work.ts';

export const PARTS = ['exposure', 'route', 'notes'] as const;
export type Part = (typeof PARTS)[number];

export interface AnalyseOptions extends LevelOptions, ExposureRequest, RouteRequest {
  /** By default all three, but for the route if it has no two ends. */
  parts?: readonly Part[];
  /** Facts that make a second condition, on top of `facts`. */
  compare?: Facts;
}

/** What was found under one set of facts. */
export interface Findings {
  facts: Facts;
  exposure?: ExposureMap;
  route?: RouteReport;
}

/** Plain data, which can be posted from a worker or written as JSON. */
export interface Analysis extends Findings, Partial<LevelNotes> {
  comparison?: Findings & { change?: ExposureChange };
}

const ANALYSE = new Expect('await analyseLevel({ pack, level, facts: { night: true } })');
const FIND = new Expect('await findRoute({ pack, level, from: [0, 0], to: [20, 5] })');
const MAP = new Expect("await mapExposure({ pack, level, gait: 'walk' })");

/** Exposure, an unseen route and notes, from one watching of the guards. */
export function analyseLevel(options: AnalyseOptions): Promise<Analysis> {
  return supervise(analysis(options), options);
}

/** Looks for a route that stirs nobody. One that it reports has been played in a real world. */
export function findRoute(options: LevelOptions & RouteRequest): Promise<RouteReport> {
  return supervise(routeSearch(options, FIND), options);
}

/** For each place, how much of the time it is watched and for how long it is safe. */
export async function mapExposure(options: LevelOptions & ExposureRequest): Promise<ExposureMap> {
  const run = new QuietRun(settingOf(options, EXPOSURE_FIELDS, MAP));
  return supervise(surveyExposure(run, exposurePlanOf(options, run, MAP)), options);
}

export function* routeSearch(
  options: LevelOptions & RouteRequest,
  expect: Expect,
): Work<RouteReport> {
  const run = new QuietRun(settingOf(options, ROUTE_FIELDS, expect));
  return yield* searchForRoute(run, questOf(options, run, expect));
}

function* analysis(options: AnalyseOptions): Work<Analysis> {
  const fields = [...EXPOSURE_FIELDS, ...ROUTE_FIELDS, 'parts', 'compare'];
  const setting = settingOf(options, fields, ANALYSE);
  const { pack, level } = setting;
  const { facts = {}, compare, from, to } = options;
  const hasEnds = Boolean(from || to || (level.start && level.goal));
  const { parts = PARTS.filter((part) => part !== 'route' || hasEnds) } = options;
  ANALYSE.someOf(parts, 'parts', 'part', PARTS);
  if (compare) ANALYSE.facts(compare, pack);

  const run = new QuietRun(setting);
  const quest = parts.includes('route') ? questOf(options, run, ANALYSE) : undefined;
  const plan = parts.includes('exposure') ? exposurePlanOf(options, run, ANALYSE) : undefined;
  function* findings(of: QuietRun): Work<Omit<Findings, 'facts'>> {
    const exposure = plan && (yield* surveyExposure(of, plan));
    return { exposure, route: quest && (yield* searchForRoute(of, quest)) };
  }

  const first = { facts, ...(yield* findings(run)) };
  const notes = parts.includes('notes') ? yield* surveyNotes(run) : {};
  if (!compare) return { ...first, ...notes };

  const second = yield* findings(new QuietRun({ ...setting, level: withFacts(level, compare) }));
  const change =
    first.exposure && second.exposure && compareExposure(first.exposure, second.exposure);
  return { ...first, ...notes, comparison: { facts: { ...facts, ...compare }, ...second, change } };
}
