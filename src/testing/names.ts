import { checkExpectation } from '../authoring/scenario/check-expect.ts';
import { checkScriptEntry } from '../authoring/scenario/check-script.ts';
import { ScenarioNames } from '../authoring/scenario/names.ts';
import { Faults } from '../authoring/text/faults.ts';
import { type Located, startOf } from '../authoring/text/position.ts';
import { validate } from '../authoring/text/validate.ts';
import { UsageError } from '../model/errors.ts';
import { plain } from '../model/written/conveniences.ts';
import type { Expectation } from '../model/written/scenario/expect.ts';
import type { ScriptEntry } from '../model/written/scenario/script.ts';
import type { World } from '../world/api.ts';

/** Runs a check that is meant for files on values from code, and throws what it finds. */
export function insist<Result>(check: (faults: Faults) => Result | undefined): Result {
  const faults = new Faults();
  const result = check(faults);
  if (result !== undefined && faults.errorCount === 0) return result;
  const errors = faults.diagnostics.filter(({ severity }) => severity === 'error');
  throw new UsageError(
    errors.map(({ message, hint }) => `${message} ${hint ?? ''}`.trim()).join('\n'),
  );
}

export function written(value: object): Located<unknown> {
  return { value: plain(value), at: startOf('') };
}

/** Holds a bench's entries to what a scenario could say, so that no slip passes for nothing. */
export function insistOnNames(
  world: World,
  past: readonly ScriptEntry[],
  entry: { script: ScriptEntry } | { expect: Expectation },
): void {
  insist((faults) => {
    const { pack, level } = world;
    const names = new ScenarioNames(
      { pack, level, intruders: world.intruders(), script: past },
      faults,
    );
    if ('script' in entry) {
      const valid = validate(written(entry.script), 'scriptEntry', faults, 'The entry');
      if (valid) checkScriptEntry(valid, names);
    } else {
      const valid = validate(written(entry.expect), 'expectation', faults, 'The entry');
      if (valid) checkExpectation(valid, names, Infinity);
    }
    return true;
  });
}
