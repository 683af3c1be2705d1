import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { kindOf } from '../file-kinds.ts';
import { isFolder, listFiles, shippedPacks } from '../node/folders.ts';
import { packOpener } from '../node/load.ts';
import { DataError, type Diagnostic, Faults } from '../text/faults.ts';
import { startOf } from '../text/position.ts';
import { type LoadedScenario, loadScenarios } from './load.ts';

/** A file's cases, or what is wrong with it. */
export interface SuiteFile {
  file: string;
  scenarios: LoadedScenario[];
  fault?: DataError;
  /** Those of its faults that no earlier file has. A broken pack is a fault of all that name it. */
  fresh: Diagnostic[];
}

/** Loads files, and the scenarios in folders. Files that name one pack get one `Pack`. */
export async function loadSuite(paths: readonly string[], caseText?: string): Promise<SuiteFile[]> {
  const files = (await Promise.all(paths.map(findScenarios))).flat();
  const open = packOpener();
  const suite: SuiteFile[] = [];
  const told = new Set<string>();
  for (const file of files) {
    try {
      suite.push({
        file,
        scenarios: pick(await loadScenarios(file, open), caseText),
        fresh: [],
      });
    } catch (fault) {
      if (!(fault instanceof DataError)) throw fault;
      const fresh = fault.diagnostics.filter((each) => !told.has(JSON.stringify(each)));
      for (const each of fresh) told.add(JSON.stringify(each));
      suite.push({ file, scenarios: [], fault, fresh });
    }
  }
  return suite;
}

/** A whole name wins, or one that is part of another could never be picked alone. */
function pick(all: LoadedScenario[], text: string | undefined): LoadedScenario[] {
  if (text === undefined) return all;
  const nameOf = ({ scenario }: LoadedScenario): string => scenario.case ?? scenario.name;
  const exact = all.filter((each) => nameOf(each) === text);
  return exact.length > 0 ? exact : all.filter((each) => nameOf(each).includes(text));
}

/** A shipped pack's name stands for its folder, unless a file has that name. */
async function findScenarios(given: string): Promise<string[]> {
  const path = existsSync(given) ? given : ((await shippedPacks()).get(given) ?? given);
  if (!(await isFolder(path))) return [path];
  const names = (await listFiles(path)).filter((name) => kindOf(name) === 'scenario');
  const faults = new Faults();
  if (names.length === 0) {
    faults.error(startOf(path), 'This folder holds no scenario.', 'Name each one *.scenario.yaml.');
  }
  return faults.orThrow(names.map((name) => join(path, name)));
}
