import type { Stimulus } from '../../model/stimulus.ts';
import { toTicks } from '../../model/time.ts';
import type { Guard } from '../guard.ts';
import type { Mission } from '../mission.ts';
import type { Incident } from '../state.ts';

/** Word of an incident can still be on its way for a while after its last guard has left it. */
const KEPT_EMPTY = toTicks(60);

function incidentById({ incidents }: Mission, id: number | undefined): Incident | undefined {
  return id === undefined ? undefined : incidents.get(id);
}

export function incidentOf({ mission, state }: Guard): Incident | undefined {
  return incidentById(mission, state.incident);
}

/** First-hand evidence is always news. Word of an incident is news once. */
export function isNews({ state }: Guard, { incident }: Stimulus): boolean {
  return incident === undefined || !state.known.includes(incident);
}

function incidentBehind(guard: Guard, stimulus: Stimulus | undefined): Incident {
  const { mission } = guard;
  const { incidents, counters } = mission.state;
  const origin = stimulus?.origin ?? guard.id;
  const existing =
    incidentById(mission, stimulus?.incident) ??
    incidentOf(guard) ??
    incidents.find((incident) => incident.origin === origin && !incident.stale);
  if (existing) return existing;

  const incident: Incident = {
    id: ++counters.incident,
    origin,
    at: stimulus?.at ?? guard.at,
    members: 0,
    touched: mission.tick,
    stale: false,
    errands: [],
    called: [],
    searched: [],
  };
  incidents.push(incident);
  mission.incidents.set(incident.id, incident);
  return incident;
}

/** He takes up the incident that he was told of, or keeps his own, or starts one. */
export function joinIncident(guard: Guard): Incident {
  const { mission, state, stimulus } = guard;
  const incident = incidentBehind(guard, stimulus);
  if (!state.known.includes(incident.id)) {
    state.known = [...state.known.filter((id) => incidentById(mission, id)), incident.id];
  }
  const current = incidentOf(guard);
  const isBusy = current?.errands.some((errand) => errand.guard === guard.id && !errand.done);
  if (current && (current === incident || isBusy)) return current;

  leaveIncident(guard);
  state.incident = incident.id;
  incident.members++;
  incident.touched = mission.tick;
  return incident;
}

export function leaveIncident(guard: Guard): void {
  const incident = incidentOf(guard);
  guard.state.incident = undefined;
  if (!incident) return;
  incident.members--;
  incident.stale = true;
  incident.touched = guard.mission.tick;
}

export function forgetOldIncidents({ state, incidents, tick }: Mission): void {
  for (const { id, members, touched } of state.incidents) {
    if (members <= 0 && tick - touched > KEPT_EMPTY) incidents.delete(id);
  }
  if (incidents.size < state.incidents.length) state.incidents = [...incidents.values()];
}
