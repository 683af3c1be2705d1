import { AWARENESSES, type Awareness } from '../model/basics.ts';
import { isInside } from '../model/chart.ts';
import type { WorldEvent } from '../model/events.ts';
import { namesState } from '../model/written/scenario/kinds.ts';
import type { World } from '../world/api.ts';

export interface Standing {
  state: string;
  awareness?: Awareness;
}

/** A stretch of time that a guard spent in one state. */
export interface Stay extends Standing {
  since: number;
  until: number;
}

/** What has happened in a world since `watch` was called. */
export interface History {
  readonly events: WorldEvent[];
  /** Everyone who has been in the level, or whom it lists but who has not yet had to serve. */
  readonly guards: Map<string, { archetype: string; stays: Stay[] }>;
  /** How the guard stood just before each transition, by the event's id. */
  readonly before: Map<number, Standing>;
}

/** Whether a guard has an awareness, or is in a state named by its path, a parent or its key. */
export function isIn({ state, awareness }: Standing, name: string): boolean {
  const paths = state.split(' + ');
  if (AWARENESSES.some((each) => each === name)) {
    return awareness === name || paths.some((path) => isInside(path, name));
  }
  return name.split(' + ').every((part) => paths.some((path) => namesState(part, path)));
}

export function watch(world: World): History {
  const history: History = { events: [], guards: new Map(), before: new Map() };

  function begin(guard: string, archetype: string, standing: Standing, since: number): void {
    const stays = history.guards.get(guard)?.stays ?? [];
    end(guard, since);
    stays.push({ state: standing.state, awareness: standing.awareness, since, until: Infinity });
    history.guards.set(guard, { archetype, stays });
  }

  function end(guard: string, time: number): void {
    const last = history.guards.get(guard)?.stays.at(-1);
    if (last) last.until = Math.min(last.until, time);
  }

  /** A newcomer may have changed state already in the tick that he came. */
  function standingOnArrival(guard: string, later: readonly WorldEvent[]): Standing {
    for (const event of later) {
      if (event.type === 'transition' && event.guard === guard) return { state: event.from };
    }
    return world.guards().find(({ id }) => id === guard) ?? { state: '' };
  }

  for (const { id, archetype } of world.level.guards)
    history.guards.set(id, { archetype, stays: [] });
  for (const guard of world.guards()) begin(guard.id, guard.archetype, guard, world.time);
  world.debug.onTick((events) => {
    for (const [index, event] of events.entries()) {
      history.events.push(event);
      if (event.type === 'guard-left') end(event.guard, event.time);
      if (event.type === 'guard-arrived') {
        const standing = standingOnArrival(event.guard, events.slice(index));
        begin(event.guard, event.archetype, standing, event.time);
      }
      if (event.type === 'transition') {
        const known = history.guards.get(event.guard);
        const archetype = known?.archetype ?? world.guard(event.guard).archetype;
        history.before.set(event.id, known?.stays.at(-1) ?? { state: event.from });
        begin(event.guard, archetype, { state: event.to, awareness: event.awareness }, event.time);
      }
    }
  });
  return history;
}
