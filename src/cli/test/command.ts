import { type Command, InvalidArgumentError, Option } from 'commander';
import { MEASURES, type Thresholds } from '../../testing/coverage.ts';
import type { TestOptions } from './action.ts';

function addThreshold(text: string, earlier: Thresholds = {}): Thresholds {
  const [, name, figure] = /^(?:(\w+)=)?(\d+(?:\.\d+)?)%?$/.exec(text) ?? [];
  const measures = MEASURES.filter((measure) => name === undefined || measure === name);
  if (figure === undefined || Number(figure) > 100 || measures.length === 0) {
    throw new InvalidArgumentError(
      `Give a percentage such as 90, or one for ${MEASURES.join(', ')} such as transitions=100.`,
    );
  }
  return {
    ...earlier,
    ...Object.fromEntries(measures.map((measure) => [measure, Number(figure)])),
  };
}

export function register(program: Command): void {
  program
    .command('test')
    .description('Run scenarios against their `expect` lists.')
    .argument('<path...>', 'scenario files, or folders of them')
    .option('--case <text>', 'run only the cases whose names hold this text')
    .option('--coverage', 'show the states, transitions and tree nodes that each archetype reached')
    .addOption(
      new Option(
        '--threshold <percent>',
        'fail under this coverage: 90, or transitions=100; may be repeated',
      )
        .argParser(addThreshold)
        .implies({ coverage: true }),
    )
    .addOption(
      new Option(
        '--pooled',
        'credit a shared chart or tree to every archetype that uses it',
      ).implies({ coverage: true }),
    )
    .action(async (paths: string[], options: TestOptions) => {
      const { test } = await import('./action.ts');
      await test(paths, options);
    });
}
