import { describe, test } from 'vitest';
import { judgeBeatable } from '../analysis/beatable.ts';
import { toPath } from '../authoring/node/files.ts';
import { loadSuite } from '../authoring/scenario/suite.ts';
import { Expect } from '../model/expect.ts';
import { playScenario } from '../scenario/play.ts';
import { describeFailures } from '../scenario/report.ts';
import { titleOf } from '../scenario/scenario.ts';
import type { Coverage } from './coverage.ts';

const EXAMPLE = "await testScenarios('scenarios', { coverage })";

/** Makes a vitest test of each case of each scenario in a folder or a file. Await it. */
export async function testScenarios(
  path: string | URL,
  options: { coverage?: Coverage } = {},
): Promise<void> {
  new Expect(EXAMPLE).fields(options, 'The options', ['coverage']);
  const { coverage } = options;
  for (const entry of await loadSuite([toPath(path, EXAMPLE)])) {
    describe(entry.file.replace(/^.*[\\/]/, ''), () => {
      if (entry.fault) {
        test('is a valid scenario', () => Promise.reject(new Error(entry.fault?.message)));
      }
      for (const loaded of entry.scenarios) {
        test(titleOf(loaded.scenario), ({ skip }) => {
          skip(loaded.scenario.expect.length === 0, 'It expects nothing.');
          const watcher = coverage?.pack.id === loaded.pack.id ? coverage : undefined;
          const outcome = playScenario(loaded, { onStart: watcher?.watch, judgeBeatable });
          if (!outcome.passed) throw new Error(describeFailures(loaded, outcome).join('\n'));
        });
      }
    });
  }
}
