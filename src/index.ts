import { createNavigator } from './space/navigation/navigator.ts';
import type { World } from './world/api.ts';
import { beginWorld, resumeWorld } from './world/create.ts';
import type { CreateOptions, RestoreOptions } from './world/options.ts';

export * from './core/exports.ts';

/** Starts a level. */
export function createWorld(options: CreateOptions): World {
  return beginWorld(options, createNavigator);
}

/** Carries on from a save, exactly as the saved world would have. */
export function restoreWorld(options: RestoreOptions): World {
  return resumeWorld(options, createNavigator);
}
