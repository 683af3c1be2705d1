import { UsageError } from '../errors.ts';
import type { Level } from '../level.ts';
import type { Pack } from '../pack.ts';
import type { Reporter } from './fact-rules.ts';
import type { WrittenLevel } from './level.ts';
import { checkLevel } from './level-rules.ts';
import { toLevel } from './to-level.ts';

const EXAMPLE =
  'buildLevel({ bounds: [0, 0, 40, 30], guards: [{ id, archetype, at: [5, 5] }] }, pack)';

const PLACED = ['guards', 'devices', 'posts', 'lights', 'exits', 'hidingPlaces', 'bodies'] as const;

const throwing: Reporter = {
  fault(_spot, message, hint): never {
    throw new UsageError(hint ? `${message} ${hint}` : message);
  },
  unknown(_spot, kind, name, known): never {
    throw new UsageError(
      `Unknown ${kind} "${name}". The choices are: ${known().join(', ') || 'none'}.`,
    );
  },
};

/**
 * Makes a level from what a level file would hold. TypeScript checks its shape, and this checks its
 * names, ids and figures.
 */
export function buildLevel(written: WrittenLevel, pack: Pack): Level {
  if (written?.bounds?.length !== 4 || !pack?.archetypes) {
    throw new UsageError('buildLevel needs a level with bounds, and a pack.', EXAMPLE);
  }
  for (const key of PLACED) {
    if (written[key]?.some((item) => !(item?.at?.length >= 2))) {
      throw new UsageError(`Each of the ${key} needs a point as "at".`, EXAMPLE);
    }
  }
  checkLevel(written, pack, throwing);
  return toLevel(written);
}
