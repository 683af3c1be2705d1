import { Expect } from '../model/expect.ts';
import type { Navigation } from '../space/types.ts';
import type { World } from './api.ts';
import { Engine } from './engine.ts';
import { frontOf } from './front.ts';
import {
  type CreateOptions,
  checkOptions,
  type RestoreOptions,
  type WorldOptions,
} from './options.ts';
import { savedUnits } from './save.ts';
import { withUnits } from './units/translate.ts';

const CREATE = new Expect('createWorld({ pack, level, seed: 1 })');
const RESTORE = new Expect('restoreWorld({ pack, level, save: JSON.parse(text) })');

/** Pathfinding is handed in, so that a game with its own can leave ours out of its bundle. */
export function beginWorld(options: CreateOptions, navigation?: Navigation): World {
  checkOptions(options, 'seed', CREATE);
  const seed = CREATE.number(options.seed ?? 1, 'seed');
  return build(options, { seed }, CREATE, navigation);
}

export function resumeWorld(options: RestoreOptions, navigation?: Navigation): World {
  checkOptions(options, 'save', RESTORE);
  const { save, units = savedUnits(save) } = options;
  return build({ ...options, units }, { save }, RESTORE, navigation);
}

function build(
  options: WorldOptions,
  from: { seed: number } | { save: unknown },
  expect: Expect,
  navigation?: Navigation,
): World {
  if (!navigation && !options.hooks?.path && !options.hooks?.movement) {
    expect.refuse("'pengawal/core' finds no paths. Give it hooks.path, or import from 'pengawal'.");
  }
  return withUnits(options, (metric) => frontOf(new Engine(metric, from, navigation)));
}
