import type { Command } from 'commander';
import type { BuildOptions } from './action.ts';

export function register(program: Command): void {
  program
    .command('build')
    .description('Compile a pack or a level to JSON that a game can load with no parser.')
    .argument('<source>', "a shipped pack's name, a pack's folder, or a level file")
    .requiredOption('--out <file>', 'the JSON file to write')
    .option('--pack <pack>', "the pack of a level: a shipped pack's name, or a path")
    .option('--force', 'replace a file that this command did not write')
    .action(async (source: string, options: BuildOptions, command: Command) => {
      const { build } = await import('./action.ts');
      await build(source, options, command);
    });

  program
    .command('schemas')
    .description("Write JSON Schemas that give an editor a pack's own names and vocabulary.")
    .argument('<pack>', "a shipped pack's name, or a path")
    .option('--out <folder>', 'where to write them', '.vscode/schemas')
    .option('--force', 'replace files that this command did not write')
    .action(async (pack: string, options: { out: string }, command: Command) => {
      const { writeSchemas } = await import('./action.ts');
      await writeSchemas(pack, options.out, command);
    });
}
