#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { register as registerAnalyse } from './analyse/command.ts';
import { register as registerBuild } from './build/command.ts';
import { register as registerCheck } from './check/command.ts';
import { register as registerImport } from './import/command.ts';
import { register as registerInit } from './init/command.ts';
import { register as registerInspect } from './inspect/command.ts';
import { exitStatusOf } from './outcome.ts';
import { register as registerReplay } from './replay/command.ts';
import { register as registerRun } from './run/command.ts';
import { register as registerTest } from './test/command.ts';

const program = new Command('pengawal')
  .description('Guard AI for stealth games, written as data.')
  .version(manifest.version)
  .showHelpAfterError('Add --help to see the options.')
  .exitOverride();

for (const register of [
  registerInit,
  registerCheck,
  registerRun,
  registerTest,
  registerReplay,
  registerInspect,
  registerImport,
  registerAnalyse,
  registerBuild,
])
  register(program);

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  process.exit(error.code === 'EPIPE' ? process.exitCode : exitStatusOf(error));
});

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = exitStatusOf(error);
}
