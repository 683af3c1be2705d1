import type { Command } from 'commander';
import type { Diagnostic } from '../../authoring/text/faults.ts';
import { EXIT } from '../outcome.ts';

interface Options {
  pack?: string;
  json?: boolean;
}

function count(amount: number, noun: string): string[] {
  return amount === 0 ? [] : [`${amount} ${noun}${amount === 1 ? '' : 's'}`];
}

export function register(program: Command): void {
  program
    .command('check')
    .description('Find the faults in packs, levels and scenarios.')
    .argument('<path...>', "files, folders, or a shipped pack's name")
    .option('--pack <pack>', "the pack to hold levels against: a shipped pack's name, or a path")
    .option('--json', 'print the faults as a JSON list')
    .action(async (paths: string[], options: Options) => {
      const { check } = await import('../../authoring/node/check.ts');
      const { formatDiagnostic } = await import('../../authoring/text/faults.ts');
      const { diagnostics, checked } = await check(paths, { pack: options.pack });
      const tally = (severity: Diagnostic['severity']): string[] =>
        count(diagnostics.filter((found) => found.severity === severity).length, severity);
      if (tally('error').length > 0) process.exitCode = EXIT.fault;
      if (options.json) return console.log(JSON.stringify(diagnostics));

      const read = [
        count(checked.packs, 'pack'),
        count(checked.levels, 'level'),
        count(checked.scenarios, 'scenario'),
      ].flat();
      const found = [...tally('error'), ...tally('warning')].join(' and ') || 'No faults';
      const summary = read.length > 0 ? `${found} in ${read.join(', ')}.` : `${found}.`;
      console.log([...diagnostics.map(formatDiagnostic), summary].join('\n\n'));
    });
}
