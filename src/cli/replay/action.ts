import { existsSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import type { Command } from 'commander';
import { parse } from 'yaml';
import { idOf } from '../../authoring/file-kinds.ts';
import { writeWhole } from '../../authoring/node/files.ts';
import { UsageError } from '../../model/errors.ts';
import { loadLevel, loadPack } from '../../node.ts';
import { RecordingError, readRecording } from '../../scenario/recording.ts';
import { createReplayer, type ReplayOptions } from '../../scenario/replay.ts';
import { describeVerdict } from '../../scenario/report.ts';
import { problemOf } from '../../scenario/scenario.ts';
import { scenarioFromRecording } from '../../scenario/to-scenario.ts';
import { EXIT } from '../outcome.ts';
import { locate, readStored } from '../run/files.ts';
import { createPrinter, type PrintOptions, print } from '../run/print.ts';

export interface ReplayCommandOptions extends PrintOptions {
  pack?: string;
  level?: string;
  out?: string;
}

export async function replay(
  file: string,
  options: ReplayCommandOptions,
  command: Command,
): Promise<void> {
  const { out } = options;
  if (out !== undefined && (options.pack === undefined || options.level === undefined)) {
    command.error('error: --out needs --pack and --level, for the scenario to name');
  }
  if (out !== undefined && existsSync(out)) command.error(`error: ${out} exists already`);
  try {
    const recording = readRecording(readStored(file));
    const pack = options.pack === undefined ? undefined : await loadPack(options.pack);
    const level =
      options.level === undefined
        ? undefined
        : await loadLevel(options.level, pack ?? recording.pack);
    if (out === undefined) play(file, { recording, pack, level }, options);
    else await writeTest(out, { recording, pack, level }, options);
  } catch (error) {
    throw locate(error instanceof UsageError ? mismatch(error, options) : error, file);
  }
}

/** The world refused what was recorded, which happens only when its data is not all as it was. */
function mismatch(error: UsageError, { pack }: ReplayCommandOptions): RecordingError {
  const hint =
    pack === undefined
      ? ' A recording holds no code: name a pack that has its own vocabulary with --pack.'
      : '';
  return new RecordingError(problemOf(error) + hint, { cause: error });
}

function play(file: string, data: ReplayOptions, options: PrintOptions): void {
  const replayer = createReplayer(data);
  const printer = createPrinter(replayer.world, options);
  printer.start({ recording: file }, file);
  while (!replayer.done) printer.events(replayer.step());
  printer.end();
  if (replayer.world.save().hash === data.recording.end.hash) return;
  const problem = 'The replay did not end in the recorded state.';
  // With other data, a different end is what the user came to see.
  if (data.pack || data.level) console.error(problem);
  else
    throw new RecordingError(`${problem} It may come from another JavaScript engine or version.`);
}

async function writeTest(
  out: string,
  data: ReplayOptions,
  options: ReplayCommandOptions,
): Promise<void> {
  const fromOut = (path = ''): string =>
    existsSync(path) ? `./${relative(dirname(out), path).replaceAll('\\', '/')}` : path;
  const { text, scenario, unmet } = scenarioFromRecording({
    ...data,
    name: idOf(out),
    written: { pack: fromOut(options.pack), level: fromOut(options.level) },
  });
  await writeWhole(out, out.endsWith('.json') ? JSON.stringify(parse(text), null, 2) : text);
  print([
    `Wrote ${out}, with ${scenario.expect.length} expectations.`,
    ...unmet.map(describeVerdict),
  ]);
  if (unmet.length > 0) process.exitCode = EXIT.fault;
}
