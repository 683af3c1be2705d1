import { type Command, InvalidArgumentError, Option } from 'commander';
import type { PointLike } from '../../geometry/point.ts';
import { GAITS } from '../../model/basics.ts';
import { positive, whole } from '../import/command.ts';
import type { AnalyseCommandOptions } from './action.ts';

const PARTS = ['exposure', 'route', 'notes'];

function items(text: string): string[] {
  return text.split(',').map((item) => item.trim());
}

function point(text: string): PointLike {
  const parts = items(text.trim().replace(/^\[(.*)\]$/, '$1'));
  const [x, y, z] = parts.map((part) => (part === '' ? Number.NaN : Number(part)));
  if (
    x !== undefined &&
    y !== undefined &&
    parts.length <= 3 &&
    Number.isFinite(x + y + (z ?? 0))
  ) {
    return z === undefined ? [x, y] : [x, y, z];
  }
  throw new InvalidArgumentError('Give x,y or x,y,z in metres, such as -12,4.5.');
}

function someOf(names: readonly string[]): (text: string) => string[] {
  return (text) => {
    if (items(text).every((item) => names.includes(item))) return items(text);
    throw new InvalidArgumentError(`Give one or more of ${names.join(',')}.`);
  };
}

const addFacts = (text: string, facts: string[] = []): string[] => [...facts, ...items(text)];

export function register(program: Command): void {
  program
    .command('analyse')
    .alias('analyze')
    .description('Map what guards watch, look for an unseen route, and remark on a level.')
    .argument('<level>', 'a level file')
    .requiredOption('--pack <pack>', "a shipped pack's name, or a path")
    .option('--from <x,y>', "where the route starts (default: the level's start)", point)
    .option('--to <x,y>', "where it ends (default: the level's goal)", point)
    .option('--out <scenario>', 'write the route as a scenario, in YAML or JSON')
    .option(
      '--gaits <list>',
      'the gaits that the route may use (default: crouch,walk)',
      someOf(GAITS),
    )
    .option('--before <seconds>', 'the time by which he must arrive', positive)
    .option('--effort <times>', 'search this many times as hard before giving up', positive)
    .option('--facts <list>', 'facts that hold everywhere, such as night,rain=false', addFacts)
    .option('--compare <list>', 'facts that make a second condition, to compare', addFacts)
    .addOption(
      new Option('--gait <gait>', 'the gait to map exposure for (default: crouch)').choices(GAITS),
    )
    .option('--cell <metres>', 'the size of a cell of the map', positive)
    .option('--seconds <n>', 'how long to watch for the map', positive)
    .option('--image <file>', 'write the heat map as an SVG image')
    .option('--only <list>', `do only some of ${PARTS}`, someOf(PARTS))
    .option('--seed <n>', 'the seed of the world (default: 1)', whole)
    .option('--json', 'print the report as JSON')
    .option('--force', 'replace a file that this command did not write')
    .action(async (level: string, options: AnalyseCommandOptions, command: Command) => {
      const { analyse } = await import('./action.ts');
      await analyse(level, options, command);
    });
}
