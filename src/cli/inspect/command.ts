import { type Command, InvalidArgumentError } from 'commander';
import type { InspectOptions } from './action.ts';

function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('Give a number from 0 to 65535. 0 takes any free port.');
}

export function register(program: Command): void {
  program
    .command('inspect')
    .description('Serve the inspector on this machine, and print its address.')
    .argument('[scenario]', 'a scenario to open, or a level, a recording or an XState chart')
    .option('--port <n>', 'the port to listen on (default: 4747, or any free one)', port)
    .option('--no-open', 'do not open a browser')
    .action(async (path: string | undefined, options: InspectOptions) => {
      const { inspect } = await import('./action.ts');
      await inspect(path, options);
    });
}
