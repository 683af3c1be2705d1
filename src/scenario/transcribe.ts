import { type Point, toPoint } from '../geometry/point.ts';
import type { Input, IntruderChange } from '../model/inputs.ts';
import { TICKS_PER_SECOND, toSeconds } from '../model/time.ts';
import type { ScriptEntry } from '../model/written/scenario/script.ts';
import type { World } from '../world/api.ts';
import { round } from './format.ts';
import { entryOf } from './script.ts';

/** Metres that a straight walk may stray from the recorded one: about a frame's worth. */
const STRAY = 0.05;
/** Updates further apart than this many ticks are taken for a pause and then a step. */
const LONGEST_FRAME = 6;

/** Where an intruder was once a tick had run. */
interface Sample {
  tick: number;
  at: Point;
}

/**
 * Writes down what is done to a world as a script, with each steady stretch of an intruder's
 * updates as one straight walk. The function that it returns gives the script so far.
 */
export function transcribe(world: World): () => ScriptEntry[] {
  const entries: { tick: number; entry: ScriptEntry }[] = [];
  const tracks: { intruder: string; samples: Sample[] }[] = [];
  const known = new Map<string, IntruderChange>();

  function write(input: Input, tick: number): void {
    entries.push({ tick, entry: entryOf(input, timeOf(tick)) });
  }

  function place(intruder: string, at: Point, tick: number): void {
    tracks.push({ intruder, samples: [{ tick: tick - 1, at }] });
  }

  function move(intruder: string, at: Point, tick: number): void {
    const samples = tracks.findLast((track) => track.intruder === intruder)?.samples ?? [];
    if (samples.at(-1)?.tick === tick) samples.pop();
    const last = samples.at(-1);
    if (last && tick - last.tick > LONGEST_FRAME) samples.push({ tick: tick - 1, at: last.at });
    samples.push({ tick, at });
  }

  function update(intruder: string, { at, jump, ...rest }: IntruderChange, tick: number): void {
    // A game may repeat the gait at every frame.
    const before = known.get(intruder) ?? {};
    const news = Object.entries(rest).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(Reflect.get(before, key)),
    );
    known.set(intruder, { ...before, ...rest, cover: undefined });
    const change = { ...Object.fromEntries(news), ...(jump && at ? { at } : {}) };
    if (Object.keys(change).length > 0) write({ type: 'update-intruder', intruder, change }, tick);
    if (at) (jump ? place : move)(intruder, toPoint(at), tick);
  }

  for (const { id, at } of world.intruders()) place(id, at, world.tick + 1);
  world.debug.onInput((input) => {
    const tick = world.tick + 1;
    if (input.type === 'step') return;
    if (input.type === 'update-intruder') return update(input.intruder, input.change, tick);
    write(input, tick);
    if (input.type !== 'add-intruder') return;
    known.delete(input.intruder.id);
    place(input.intruder.id, toPoint(input.intruder.at), tick);
  });

  return () =>
    [...entries, ...tracks.flatMap(({ intruder, samples }) => walksOf(intruder, samples))]
      .sort((a, b) => a.tick - b.tick)
      .map(({ entry }) => entry);
}

function timeOf(tick: number): number {
  return tick === 1 ? 0 : round(toSeconds(tick), 3);
}

function gapBetween(a: Point, b: Point): number {
  return Math.hypot(b[0] - a[0], b[1] - a[1], b[2] - a[2]);
}

/** How far a sample is from where he would be at its tick, going steadily between two others. */
function strayOf(sample: Sample, from: Sample, to: Sample): number {
  const share = (sample.tick - from.tick) / (to.tick - from.tick);
  const along = (axis: 0 | 1 | 2): number => from.at[axis] + (to.at[axis] - from.at[axis]) * share;
  return gapBetween([along(0), along(1), along(2)], sample.at);
}

/** Steady stretches that stay near all the samples, after Douglas and Peucker. */
function straighten(samples: Sample[]): { from: Sample; to: Sample }[] {
  const [from, to] = [samples[0], samples.at(-1)];
  if (!from || !to || from === to) return [];
  const strays = samples.map((sample) => strayOf(sample, from, to));
  const worst = strays.reduce((most, stray) => Math.max(most, stray));
  if (worst <= STRAY) return [{ from, to }];
  const corner = strays.indexOf(worst);
  return [...straighten(samples.slice(0, corner + 1)), ...straighten(samples.slice(corner))];
}

/** Splits a track wherever he stands still, since even a short pause is silent. */
function tripsOf(samples: Sample[]): Sample[][] {
  const trips: Sample[][] = [];
  for (const sample of samples) {
    const trip = trips.at(-1) ?? [];
    const last = trip.at(-1);
    if (last && gapBetween(last.at, sample.at) > 0) trip.push(sample);
    else trips.push([sample]);
  }
  return trips;
}

function walksOf(intruder: string, samples: Sample[]): { tick: number; entry: ScriptEntry }[] {
  const stretches = tripsOf(samples).flatMap(straighten);
  return stretches.flatMap(({ from, to }) => {
    const [x, y, z] = tidy(to.at);
    const length = gapBetween(tidy(from.at), [x, y, z]);
    if (length === 0) return [];
    // Rounded up, so that he never arrives a tick late.
    const speed =
      Math.ceil(round((length * TICKS_PER_SECOND * 1000) / (to.tick - from.tick), 3)) / 1000;
    const tick = from.tick + 1;
    const moveTo: ScriptEntry['moveTo'] = z === 0 ? [x, y] : [x, y, z];
    return [{ tick, entry: { time: timeOf(tick), intruder, moveTo, straight: true, speed } }];
  });
}

function tidy([x, y, z]: Point): Point {
  return [round(x, 3), round(y, 3), round(z, 3)];
}
