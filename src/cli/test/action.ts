import { judgeBeatable } from '../../analysis/beatable.ts';
import type { LoadedScenario } from '../../authoring/scenario/load.ts';
import { loadSuite } from '../../authoring/scenario/suite.ts';
import { DataError } from '../../authoring/text/faults.ts';
import type { Pack } from '../../model/pack.ts';
import { playScenario } from '../../scenario/play.ts';
import { describeFailures, indent } from '../../scenario/report.ts';
import { titleOf } from '../../scenario/scenario.ts';
import { type Coverage, createCoverage, type Thresholds } from '../../testing/coverage.ts';
import { describeCoverage, shortfallsOf } from '../../testing/coverage-report.ts';
import { EXIT } from '../outcome.ts';
import { locate } from '../run/files.ts';
import { print } from '../run/print.ts';

export interface TestOptions {
  case?: string;
  coverage?: boolean;
  threshold?: Thresholds;
  pooled?: boolean;
}

type Result = 'passed' | 'failed' | 'skipped';

export async function test(paths: string[], options: TestOptions): Promise<void> {
  const coverages = new Map<Pack, Coverage>();
  const counts: Record<Result, number> = { passed: 0, failed: 0, skipped: 0 };

  function coverageOf(pack: Pack): Coverage {
    const coverage = coverages.get(pack) ?? createCoverage(pack, { pooled: options.pooled });
    coverages.set(pack, coverage);
    return coverage;
  }

  for (const { file, fault, fresh, scenarios } of await loadSuite(paths, options.case)) {
    if (fault) counts[reportFault(file, new DataError(fresh))] += 1;
    for (const loaded of scenarios) {
      counts[testOne(loaded, options.coverage ? coverageOf(loaded.pack) : undefined)] += 1;
    }
  }

  const shortfalls = [...coverages.values()].flatMap((coverage) => {
    const report = coverage.report();
    print(['', `Coverage of ${coverage.pack.id}`, '', ...describeCoverage(report)]);
    return shortfallsOf(report, options.threshold ?? {}).map(({ summary }) => summary);
  });
  const totals = Object.entries(counts).filter(
    ([result, count]) => count > 0 || result === 'passed',
  );
  print(['', ...shortfalls, totals.map(([result, count]) => `${count} ${result}`).join(', ')]);
  if (counts.passed + counts.failed === 0) {
    const which = options.case === undefined ? 'here' : `with "${options.case}" in its name`;
    console.error(`error: nothing was tested, as no scenario ${which} has an "expect" list.`);
  }
  if (counts.failed > 0 || counts.passed === 0 || shortfalls.length > 0)
    process.exitCode = EXIT.fault;
}

function reportFault(title: string, fault: DataError): Result {
  const isNew = fault.diagnostics.length > 0;
  print([`FAIL ${title}${isNew ? '' : ', for the same reason as above'}`]);
  if (isNew) console.error(fault.message);
  return 'failed';
}

function testOne(loaded: LoadedScenario, coverage: Coverage | undefined): Result {
  const title = `${titleOf(loaded.scenario)} (${loaded.file})`;
  if (loaded.scenario.expect.length === 0) {
    print([`skip ${title}: it expects nothing`]);
    return 'skipped';
  }
  try {
    const outcome = playScenario(loaded, { onStart: coverage?.watch, judgeBeatable });
    if (outcome.passed) print([`pass ${title}`]);
    else print([`FAIL ${title}`, ...indent(describeFailures(loaded, outcome)), '']);
    return outcome.passed ? 'passed' : 'failed';
  } catch (error) {
    const fault = locate(error, loaded.file);
    if (fault instanceof DataError) return reportFault(title, fault);
    throw fault;
  }
}
