import { Expect } from '../model/expect.ts';
import type { IntruderView } from '../model/views.ts';
import type { Intruder } from './api.ts';
import type { Engine } from './engine.ts';
import { intruderNamed } from './inputs/lookups.ts';
import { intruderView } from './views.ts';

export const INTRUDER = new Expect("world.intruder('hero')");
const DOES = new Expect("hero.does('knock-out', { target: 'gate-1' })");
const LIVE_FIELDS: (keyof IntruderView)[] = [
  'at',
  'gait',
  'moving',
  'hidden',
  'zone',
  'cover',
  'covered',
  'hauling',
];

/** It goes by id, so it still works after a reload. */
export function intruderHandle(engine: Engine, id: string): Intruder {
  const handle: Pick<Intruder, 'id' | 'update' | 'does'> = {
    id,
    update: (change) => engine.apply({ type: 'update-intruder', intruder: id, change }),
    does(deed, details = {}) {
      DOES.fields(details, 'The details', ['target', 'at']);
      engine.apply({ type: 'deed', deed, intruder: id, ...details });
    },
  };
  const view = (): IntruderView =>
    intruderView(engine.mission, intruderNamed(engine.mission, id, INTRUDER));
  for (const field of LIVE_FIELDS) {
    Object.defineProperty(handle, field, { enumerable: true, get: () => view()[field] });
  }
  return handle as Intruder;
}
