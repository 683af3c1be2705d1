import { isWithin } from '../geometry/point.ts';
import type { PlacedGuard } from '../model/level.ts';
import type { Pack } from '../model/pack.ts';
import { remember } from '../space/remember.ts';
import type { Space } from '../space/types.ts';

/** Metres. Two guards posted this near each other share a post, so one relieves the other. */
const SAME_POST = 0.5;
const NOBODY: readonly PlacedGuard[] = [];

/** Whom each guard would expect to find at his post. */
export class Wards {
  private readonly pack: Pack;
  private readonly space: Space;
  private readonly byWatcher = new WeakMap<PlacedGuard, PlacedGuard[]>();

  constructor(pack: Pack, space: Space) {
    this.pack = pack;
    this.space = space;
  }

  of(watcher: PlacedGuard): readonly PlacedGuard[] {
    const { space, pack } = this;
    const oversees = pack.archetypes[watcher.archetype]?.oversees ?? [];
    if (oversees.length === 0 && watcher.checksOn.length === 0 && !watcher.when) return NOBODY;

    const isWard = ({ id, archetype, at, when }: PlacedGuard): boolean =>
      watcher.checksOn.includes(id) ||
      (when !== undefined && watcher.when !== undefined && isWithin(watcher.at, at, SAME_POST)) ||
      (oversees.includes(archetype) && space.zoneAt(watcher.at) === space.zoneAt(at));
    return remember(this.byWatcher, watcher, () =>
      space.level.guards.filter((guard) => guard !== watcher && isWard(guard)),
    );
  }
}
