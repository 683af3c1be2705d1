import { bearing } from '../../geometry/point.ts';
import type { PlacedGuard, Post } from '../../model/level.ts';
import type { Stimulus } from '../../model/stimulus.ts';
import { toTicks } from '../../model/time.ts';
import { isLost } from '../health.ts';
import type { Mission } from '../mission.ts';
import { bringIn } from '../roster.ts';
import type { Arrival } from '../state.ts';

/** Men whom a post has out, or about to leave. It never has more out than it holds. */
function menOut({ guards, state }: Mission, post: string, archetype: string): number {
  const sent = [...guards.values()].filter(
    (guard) => guard.state.sentBy === post && guard.archetype.id === archetype && !isLost(guard),
  );
  const queued = state.arrivals.filter(
    (each) => each.post === post && each.who.archetype === archetype,
  );
  return sent.length + queued.length;
}

export function callReinforcements(mission: Mission, posts: Post[], summons: Stimulus): void {
  const { state, pack, tick } = mission;
  const { reinforcements, cooldown, spacing } = pack.alarm;
  for (const { id: post, sends = reinforcements } of posts) {
    const last = state.postCalls.find((call) => call.post === post);
    if (last && tick - last.tick < toTicks(cooldown)) continue;
    state.postCalls = [...state.postCalls.filter((call) => call !== last), { post, tick }];

    const out = new Map(
      sends.map(({ archetype }) => [archetype, menOut(mission, post, archetype)]),
    );
    let due = tick + 1;
    for (const who of sends) {
      const away = Math.min(who.count, out.get(who.archetype) ?? 0);
      out.set(who.archetype, (out.get(who.archetype) ?? 0) - away);
      for (let man = away; man < who.count; man++) {
        state.arrivals.push({ due, post, who, summons });
        due += toTicks(spacing);
      }
    }
  }
}

export function sendArrivals(mission: Mission): void {
  const { state, tick } = mission;
  const due = state.arrivals.filter((arrival) => arrival.due <= tick);
  state.arrivals = state.arrivals.filter((arrival) => arrival.due > tick);
  for (const arrival of due) arrive(mission, arrival);
}

function arrive(mission: Mission, { post: postId, who, summons }: Arrival): void {
  const post = mission.level.posts.find(({ id }) => id === postId);
  // Either may have been edited away since the call.
  if (!post || !mission.pack.archetypes[who.archetype]) return;

  const isTaken = (id: string): boolean =>
    mission.guards.has(id) || mission.level.guards.some((placed) => placed.id === id);
  let number = 1;
  while (isTaken(`${post.id}-${number}`)) number++;
  const placed: PlacedGuard = {
    id: `${post.id}-${number}`,
    archetype: who.archetype,
    at: post.at,
    facing: bearing(post.at, summons.at ?? post.at),
    route: who.route,
    traits: who.traits,
    routes: [],
    checksOn: [],
    named: false,
    numbers: {},
  };
  const guard = bringIn(mission, placed);
  guard.state.sentBy = post.id;
  mission.mail(guard, summons);
}
