import type { Level } from '../model/level.ts';
import type { Pack } from '../model/pack.ts';
import type { WrittenLevel } from '../model/written/level.ts';
import { type Scenario, ScenarioSchema } from '../model/written/scenario.ts';
import { idOf } from './file-kinds.ts';
import { compileLevel, type OpenLevel } from './level/compile.ts';
import { pathFrom, readTextFile, toPath } from './node/files.ts';
import { openLevel, openPack } from './node/load.ts';
import {
  compileScenario,
  overlay,
  reportMissing,
  runsOf,
  type WrittenRun,
} from './scenario-compile.ts';
import { Faults } from './text/faults.ts';
import { positionOf, startOf, writtenKeys } from './text/position.ts';
import { readDocument } from './text/validate.ts';

export interface LoadedScenario {
  scenario: Scenario;
  pack: Pack;
  level: Level;
  writtenLevel: WrittenLevel;
  /** The path as given. */
  file: string;
}

/** Every case of a scenario file, or the one scenario of a file without cases. */
export async function loadScenarios(
  path: string | URL,
  open: typeof openPack = openPack,
): Promise<LoadedScenario[]> {
  const faults = new Faults();
  const file = toPath(path, "loadScenario('gate.scenario.yaml')");
  return faults.orThrow(await openScenarios(file, faults, open));
}

/** A scenario with its pack and level. Of a file with cases, the named one or else the first. */
export async function loadScenario(path: string | URL, caseName?: string): Promise<LoadedScenario> {
  const all = await loadScenarios(path);
  const names = all.flatMap(({ scenario }) => scenario.case ?? []);
  const faults = new Faults();
  if (caseName !== undefined) faults.known(startOf(String(path)), 'case', caseName, names);
  return faults.orThrow(all.find(({ scenario }) => scenario.case === caseName) ?? all[0]);
}

/** As `loadScenarios`, but its faults go to `faults`. */
export async function openScenarios(
  path: string,
  faults: Faults,
  open: typeof openPack = openPack,
): Promise<LoadedScenario[] | undefined> {
  const text = await readTextFile(path, faults);
  const written = text && readDocument(text, ScenarioSchema, faults);
  if (!written) return undefined;
  const runs = runsOf(written, faults);
  for (const run of runs) for (const key of ['level', 'duration']) reportMissing(run, key, faults);
  const pack = await open(written.pack, faults, positionOf(written, 'pack'));
  if (!pack) return undefined;

  const defaultName = idOf(path);
  const levels = new Map<unknown, OpenLevel | undefined>();
  const loaded: LoadedScenario[] = [];
  for (const run of runs) {
    const key = run.variant?.level ?? written.level;
    if (!levels.has(key)) levels.set(key, await levelOf(run, path, pack, faults));
    const opened = levels.get(key);
    if (!opened) continue;
    const scenario = compileScenario(run, { pack, level: opened.level, defaultName }, faults);
    loaded.push({ scenario, pack, level: opened.level, writtenLevel: opened.written, file: path });
  }
  return loaded.length === runs.length ? loaded : undefined;
}

async function levelOf(
  { file, variant }: WrittenRun,
  path: string,
  pack: Pack,
  faults: Faults,
): Promise<OpenLevel | undefined> {
  const owner = variant?.level === undefined ? file : variant;
  const own = owner.level;
  if (own === undefined) return undefined;
  const at = positionOf(owner, 'level');
  if (typeof own === 'string') return openLevel(pathFrom(path, own), pack, faults, at);

  const parts = typeof file.level === 'object' ? [file.level, own] : [own];
  const merged = overlay(own, ...parts);
  if (!hasBounds(merged)) {
    const isDropped = parts.some((part) => writtenKeys(part).includes('bounds'));
    if (!isDropped) faults.error(at, 'A level needs "bounds".');
    return undefined;
  }
  return { level: compileLevel(merged, pack, faults), written: merged };
}

function hasBounds(level: Partial<WrittenLevel>): level is WrittenLevel {
  return level.bounds !== undefined;
}
