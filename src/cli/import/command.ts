import { type Command, InvalidArgumentError } from 'commander';
import type { ImportOptions } from './action.ts';

export function positive(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('Give a number above 0.');
}

export function whole(text: string): number {
  if (/^-?\d+$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('Give a whole number.');
}

function addGuard(text: string, guards: Record<string, string> = {}): Record<string, string> {
  const split = text.lastIndexOf('=');
  const [name, archetype] = [text.slice(0, split).trim(), text.slice(split + 1).trim()];
  if (split > 0 && name && archetype) return { ...guards, [name]: archetype };
  throw new InvalidArgumentError('Give <object name>=<archetype>, such as Sentry=watchman.');
}

const addLayer = (name: string, names: string[] = []): string[] => [...names, name];

export function register(program: Command): void {
  program
    .command('import')
    .description('Turn a Tiled or LDtk map into a level.')
    .argument('<map>', 'a .tmx, .tmj, .json or .ldtk file')
    .requiredOption('--pack <pack>', "a shipped pack's name, or a path")
    .requiredOption('--out <level>', 'the level file to write, in YAML or JSON')
    .option('--walls <layer>', 'a layer that is walls (repeatable)', addLayer)
    .option('--guard <name=archetype>', 'objects that are guards (repeatable)', addGuard)
    .option('--pixels-per-metre <n>', 'the scale (default: a tile is a metre wide)', positive)
    .option('--mapping <file>', "a file that says what the map's own names stand for")
    .option('--world <name>', 'LDtk: the world to import (default: the first)')
    .option('--level <name>', 'LDtk: import only this level')
    .option('--depth <n>', 'LDtk: the depth to import (default: the nearest to 0)', whole)
    .option('--storey-height <metres>', 'LDtk: stack all depths as floors', positive)
    .option('--json', 'print the report as JSON')
    .option('--force', 'replace a file that this command did not write')
    .action(async (map: string, options: ImportOptions, command: Command) => {
      const { runImport } = await import('./action.ts');
      await runImport(map, options, command);
    });
}
