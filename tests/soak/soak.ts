import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createWorld, restoreWorld, UsageError, type World } from 'pengawal';
import { loadLevel, loadPack } from 'pengawal/node';
import { ScriptError } from 'pengawal/scenario';
import type { Level } from '../../src/model/level.ts';
import type { Pack } from '../../src/model/pack.ts';
import { toSeconds, toTicks } from '../../src/model/time.ts';
import { applyEntry } from '../../src/scenario/player.ts';
import { createWalks } from '../../src/scenario/walk.ts';
import { Breach, watchBodies, watchMinds } from './invariants.ts';
import { createDice, edited, mischief } from './mischief.ts';

export interface Subject {
  name: string;
  pack: Pack;
  level: Level;
}

/** By seed. Some episodes are frantic, and some leave time for alerts to end and zones to restock. */
const SECONDS_BETWEEN_PRANKS = [30, 0.5, 2, 8];

const BEHAVIOURS = fileURLToPath(new URL('../../behaviours', import.meta.url));

/** Those whose paths hold `text`. */
export async function shippedLevels(text = ''): Promise<Subject[]> {
  const files = (await readdir(BEHAVIOURS, { recursive: true })).sort();
  const packs = new Map<string, Pack>();
  const subjects: Subject[] = [];
  for (const file of files.filter((each) => /\.level\.\w+$/.test(each) && each.includes(text))) {
    const [name = ''] = file.split(/[\\/]/);
    const pack = packs.get(name) ?? (await loadPack(name));
    packs.set(name, pack);
    const level = await loadLevel(join(BEHAVIOURS, file), pack);
    subjects.push({ name: `${name}/${level.id}`, pack, level });
  }
  return subjects;
}

export interface Episode {
  seed: number;
  seconds: number;
  /** Gets the world before its first tick. */
  onStart?(world: World): void;
}

/** Throws random inputs, saves and reloads at a level. It throws at the first broken promise. */
export function soak(subject: Subject, { seed, seconds, onStart }: Episode): void {
  const dice = createDice(seed);
  const world = createWorld({ pack: subject.pack, level: subject.level, seed });
  const walks = createWalks(world);
  const checkBodies = watchBodies(world);
  const minds = watchMinds(world);
  const pranksPerTick =
    toSeconds(1) / (SECONDS_BETWEEN_PRANKS[seed % SECONDS_BETWEEN_PRANKS.length] ?? 1);
  let twin: { name: string; world: World; until: number } | undefined;
  onStart?.(world);

  world.debug.onInput((input) => {
    if (input.type !== 'step') twin?.world.apply(input);
  });

  function prank(): void {
    try {
      applyEntry(mischief(world, dice), world, walks);
    } catch (error) {
      if (!(error instanceof ScriptError && error.cause instanceof UsageError)) throw error;
    }
  }

  function fork(): void {
    const save = JSON.parse(JSON.stringify(world.save()));
    const sleep = dice.chance(0.25) ? false : undefined;
    const restored = restoreWorld({ pack: world.pack, level: world.level, save, sleep });
    const name = `a restored world from ${world.time.toFixed(2)} s${sleep === false ? ' whose trees never sleep' : ''}`;
    twin = { name, world: restored, until: world.tick + toTicks(dice.between(0, 15)) };
  }

  function tick(): void {
    if (dice.chance(pranksPerTick)) prank();
    if (!twin && dice.chance(toSeconds(1) / 25)) fork();
    if (dice.chance(toSeconds(1) / 90)) {
      const data = edited(subject, dice);
      minds.check();
      world.reload(data);
      minds.recount();
      twin?.world.reload(data);
    }
    walks.advance();
    const events = world.step(toSeconds(1));
    const error = events.find((event) => event.type === 'error');
    if (error) throw new Breach(`an entry threw: ${error.message}`, { cause: error.cause });
    if (twin) {
      insistOnSame(twin.name, 'events', events, twin.world.step(toSeconds(1)));
      if (world.tick >= twin.until) {
        insistOnSame(twin.name, 'state', world.save().state, twin.world.save().state);
        twin = undefined;
      }
    }
    if (world.tick % 3 === 0) checkBodies();
    if (world.tick % 120 === 0) minds.check();
  }

  try {
    while (world.tick < toTicks(seconds)) tick();
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : cause;
    throw new Breach(`${subject.name}, seed ${seed}, at ${world.time.toFixed(2)} s: ${reason}`, {
      cause,
    });
  }
}

function insistOnSame(twin: string, path: string, ours: unknown, theirs: unknown): void {
  const [ourText, theirText] = [JSON.stringify(ours), JSON.stringify(theirs)];
  if (ourText === theirText) return;
  if (!isObject(ours) || !isObject(theirs)) {
    throw new Breach(`${twin} drifted at ${path}: ${theirText} is not ${ourText}`);
  }
  for (const key of Object.keys({ ...ours, ...theirs })) {
    insistOnSame(twin, `${path}.${key}`, ours[key], theirs[key]);
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
