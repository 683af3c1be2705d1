import { changeShift } from '../mission/duty.ts';
import type { Guard } from '../mission/guard.ts';
import { resolveDeeds } from '../mission/intruders/deeds.ts';
import { leaveTraces } from '../mission/intruders/traces.ts';
import { moveCarriedLight } from '../mission/lights.ts';
import type { Mission } from '../mission/mission.ts';
import { noticeThings } from '../mission/perception/evidence.ts';
import { watchIntruders } from '../mission/perception/intruders.ts';
import { hearSounds } from '../mission/perception/sounds.ts';
import { expireAlarms, raiseAlarm } from '../mission/response/alarms.ts';
import { forgetOldIncidents } from '../mission/response/incidents.ts';
import { sendArrivals } from '../mission/response/reinforcements.ts';
import { watchZones } from '../mission/restock.ts';
import { admitExpected, takeOut } from '../mission/roster.ts';
import { advanceThings } from '../mission/things.ts';
import type { Stimulus } from '../model/stimulus.ts';
import { TICKS_PER_SECOND } from '../model/time.ts';

/** One tick runs one way. Whatever a later stage queues for an earlier one arrives next tick. */
export function runTick(mission: Mission): void {
  mission.state.tick++;
  mission.minds.open();
  mission.attention.refresh();
  keepTime(mission);
  takeInputs(mission);
  sense(mission);
  runCharts(mission);
  mission.minds.act();
  move(mission);
}

function keepTime(mission: Mission): void {
  const { state, level, pack } = mission;
  if (level.shifts.length > 0) changeShift(mission);
  expireAlarms(mission);
  if (state.arrivals.length > 0) sendArrivals(mission);
  if (mission.expected.length > 0) admitExpected(mission);
  if (pack.restockAfter !== undefined) watchZones(mission, pack.restockAfter);
  if (state.tick % TICKS_PER_SECOND === 0) forgetOldIncidents(mission);
}

function takeInputs(mission: Mission): void {
  const { state } = mission;
  while (state.areaAlerts.length > 0) {
    const reason = { stimulus: 'script', because: 'the game began an area alert' };
    raiseAlarm(mission, state.areaAlerts.shift(), reason);
  }
  if (state.deeds.length + state.things.length > 0) {
    const landed = advanceThings(mission);
    if (state.deeds.length + landed.length > 0) resolveDeeds(mission, landed);
  }
  for (const intruder of state.intruders) leaveTraces(mission, intruder);
}

function sense(mission: Mission): void {
  const { state } = mission;
  if (state.sounds.length > 0) hearSounds(mission);
  if (state.things.length > 0) noticeThings(mission);
  if (state.intruders.length + mission.watchful.size > 0) watchIntruders(mission);
}

function runCharts(mission: Mission): void {
  if (mission.state.mail.length > 0) deliverMail(mission);
  mission.minds.reflect();
}

function deliverMail(mission: Mission): void {
  const inboxes = new Map<Guard, Stimulus[]>();
  for (const { to, stimulus } of mission.state.mail.splice(0)) {
    const guard = mission.guard(to);
    if (guard) inboxes.get(guard)?.push(stimulus) ?? inboxes.set(guard, [stimulus]);
  }
  const inOrder = [...inboxes].sort(([a], [b]) => a.serial - b.serial);
  for (const [guard, stimuli] of inOrder) guard.mind.receive(stimuli);
}

function move(mission: Mission): void {
  for (const guard of mission.leaving) takeOut(guard, { forGood: false });
  mission.motion.step();
  for (const guard of mission.lightBearers) moveCarriedLight(guard);
}
