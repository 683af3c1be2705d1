import type { Point, PointLike } from '../geometry/point.ts';
import { Expect } from '../model/expect.ts';
import { hashOf } from '../model/hash.ts';
import type { Input } from '../model/inputs.ts';
import type { Level } from '../model/level.ts';
import type { Pack } from '../model/pack.ts';
import type { Save } from '../world/save.ts';
import { isIntact } from './intact.ts';

const READ = new Expect("readRecording(await readFile('run.recording.json', 'utf8'))");

export const RECORDING_FORMAT = 'pengawal-recording';
export const RECORDING_VERSION = 1;

/** Plain JSON that plays a stretch of a world again, with no other file. */
export interface Recording {
  format: typeof RECORDING_FORMAT;
  version: number;
  /** The pack lacks its `vocabulary`, which is code. */
  pack: Pack;
  level: Level;
  /** What the game answered for. */
  hooks: { movement?: 'game'; ray: boolean; path: boolean };
  start: Save;
  log: LogEntry[];
  end: { tick: number; hash: string };
  /** Of all the rest. */
  checksum: string;
}

/** A hook's answer, which stands until another has the same key. `null` is a clear ray or no path. */
export type Answer =
  | { type: 'ray'; key: string; answer: number | null }
  | { type: 'path'; key: string; answer: Point[] | null };

export type Moment =
  Input | Answer | { type: 'step'; dt: number } | { type: 'reload'; pack: Pack; level: Level };

/** The moments that come every frame are written short. */
export type LogEntry =
  | Exclude<Moment, { type: 'step' }>
  | [dt: number]
  | MoreSteps
  | [intruder: string, at: PointLike]
  | [guard: string, at: PointLike, facing: number];

/** So many more steps with the last `dt`. */
type MoreSteps = number;

/** A recording that cannot be opened or used. The message gives the reason. */
export class RecordingError extends Error {
  override readonly name = 'RecordingError';
}

export function keyOf(hook: Answer['type'], from: Point, to: Point): string {
  return hashOf([hook, from, to]);
}

export function shorten(input: Input): LogEntry {
  if (input.type === 'update-intruder') {
    const { at, ...rest } = input.change;
    if (at && Object.keys(rest).length === 0) return [input.intruder, at];
  }
  if (input.type === 'place-guard' && input.facing !== undefined) {
    return [input.guard, input.at, input.facing];
  }
  return input;
}

export function* momentsOf(log: readonly LogEntry[]): Generator<Moment> {
  let dt = 0;
  for (const entry of log) {
    if (typeof entry === 'number') {
      for (let count = 0; count < entry; count++) yield { type: 'step', dt };
    } else if (!Array.isArray(entry)) {
      yield entry;
    } else if (entry.length === 1) {
      [dt] = entry;
      yield { type: 'step', dt };
    } else if (entry.length === 2) {
      yield { type: 'update-intruder', intruder: entry[0], change: { at: entry[1] } };
    } else {
      yield { type: 'place-guard', guard: entry[0], at: entry[1], facing: entry[2] };
    }
  }
}

/** Opens the text of a recording, or throws a `RecordingError`. */
export function readRecording(text: string): Recording {
  READ.that(typeof text === 'string', 'The recording', 'text', text);
  const data = parse(text);
  if (data?.format !== RECORDING_FORMAT) throw new RecordingError('This is not a recording.');
  if (data.version !== RECORDING_VERSION) {
    throw new RecordingError(
      `The recording has format version ${JSON.stringify(data.version)}, and this Pengawal reads version ${RECORDING_VERSION}.`,
    );
  }
  const { checksum, ...body } = data;
  if (!isIntact(body, checksum)) {
    throw new RecordingError('The recording is damaged: it does not match its checksum.');
  }
  return data;
}

function parse(text: string): Recording | null {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (cause) {
    throw new RecordingError('The recording is cut off, or is not JSON.', { cause });
  }
}
