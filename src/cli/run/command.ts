import { type Command, InvalidArgumentError } from 'commander';
import type { RunOptions } from './action.ts';

function seconds(text: string): number {
  const value = Number(text);
  if (text.trim() !== '' && Number.isFinite(value) && value >= 0) return value;
  throw new InvalidArgumentError('Give seconds from the start, such as 4.5.');
}

export function register(program: Command): void {
  program
    .command('run')
    .description('Play scenarios and print what happened.')
    .argument('<scenario...>', 'scenario files, or folders of them')
    .option('--json', 'print one JSON event a line')
    .option(
      '--explain',
      'give the chain of causes behind each change, and what each guard senses at the end',
    )
    .option('--case <text>', 'play only the cases whose names hold this text')
    .option('--save <file>', 'write a save at the time of --save-at')
    .option('--save-at <time>', 'when to save, in seconds', seconds)
    .option('--resume <file>', 'play on from a save')
    .option('--record <file>', 'write a recording for `pengawal replay` or the inspector')
    .option('--force', 'replace a file that this command did not write')
    .action(async (paths: string[], options: RunOptions, command: Command) => {
      const { run } = await import('./action.ts');
      await run(paths, options, command);
    });
}
