import { Expect } from '../model/expect.ts';
import { hashOf } from '../model/hash.ts';
import type { Level } from '../model/level.ts';
import type { Pack } from '../model/pack.ts';
import type { World } from '../world/api.ts';
import {
  type Answer,
  keyOf,
  type LogEntry,
  RECORDING_FORMAT,
  RECORDING_VERSION,
  type Recording,
  shorten,
} from './recording.ts';

const RECORD = new Expect('record(world)');

export interface Recorder {
  /** Everything so far, ready for `JSON.stringify`. Recording goes on. */
  recording(): Recording;
  /** Ends the recording and returns it. */
  stop(): Recording;
}

/** Records all that a game does to a world from now on, and all that its hooks answer. */
export function record(game: World): Recorder {
  RECORD.that(game?.metric !== undefined, 'The argument', 'a world', game);
  const world = game.metric;
  const first = { pack: world.pack, level: world.level };
  const start = world.save();
  const log: LogEntry[] = [];
  const answers = new Map<string, string>();
  let loaded = first;
  let lastDt: number | undefined;
  // A step is logged once it is over, so that what the hooks answered in it comes first.
  let openStep: number | undefined;
  let finished: Recording | undefined;

  function catchUp(): void {
    const last = log.at(-1);
    if (openStep !== undefined) {
      if (openStep !== lastDt) log.push([openStep]);
      else if (typeof last === 'number') log[log.length - 1] = last + 1;
      else log.push(1);
      lastDt = openStep;
      openStep = undefined;
    }
    if (world.pack !== loaded.pack || world.level !== loaded.level) {
      loaded = { pack: world.pack, level: world.level };
      log.push({ type: 'reload', ...withoutCode(loaded) });
    }
  }

  const subscriptions = [
    world.debug.onInput((input) => {
      catchUp();
      if (input.type === 'step') openStep = input.dt;
      else log.push(shorten(copy(input)));
    }),
    world.debug.onHook(({ hook, from, to, answer }) => {
      const key = keyOf(hook, from, to);
      const text = JSON.stringify(answer ?? null);
      if (text === (answers.get(key) ?? 'null')) return;
      answers.set(key, text);
      log.push({ type: hook, key, answer: JSON.parse(text) } satisfies Answer);
    }),
  ];

  function recording(): Recording {
    if (finished) return finished;
    catchUp();
    const body = copy<Omit<Recording, 'checksum'>>({
      format: RECORDING_FORMAT,
      version: RECORDING_VERSION,
      ...withoutCode(first),
      hooks: world.debug.hooks,
      start,
      log,
      end: { tick: world.tick, hash: world.save().hash },
    });
    return { ...body, checksum: hashOf(body) };
  }

  return {
    recording,
    stop(): Recording {
      finished = recording();
      for (const unsubscribe of subscriptions) unsubscribe();
      return finished;
    },
  };
}

function withoutCode({ pack, level }: { pack: Pack; level: Level }): { pack: Pack; level: Level } {
  return { pack: { ...pack, vocabulary: undefined }, level };
}

function copy<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}
