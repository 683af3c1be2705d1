import { NODE_STATES } from '../mind/tree/progress.ts';
import { routeOf } from '../mission/duty.ts';
import type { Guard } from '../mission/guard.ts';
import { validCover } from '../mission/intruders/cover.ts';
import { gaitOf } from '../mission/intruders/intruder.ts';
import type { Mission } from '../mission/mission.ts';
import type { IntruderState } from '../mission/state.ts';
import { freshnessOf } from '../mission/things.ts';
import type { Awareness } from '../model/basics.ts';
import { copy } from '../model/copy.ts';
import { toSeconds } from '../model/time.ts';
import type { NodeState } from '../model/tree.ts';
import type { GuardView, IntruderView, MindView, ThingView } from '../model/views.ts';

const ICONS: Partial<Record<Awareness, GuardView['icon']>> = {
  curious: 'question',
  alerted: 'exclamation',
  combat: 'exclamation',
};

/** A meter that has yet to go off says more about what comes next than one that already has. */
function leadingMeter({ state }: Guard): { level: number; intruder?: string } {
  let leading = { level: 0, intruder: undefined as string | undefined, pending: false };
  for (const { intruder, gauges } of state.tracks) {
    for (const { level, sent } of gauges) {
      const leads = sent === !leading.pending ? level > leading.level : !sent;
      if (leads) leading = { level, intruder, pending: !sent };
    }
  }
  return leading;
}

export function guardView(guard: Guard): GuardView {
  const { id, at, facing, awareness, health, zone, archetype, walker } = guard;
  const { level, intruder } = leadingMeter(guard);
  const icon = ICONS[awareness];
  const view: GuardView = {
    id,
    archetype: archetype.id,
    at,
    facing,
    state: guard.mind.chart.situation.name,
    awareness,
    health,
    meter: awareness === 'combat' ? 1 : level,
    colour: icon === 'exclamation' ? 'red' : icon || level > 0 ? 'yellow' : 'green',
    zone,
    labels: [...archetype.labels],
  };
  if (intruder !== undefined) view.suspect = intruder;
  if (icon) view.icon = icon;
  if (walker.gait) view.gait = walker.gait;
  return view;
}

export function intruderView(mission: Mission, intruder: IntruderState): IntruderView {
  const { id, at, moving, hidden, cover, hauling } = intruder;
  return {
    id,
    at: [...at],
    gait: gaitOf(mission, intruder),
    moving,
    hidden,
    zone: mission.space.zoneAt(at),
    cover,
    covered: validCover(mission, intruder) !== undefined,
    hauling: hauling?.body,
  };
}

export function thingViews(mission: Mission): ThingView[] {
  const tangible = mission.state.things.filter(({ watcher }) => watcher === undefined);
  return tangible.map((thing) => {
    const { id, kind, at, hidden = false } = thing;
    return copy({ id, kind, at, hidden, freshness: freshnessOf(mission, thing) });
  });
}

export function mindView(guard: Guard): MindView {
  const { mind, state, mission, profile, facts, walker } = guard;
  const { memory, interest, target, incident } = state;
  return copy({
    states: mind.chart.situation.states.map(({ path }) => path),
    timers: mind.chart.timers.map(({ state, delay, from, due }) => ({
      state,
      delay,
      left: toSeconds(due - mission.tick),
      total: toSeconds(due - from),
    })),
    meters: state.tracks.flatMap(({ intruder, gauges }) =>
      gauges.map(({ meter, level }) => ({ name: meter, intruder, level })),
    ),
    trees: mind.trees.runs.map(({ state, tree, progress }) => ({
      state,
      tree,
      nodes: Array.from(progress.states, (index) => NODE_STATES[index] as NodeState),
      asleep: !mind.awake,
    })),
    memory,
    numbers: profile.tuningFor(facts, mission.space.factsAt(guard.post)).numbers,
    interest,
    target,
    incident,
    claims: state.claims.map(({ key }) => key),
    path: walker.path(),
    route: routeOf(guard).map(({ at }) => at),
  });
}
