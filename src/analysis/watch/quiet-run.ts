import { restoreWorld } from '../../index.ts';
import type { Guard } from '../../mission/guard.ts';
import { carriedLightId } from '../../mission/lights.ts';
import type { Mission } from '../../mission/mission.ts';
import type { EventOf, WorldEvent } from '../../model/events.ts';
import { toSeconds } from '../../model/time.ts';
import { remember } from '../../space/remember.ts';
import type { World } from '../../world/api.ts';
import { type Setting, worldOf } from '../setting.ts';
import type { Work } from '../work.ts';
import { Pose } from './pose.ts';

/** Ticks between two looks at the guards. */
export const SAMPLE = 6;

/** A stretch of ticks. It holds `from` and not `to`. */
export interface Spell {
  from: number;
  to: number;
}

export interface Stance extends Spell {
  pose: Pose;
}

export interface Epoch extends Spell {
  /** Its facts, doors and fixed lights stay as they were then. It has no carried lights. */
  mission: Mission;
}

export type Stirring = EventOf<'transition'>;

export function isStirring(event: WorldEvent): event is Stirring {
  return event.type === 'transition' && !['unaware', 'none'].includes(event.awareness);
}

/** The level with no intruder. Guards move the same with one there, until he stirs somebody. */
export class QuietRun {
  readonly setting: Setting;
  readonly world: World;
  /** By guard, in order of time. He has none while he is off duty. */
  readonly stances = new Map<string, Stance[]>();
  readonly epochs: Epoch[] = [];
  /** The first time that a guard was stirred all the same, as by a body left in view. */
  stirring: Stirring | undefined;
  private readonly stills = new Map<string, Mission>();
  private version = '';

  constructor(setting: Setting) {
    this.setting = setting;
    this.world = worldOf(setting);
    this.sample([]);
  }

  *extendTo(tick: number): Work<void> {
    const { world } = this;
    while (world.tick < tick) {
      const events = world.step(toSeconds(SAMPLE));
      this.stirring ??= events.find(isStirring);
      this.sample(events);
      yield { stage: 'Watching the guards', share: Math.min(1, world.tick / tick) };
    }
  }

  private sample(events: readonly WorldEvent[]): void {
    const { tick, debug } = this.world;
    const epoch = this.epochNow(events);
    const { space } = epoch.mission;
    epoch.to = tick + SAMPLE;
    for (const guard of debug.mission.guards.values()) {
      const stances = remember(this.stances, guard.id, () => []);
      const last = stances.at(-1);
      const isSame = last?.to === tick && last.pose.guard === guard && last.pose.isCurrent(space);
      if (isSame) last.to = epoch.to;
      else stances.push({ from: tick, to: epoch.to, pose: new Pose(guard, space) });
    }
  }

  private epochNow(events: readonly WorldEvent[]): Epoch {
    const { tick, debug } = this.world;
    const version = `${debug.space.factsVersion} ${debug.space.waysVersion}`;
    const last = this.epochs.at(-1);
    if (last && version === this.version && !events.some(({ type }) => type === 'light')) {
      return last;
    }
    this.version = version;
    const epoch = { from: tick, to: tick, mission: this.still() };
    this.epochs.push(epoch);
    return epoch;
  }

  /** A copy of the world that is never stepped. Shifts come round again, and share theirs. */
  private still(): Mission {
    const { pack, level, debug } = this.world;
    const { areas, walls } = debug.space.scenery;
    const flames = level.lights.map(({ id }) => debug.space.light(id)?.lit);
    return remember(this.stills, JSON.stringify([areas.save(), walls.save(), flames]), () => {
      const { mission } = restoreWorld({ pack, level, save: this.world.save() }).debug;
      mission.lightBearers.forEach((guard: Guard) => {
        mission.space.removeLight(carriedLightId(guard));
      });
      return mission;
    });
  }
}
