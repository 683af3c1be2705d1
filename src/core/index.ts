import type { World } from '../world/api.ts';
import { beginWorld, resumeWorld } from '../world/create.ts';
import type { CreateOptions, RestoreOptions } from '../world/options.ts';

export * from './exports.ts';

/** Starts a level, for a game that brings its own pathfinding in `hooks.path`. */
export function createWorld(options: CreateOptions): World {
  return beginWorld(options);
}

/** Carries on from a save, for a game that brings its own pathfinding in `hooks.path`. */
export function restoreWorld(options: RestoreOptions): World {
  return resumeWorld(options);
}
