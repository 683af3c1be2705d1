import { Expect } from '../model/expect.ts';
import type { Level } from '../model/level.ts';
import type { Pack } from '../model/pack.ts';
import type { Reporter } from '../model/written/fact-rules.ts';
import type { WrittenLevel } from '../model/written/level.ts';
import { checkLevel } from '../model/written/level-rules.ts';
import { toLevel } from '../model/written/to-level.ts';
import { checkGround } from '../space/buried.ts';
import { checkLevelShape } from './level-shape.ts';

const BUILD = new Expect(
  'buildLevel({ bounds: [0, 0, 40, 30], guards: [{ id, archetype, at: [5, 5] }] }, pack)',
);

const throwing: Reporter = {
  fault: (_spot, message, hint) => BUILD.refuse(hint ? `${message} ${hint}` : message),
  unknown: (_spot, kind, name, known) => BUILD.unknown(name, kind, known()),
};

/** Makes a level from what a level file would hold, and refuses what `loadLevel` would. */
export function buildLevel(written: WrittenLevel, pack: Pack): Level {
  checkLevelShape(written, BUILD);
  BUILD.pack(pack);
  checkLevel(written, pack, throwing);
  const level = toLevel(written);
  checkGround(written, level, throwing);
  return level;
}
