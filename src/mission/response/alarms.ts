import { causeOf, type Stimulus } from '../../model/stimulus.ts';
import { toTicks } from '../../model/time.ts';
import { setFacts } from '../duty.ts';
import { tally } from '../ledger.ts';
import type { Mission } from '../mission.ts';

/**
 * Starts or prolongs the alarm in a zone, or with no zone everywhere. Returns the id of its event,
 * or `undefined` if an alarm that never ends was already in force.
 */
export function raiseAlarm(
  mission: Mission,
  zone: string | undefined,
  reason: Stimulus,
): number | undefined {
  const { state, pack, tick } = mission;
  const { lasts } = pack.alarm;
  const until = lasts === undefined ? undefined : tick + toTicks(lasts);
  const current = state.alarms.find((alarm) => alarm.zone === zone);
  if (current && current.until === undefined) return undefined;

  const follows = mission.emit('alarm', { cause: causeOf(reason), zone });
  if (current) {
    current.until = until;
    return follows;
  }
  state.alarms.push({ zone, until });
  tally(mission, 'alarm');
  markAlert(mission, zone);

  const because = zone === undefined ? 'the alarm was raised' : `an alert began in ${zone}`;
  const { at, incident, origin } = reason;
  const news = { stimulus: 'alarm', kind: 'word', because, at, incident, origin, follows };
  for (const guard of mission.guards.values()) {
    const concerned = zone === undefined || guard.zone === zone;
    if (concerned && guard.mind.chart.heeds('alarm')) mission.mail(guard, news);
  }
  return follows;
}

export function endAlarm(mission: Mission, zone: string | undefined): void {
  const { state } = mission;
  if (!state.alarms.some((alarm) => alarm.zone === zone)) return;
  state.alarms = state.alarms.filter((alarm) => alarm.zone !== zone);
  mission.emit('alarm-ended', { zone });
  markAlert(mission, zone);
}

export function expireAlarms(mission: Mission): void {
  for (const { zone, until } of mission.state.alarms) {
    if (until !== undefined && until <= mission.tick) endAlarm(mission, zone);
  }
}

export function isUnderAlarm({ state }: Mission, zone: string | undefined): boolean {
  return state.alarms.some((alarm) => alarm.zone === undefined || alarm.zone === zone);
}

/** A zone's facts hide the level's, so a mission-wide change is written to each of them too. */
function markAlert(mission: Mission, zone: string | undefined): void {
  const zones =
    zone === undefined ? [undefined, ...mission.level.zones.map(({ id }) => id)] : [zone];
  for (const each of zones) setFacts(mission, { alert: isUnderAlarm(mission, each) }, each);
}
