import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('init')
    .description('Start a project with a pack of its own, a level, a scenario and a passing test.')
    .argument('<dir>', 'the folder to make it in')
    .option('--from <pack>', "copy this pack to start from: a shipped pack's name, or a path")
    .action(async (dir: string, options: { from?: string }) => {
      const { init } = await import('./action.ts');
      await init(dir, options.from);
    });
}
