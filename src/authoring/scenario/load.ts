import type { Pack } from '../../model/pack.ts';
import type { OpenLevel } from '../level/compile.ts';
import { pathFrom, readTextFile, toPath } from '../node/files.ts';
import { openLevel, openPack } from '../node/load.ts';
import { Faults } from '../text/faults.ts';
import { type Position, startOf } from '../text/position.ts';
import { type LoadedScenario, readScenarios } from './read.ts';

export type { LoadedScenario };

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
  return (
    text &&
    readScenarios(text, faults, {
      openPack: open,
      openLevel: (written, ...rest) => openLevelOnce(pathFrom(path, written), ...rest),
    })
  );
}

/** Scenarios that were given one `Pack` were loaded together, so they can share their levels too. */
const levelsByPack = new WeakMap<Pack, Map<string, { opened: OpenLevel; found: Faults }>>();

async function openLevelOnce(
  path: string,
  pack: Pack,
  faults: Faults,
  namedAt: Position,
): Promise<OpenLevel | undefined> {
  const levels = levelsByPack.get(pack) ?? new Map();
  const known = levels.get(path);
  const found = known?.found ?? new Faults();
  const opened = known?.opened ?? (await openLevel(path, pack, found, namedAt));
  if (opened) levelsByPack.set(pack, levels.set(path, { opened, found }));
  faults.include(found);
  return opened;
}
