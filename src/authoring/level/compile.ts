import type { Facts } from '../../model/facts.ts';
import type { Level } from '../../model/level.ts';
import type { Pack } from '../../model/pack.ts';
import { checkFacts as checkFactsAgainst } from '../../model/written/fact-rules.ts';
import type { WrittenLevel } from '../../model/written/level.ts';
import { checkLevel, isWithinLimits } from '../../model/written/level-rules.ts';
import { toLevel } from '../../model/written/to-level.ts';
import { checkGround } from '../../space/buried.ts';
import { idOf } from '../file-kinds.ts';
import type { Faults } from '../text/faults.ts';
import type { TextFile } from '../text/position.ts';
import { reporterFor } from '../text/reporter.ts';
import { readDocument } from '../text/validate.ts';

export interface OpenLevel {
  level: Level;
  /** What it was made from, with positions. */
  written: WrittenLevel;
}

/** Checks a level whose shape is already valid. After an error, the result is not fit to run. */
export function compileLevel(
  written: WrittenLevel,
  pack: Pack,
  faults: Faults,
  defaultId?: string,
): Level {
  checkLevel(written, pack, reporterFor(faults));
  const level = toLevel(written, defaultId);
  if (isWithinLimits(written)) checkGround(written, level, reporterFor(faults));
  return level;
}

export function readLevel(file: TextFile, pack: Pack, faults: Faults): OpenLevel | undefined {
  const written = readDocument(file, 'level', faults);
  return written && { written, level: compileLevel(written, pack, faults, idOf(file.path)) };
}

/** For facts that are being set. */
export function checkFacts(facts: Facts | undefined, pack: Pack, faults: Faults): void {
  checkFactsAgainst(facts, pack.facts, reporterFor(faults));
}
