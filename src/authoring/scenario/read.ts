import type { Level } from '../../model/level.ts';
import type { Pack } from '../../model/pack.ts';
import type { WrittenLevel } from '../../model/written/level.ts';
import { LEVEL_LIMITS } from '../../model/written/level-rules.ts';
import type { Scenario } from '../../model/written/scenario/scenario.ts';
import { idOf } from '../file-kinds.ts';
import { compileLevel, type OpenLevel } from '../level/compile.ts';
import type { Faults } from '../text/faults.ts';
import { type Position, positionOf, type TextFile, writtenKeys } from '../text/position.ts';
import { readDocument } from '../text/validate.ts';
import {
  compileScenario,
  isOnlyAnalysis,
  overlay,
  reportMissing,
  runsOf,
  type WrittenRun,
} from './compile.ts';

export interface LoadedScenario {
  scenario: Scenario;
  pack: Pack;
  level: Level;
  writtenLevel: WrittenLevel;
  /** The path as given. */
  file: string;
}

/** Opens what a scenario names. Paths are as written, from the file of `namedAt`. */
export interface Sources {
  openPack(nameOrPath: string, faults: Faults, namedAt: Position): Promise<Pack | undefined>;
  openLevel(
    path: string,
    pack: Pack,
    faults: Faults,
    namedAt: Position,
  ): Promise<OpenLevel | undefined>;
}

/** Checks a scenario's text and gives each of its cases. After an error they are not fit to play. */
export async function readScenarios(
  text: TextFile,
  faults: Faults,
  sources: Sources,
): Promise<LoadedScenario[] | undefined> {
  const written = readDocument(text, 'scenario', faults);
  if (!written) return undefined;
  checkPoints(written, faults);
  const runs = runsOf(written, faults);
  for (const run of runs) {
    reportMissing(run, 'level', faults);
    if (!isOnlyAnalysis(run)) reportMissing(run, 'duration', faults);
  }
  const pack = await sources.openPack(written.pack, faults, positionOf(written, 'pack'));
  if (!pack) return undefined;

  const defaultName = idOf(text.path);
  const levels = new Map<unknown, OpenLevel | undefined>();
  const loaded: LoadedScenario[] = [];
  for (const run of runs) {
    const key = run.variant?.level ?? written.level;
    if (!levels.has(key)) levels.set(key, await levelOf(run, sources, pack, faults));
    const opened = levels.get(key);
    if (!opened) continue;
    const scenario = compileScenario(run, { pack, level: opened.level, defaultName }, faults);
    loaded.push({
      scenario,
      pack,
      level: opened.level,
      writtenLevel: opened.written,
      file: text.path,
    });
  }
  return loaded.length === runs.length ? loaded : undefined;
}

/** Every list of numbers in a scenario is a point. A level holds its own to the same limit. */
function checkPoints(data: object, faults: Faults): void {
  const { coordinate } = LEVEL_LIMITS;
  for (const [key, value] of Object.entries(data)) {
    if (typeof value === 'object' && value !== null && key !== 'level') checkPoints(value, faults);
    else if (Array.isArray(data) && typeof value === 'number' && Math.abs(value) > coordinate) {
      faults.error(positionOf(data, key), `${value} is not within the limit of ±${coordinate}.`);
    }
  }
}

async function levelOf(
  { file, variant }: WrittenRun,
  sources: Sources,
  pack: Pack,
  faults: Faults,
): Promise<OpenLevel | undefined> {
  const owner = variant?.level === undefined ? file : variant;
  const own = owner.level;
  if (own === undefined) return undefined;
  const at = positionOf(owner, 'level');
  if (typeof own === 'string') return sources.openLevel(own, pack, faults, at);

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
