import { resolve } from 'node:path';
import type { Command } from 'commander';
import { writeWhole } from '../../authoring/node/files.ts';
import type { LoadedScenario } from '../../authoring/scenario/load.ts';
import { loadSuite } from '../../authoring/scenario/suite.ts';
import { DataError } from '../../authoring/text/faults.ts';
import { SaveError } from '../../model/errors.ts';
import { toTicks } from '../../model/time.ts';
import { formatTime } from '../../scenario/format.ts';
import { createPlayer, type Player } from '../../scenario/player.ts';
import { record } from '../../scenario/record.ts';
import { titleOf } from '../../scenario/scenario.ts';
import { protect } from '../outputs.ts';
import { locate, readStored } from './files.ts';
import { createPrinter, type PrintOptions } from './print.ts';

export interface RunOptions extends PrintOptions {
  case?: string;
  save?: string;
  saveAt?: number;
  resume?: string;
  record?: string;
}

export async function run(paths: string[], options: RunOptions, command: Command): Promise<void> {
  if ((options.save === undefined) !== (options.saveAt === undefined)) {
    command.error('error: --save and --save-at go together, as in --save mid.json --save-at 4.5');
  }
  const suite = await loadSuite(paths, options.case);
  const diagnostics = suite.flatMap(({ fresh }) => fresh);
  if (diagnostics.length > 0) throw new DataError(diagnostics);
  const all = suite.flatMap(({ scenarios }) => scenarios);
  if (all.length === 0) command.error(`error: no case has "${options.case}" in its name`);
  if (all.length > 1 && (options.save ?? options.resume ?? options.record) !== undefined) {
    command.error(
      'error: --save, --resume and --record take one scenario. Pick a case with --case.',
    );
  }
  if (options.save && options.record && resolve(options.save) === resolve(options.record)) {
    command.error('error: --save and --record need a file each.');
  }
  protect(options.save, 'save', command);
  protect(options.record, 'recording', command);
  for (const loaded of all) {
    await play(loaded, options, command).catch((error: unknown) => {
      throw locate(error, options.resume ?? loaded.file);
    });
  }
}

async function play(loaded: LoadedScenario, options: RunOptions, command: Command): Promise<void> {
  const { scenario } = loaded;
  const player = openPlayer(loaded, options.resume);
  const { world } = player;
  const saveTick = options.saveAt === undefined ? undefined : toTicks(options.saveAt);
  if (saveTick !== undefined && (saveTick < world.tick || saveTick > toTicks(scenario.duration))) {
    const span = `${formatTime(world.time)} to ${formatTime(scenario.duration)}`;
    command.error(`error: --save-at ${options.saveAt} is outside this run, which is from ${span}`);
  }

  const recorder = options.record === undefined ? undefined : record(world);
  const printer = createPrinter(world, options);
  printer.start({ scenario: loaded.file, case: scenario.case }, titleOf(scenario));
  for (;;) {
    if (options.save !== undefined && world.tick === saveTick) {
      await writeWhole(options.save, `${JSON.stringify(player.save())}\n`);
    }
    if (player.done) break;
    printer.events(player.step());
  }
  printer.end();
  if (options.record !== undefined) {
    await writeWhole(options.record, `${JSON.stringify(recorder?.stop())}\n`);
  }
}

function openPlayer(loaded: LoadedScenario, resume: string | undefined): Player {
  if (resume === undefined) return createPlayer(loaded);
  const player = createPlayer({ ...loaded, save: parseSave(readStored(resume)) });
  if (player.world.tick > toTicks(loaded.scenario.duration)) {
    throw new SaveError(
      `The save is from ${formatTime(player.world.time)}, after this scenario ends.`,
    );
  }
  return player;
}

function parseSave(text: string): ReturnType<Player['save']> {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new SaveError('The save is cut off, or is not JSON.', { cause });
  }
}
