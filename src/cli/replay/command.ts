import type { Command } from 'commander';
import type { ReplayCommandOptions } from './action.ts';

export function register(program: Command): void {
  program
    .command('replay')
    .description('Play a recording and print what happened.')
    .argument('<recording>', 'a file from `run --record`, the inspector or `record(world)`')
    .option('--json', 'print one JSON event a line')
    .option('--explain', 'give the chain of causes behind each change')
    .option('--pack <pack>', 'play it on this pack as it is now, with its own vocabulary')
    .option('--level <level>', 'play it on this level file')
    .option(
      '--out <scenario>',
      'write it as a scenario with expectations; needs --pack and --level',
    )
    .action(async (file: string, options: ReplayCommandOptions, command: Command) => {
      const { replay } = await import('./action.ts');
      await replay(file, options, command);
    });
}
