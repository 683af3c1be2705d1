import type { AnyActorRef, InspectionEvent, Observer, Subscription } from 'xstate';
import type { World } from '../world/api.ts';

/** The part of an `@statelyai/inspect` inspector that is needed here. */
export interface ActorInspector {
  inspect: Observer<InspectionEvent>;
}

/**
 * Reports the guards' XState actors to an `@statelyai/inspect` inspector, reinforcements and
 * reloaded charts included. Returns a function that stops it.
 */
export function inspectActors(
  world: World,
  inspector: ActorInspector,
  options: { guards?: readonly string[] } = {},
): () => void {
  const followed = new Map<AnyActorRef, Subscription>();

  function follow(actorRef: AnyActorRef): void {
    // The actor began before anyone was listening, so its start is told again.
    const about = { actorRef, rootId: actorRef.sessionId };
    const event = { type: 'xstate.init' };
    inspector.inspect.next?.({ type: '@xstate.actor', ...about });
    inspector.inspect.next?.({
      type: '@xstate.snapshot',
      ...about,
      event,
      snapshot: actorRef.getSnapshot(),
    });
    followed.set(actorRef, actorRef.system.inspect(inspector.inspect));
  }

  function keepUp(): void {
    const chosen = world.guards().filter(({ id }) => options.guards?.includes(id) ?? true);
    const actors = new Set(chosen.map(({ id }) => world.debug.actorOf(id)));
    for (const [actor, subscription] of followed) {
      if (actors.has(actor)) continue;
      subscription.unsubscribe();
      followed.delete(actor);
    }
    for (const actor of actors) if (!followed.has(actor)) follow(actor);
  }

  keepUp();
  const stopKeepingUp = world.debug.onTick(keepUp);
  return () => {
    stopKeepingUp();
    for (const subscription of followed.values()) subscription.unsubscribe();
    followed.clear();
  };
}
