import type { SavedMind } from '../mind/mind.ts';
import type { SavedExits } from '../mind/tree/runner.ts';
import type { Guard } from '../mission/guard.ts';
import type { GuardState } from '../mission/guard-state.ts';
import type { Mission } from '../mission/mission.ts';
import type { MissionState } from '../mission/state.ts';
import type { Json } from '../model/basics.ts';
import { copy } from '../model/copy.ts';
import { SaveError } from '../model/errors.ts';
import { hashOf, structureOf } from '../model/hash.ts';
import type { Level, PlacedGuard } from '../model/level.ts';
import type { Units } from './units/units.ts';

const FORMAT = 'pengawal-save';
const VERSION = 1;

export interface SavedGuard {
  id: string;
  serial: number;
  /** Only for one whom the level does not list. */
  placed?: PlacedGuard;
  state: GuardState;
  mind: SavedMind;
  walker: Json;
}

/** Enough of a level to tell an edit of it from another one. */
export interface LevelStamp {
  id: string;
  content: string;
  structure: string;
}

/** A whole world as plain JSON. Treat all but `seed`, `tick` and `hash` as opaque. */
export interface Save {
  format: typeof FORMAT;
  version: number;
  seed: number;
  tick: number;
  /** Of `state`. Two worlds that went the same way have the same one, at any frame rate. */
  hash: string;
  /** Of the rest, so that damage anywhere is caught. */
  check: string;
  level: LevelStamp;
  /** The part of a tick that has passed since the last one. */
  leftover: number;
  /** For each intruder, when the game last said where he was. */
  placedAt: number[];
  /** Those that the game declared, which a restored world speaks unless it is given others. */
  units?: Units;
  state: {
    mission: MissionState;
    guards: SavedGuard[];
    exits: SavedExits;
    space: Json;
    motion: Json;
  };
}

export function stampOf(level: Level): LevelStamp {
  const { id, name: _name, description: _description, ...layout } = level;
  return { id, content: hashOf(layout), structure: structureOf(layout) };
}

function savedGuard(guard: Guard, listed: Set<PlacedGuard>): SavedGuard {
  const { id, serial, placed, state, mind, walker } = guard;
  const saved: SavedGuard = {
    id,
    serial,
    state: copy(state),
    mind: mind.save(),
    walker: walker.save(),
  };
  if (!listed.has(placed)) saved.placed = copy(placed);
  return saved;
}

function checkOf(save: Omit<Save, 'check'>): string {
  const { seed, tick, hash, level, leftover, placedAt, units } = save;
  return hashOf([seed, tick, hash, level, leftover, placedAt, ...(units ? [units] : [])]);
}

export function withSavedUnits(save: Save, units: Units): Save {
  const stamped = { ...save, units: copy(units) };
  return { ...stamped, check: checkOf(stamped) };
}

export function savedUnits(candidate: unknown): Units | undefined {
  return (candidate as Save | undefined)?.units ? checkedSave(candidate).units : undefined;
}

export function saveMission(mission: Mission, level: LevelStamp, leftover: number): Save {
  const { seed, tick, events, intruders } = mission.state;
  const listed = new Set(mission.level.guards);
  const state: Save['state'] = {
    mission: copy({
      ...mission.state,
      // Open orders are given again, and an error is not data.
      events: events.filter(({ type }) => type !== 'order' && type !== 'error'),
      intruders: intruders.map((intruder) => ({ ...intruder, placedAt: 0 })),
    }),
    guards: Array.from(mission.guards.values(), (guard) => savedGuard(guard, listed)),
    exits: mission.minds.saveExits(),
    space: mission.space.save(),
    motion: mission.motion.save(),
  };
  const placedAt = intruders.map((intruder) => intruder.placedAt);
  const head = { format: FORMAT, version: VERSION, seed, tick, hash: hashOf(state) } as const;
  const save = { ...head, level: { ...level }, leftover, placedAt, state };
  return { ...save, check: checkOf(save) };
}

function isIntact(save: Save): boolean {
  try {
    return save.hash === hashOf(save.state) && save.check === checkOf(save);
  } catch {
    // Nested too deeply to walk, which no real save is.
    return false;
  }
}

/** The hashes stand in for a schema: what passes them is exactly what a world wrote. */
export function checkedSave(candidate: unknown): Save {
  if (typeof candidate === 'string') {
    throw new SaveError('The save is still text. Pass JSON.parse(text).');
  }
  const save = candidate as Save | undefined;
  if (save?.format !== FORMAT) throw new SaveError('This is not a Pengawal save.');
  if (typeof save.version === 'number' && save.version > VERSION) {
    throw new SaveError(
      `The save is in format ${save.version}, from a newer Pengawal. This one reads up to ${VERSION}.`,
    );
  }
  if (save.version !== VERSION || !isIntact(save)) {
    throw new SaveError('The save is damaged: part of it is missing or has been changed.');
  }
  return save;
}

/** An edited level is still the same one while it keeps its id and most of its guards. */
export function checkSameLevel(save: Save, level: Level, stamp: LevelStamp): void {
  const was = save.level;
  if (was.content === stamp.content) return;
  if (was.id !== stamp.id) {
    throw new SaveError(`The save is of another level: "${was.id}", not "${stamp.id}".`);
  }
  if (was.structure === stamp.structure) return;

  const ids = new Set(level.guards.map(({ id }) => id));
  const saved = save.state.guards.filter(({ placed }) => !placed);
  const kept = saved.filter(({ id }) => ids.has(id));
  const hasOwnId = stamp.id !== 'level';
  if (hasOwnId && kept.length * 2 >= saved.length) return;
  const why = hasOwnId
    ? `"${was.id}" now has only ${kept.length} of its ${saved.length} guards`
    : 'its layout or its guards differ. Give a level an id to keep its saves through edits';
  throw new SaveError(`The save is of another level: ${why}.`);
}
