import type { Point } from '../geometry/point.ts';
import { restoreWorld } from '../index.ts';
import type { WorldEvent } from '../model/events.ts';
import { Expect } from '../model/expect.ts';
import type { Level } from '../model/level.ts';
import type { Pack } from '../model/pack.ts';
import type { World } from '../world/api.ts';
import type { Save } from '../world/save.ts';
import { takeOverErrors } from './player.ts';
import { type Answer, keyOf, type Moment, momentsOf, type Recording } from './recording.ts';

const REPLAY = new Expect('replay({ recording: readRecording(text) })');

/** A world's save, with how far the replay has come. */
export type ReplaySave = Save & { script?: { moment: number } };

export interface ReplayOptions {
  recording: Recording;
  /** Replace the recorded ones throughout, to see what an edit would have changed. */
  pack?: Pack;
  level?: Level;
  /** The game's own actions, conditions and senses, which a recording cannot hold. */
  vocabulary?: Pack['vocabulary'];
  /** Plays on from here. */
  save?: ReplaySave;
}

export interface Replayer {
  readonly world: World;
  /** The recording is used up. */
  readonly done: boolean;
  /** Plays up to the end of the next frame that ran a tick. */
  step(): WorldEvent[];
  save(): ReplaySave;
}

export function createReplayer(options: ReplayOptions): Replayer {
  REPLAY.that(
    Array.isArray(options?.recording?.log),
    'recording',
    'a recording',
    options?.recording,
  );
  const { recording, save } = options;
  const moments = [...momentsOf(recording.log)];
  const rays = new Map<string, number | null>();
  const paths = new Map<string, Point[] | null>();
  let next = save?.script?.moment ?? 0;

  function learn(moment: Moment): moment is Answer {
    if (moment.type === 'ray') rays.set(moment.key, moment.answer);
    if (moment.type === 'path') paths.set(moment.key, moment.answer);
    return moment.type === 'ray' || moment.type === 'path';
  }

  function dataOf({ pack, level }: { pack: Pack; level: Level }): { pack: Pack; level: Level } {
    const vocabulary = options.vocabulary ?? options.pack?.vocabulary;
    return { pack: { ...(options.pack ?? pack), vocabulary }, level: options.level ?? level };
  }

  const past = moments.slice(0, next);
  past.forEach(learn);
  const ray = (from: Point, to: Point): number => rays.get(keyOf('ray', from, to)) ?? Infinity;
  const path = (from: Point, to: Point): Point[] | undefined =>
    structuredClone(paths.get(keyOf('path', from, to))) ?? undefined;
  const world = restoreWorld({
    ...dataOf(past.findLast((moment) => moment.type === 'reload') ?? recording),
    save: save ?? recording.start,
    hooks: {
      movement: recording.hooks.movement,
      ray: recording.hooks.ray ? ray : undefined,
      path: recording.hooks.path ? path : undefined,
    },
  });
  takeOverErrors(world);

  return {
    world,
    get done(): boolean {
      return next >= moments.length;
    },
    step(): WorldEvent[] {
      const { tick } = world;
      const events: WorldEvent[] = [];
      for (let moment = moments[next]; moment && world.tick === tick; moment = moments[next]) {
        next += 1;
        if (learn(moment)) continue;
        if (moment.type === 'step') events.push(...world.step(moment.dt));
        else if (moment.type === 'reload') world.reload(dataOf(moment));
        else world.apply(moment);
      }
      return events;
    },
    save: (): ReplaySave => ({ ...world.save(), script: { moment: next } }),
  };
}

export interface Replay {
  world: World;
  events: WorldEvent[];
  /** It ended in exactly the recorded state. */
  faithful: boolean;
}

/** Plays a recording to its end. */
export function replay(options: ReplayOptions): Replay {
  const replayer = createReplayer(options);
  const events: WorldEvent[] = [];
  while (!replayer.done) events.push(...replayer.step());
  const { world } = replayer;
  return { world, events, faithful: world.save().hash === options.recording.end.hash };
}
