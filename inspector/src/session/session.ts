import type { Focus, Frame } from '../../../src/inspect/frame.ts';
import type { WorldEvent } from '../../../src/model/events.ts';
import type { Input } from '../../../src/model/inputs.ts';
import type { Level } from '../../../src/model/level.ts';
import type { Pack } from '../../../src/model/pack.ts';
import type { Trace } from '../../../src/model/views.ts';
import type { World } from '../../../src/world/api.ts';
import type { Journal } from './journal.ts';
import type { Recollection } from './recollection.ts';

/** A pack and a level, as they stood between two edits. */
export interface Edition {
  pack: Pack;
  level: Level;
}

export interface Happenings {
  events: readonly WorldEvent[];
  traces: readonly Trace[];
}

/** What the panels look at: a world that runs in the page, or a game that is attached. */
export interface Session extends Edition {
  /** Left out for an attached game. A jump in time replaces it, so do not keep it. */
  readonly world?: World;
  readonly journal: Journal;
  readonly recollection: Recollection;
  /** The tick on show, and the earliest and latest that can be shown. */
  readonly tick: number;
  readonly first: number;
  readonly last: number;
  frame(focus: Focus): Frame | undefined;
  /** Plays on by one tick. */
  step(): Happenings;
  seek(tick: number): void;
  apply(input: Input): void;
}
