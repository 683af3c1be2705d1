import type { Point } from '../../geometry/point.ts';
import { IGNORE } from '../../model/archetype.ts';
import type { DeedRule } from '../../model/pack.ts';
import type { Guard } from '../guard.ts';
import { setLight } from '../lights.ts';
import type { Mission } from '../mission.ts';
import { showDeed, showFall } from '../perception/witnesses.ts';
import { relocate } from '../relocate.ts';
import type { Deed, IntruderState } from '../state.ts';
import { addThing, isBody, setHidden, thingOf } from '../things.ts';
import { commit, honourCommitment } from './commitment.ts';
import { breakCover } from './cover.ts';

/**
 * Does one tick's deeds, and lands its projectiles. Blows fall in the order that the pack lists
 * them, and witnesses look only afterwards, so the order that they were given in never matters.
 */
export function resolveDeeds(mission: Mission, landed: Deed[]): void {
  const { state, pack } = mission;
  const ruleOf = ({ deed }: Deed): DeedRule => pack.deeds[deed] as DeedRule;
  const exists = ({ deed }: Deed): boolean => deed in pack.deeds;
  const listed = Object.keys(pack.deeds);
  const keyOf = ({ target, intruder }: Deed): string => `${target} ${intruder}`;
  const inTurn = (a: Deed, b: Deed): number =>
    listed.indexOf(a.deed) - listed.indexOf(b.deed) || (keyOf(a) < keyOf(b) ? -1 : 1);
  const blowsFirst = (deeds: Deed[]): Deed[] => [
    ...deeds.filter((deed) => ruleOf(deed).inflicts).sort(inTurn),
    ...deeds.filter((deed) => !ruleOf(deed).inflicts),
  ];

  const begun = blowsFirst(state.deeds.splice(0).filter(exists)).map((deed) =>
    begin(mission, deed, ruleOf(deed)),
  );
  const instant = begun.filter((deed) => !launch(mission, deed, ruleOf(deed)));
  const fallen = new Map<Guard, Deed>();
  for (const deed of blowsFirst([...landed.filter(exists), ...instant])) {
    const victim = strike(mission, deed, ruleOf(deed));
    if (victim && !ruleOf(deed).accident) fallen.set(victim, deed);
    takeEffect(mission, deed, ruleOf(deed));
  }
  for (const [victim, deed] of fallen) showFall(victim, deed);
  for (const deed of begun) showDeed(mission, deed);
}

function placeOf(mission: Mission, { target, at, intruder }: Deed): Point | undefined {
  const aimedAt =
    mission.guard(target) ?? thingOf(mission, target) ?? mission.space.light(target ?? '');
  return aimedAt?.at ?? at ?? mission.intruder(intruder)?.at;
}

function begin(mission: Mission, deed: Deed, rule: DeedRule): Deed {
  const follows = mission.emit('deed', { ...deed, at: placeOf(mission, deed) });
  const intruder = mission.intruder(deed.intruder);
  const at = intruder?.at ?? placeOf(mission, deed);
  if (intruder && rule.breaksCover) breakCover(mission, intruder, deed.deed);
  if (intruder && rule.inflicts) honourCommitment(mission, intruder, deed.target);
  if (at && rule.sound)
    mission.state.sounds.push({ sound: rule.sound, at, by: intruder?.id, follows });
  return { ...deed, follows };
}

function launch(mission: Mission, deed: Deed, { flies }: DeedRule): boolean {
  const from = mission.intruder(deed.intruder)?.at;
  const to = placeOf(mission, deed);
  if (!flies || !from || !to) return false;
  const flight = { to, speed: flies.speed, deed };
  addThing(mission, { kind: flies.as, at: from, flight, follows: deed.follows });
  return true;
}

/** Returns the target if this has put him down. */
function strike(mission: Mission, deed: Deed, rule: DeedRule): Guard | undefined {
  const victim = mission.guard(deed.target);
  const event = victim?.archetype.suffers[deed.deed] ?? rule.inflicts;
  if (!victim || !event || event === IGNORE) return undefined;

  const { intruder, follows } = deed;
  const { health } = victim;
  victim.mind.chart.send({
    stimulus: event,
    because: `he was the target of ${deed.deed}${intruder ? `, by ${intruder}` : ''}`,
    deed: deed.deed,
    kind: 'deed',
    origin: intruder ?? victim.id,
    at: mission.intruder(intruder)?.at ?? deed.at ?? victim.at,
    intruder,
    follows,
  });
  return victim.health !== health ? victim : undefined;
}

function takeEffect(mission: Mission, deed: Deed, { impact, leaves, effect }: DeedRule): void {
  const { target, follows } = deed;
  const at = placeOf(mission, deed);
  const intruder = mission.intruder(deed.intruder);
  if (at && impact) {
    mission.state.sounds.push({ sound: impact, at, by: deed.intruder, remote: true, follows });
  }
  if (at && leaves) addThing(mission, { kind: leaves, at, follows });

  if (effect === 'douse' && target) setLight(mission, target, false, deed.intruder);
  if (effect === 'conceal') conceal(mission, deed, intruder);
  if (!intruder) return;
  if (effect === 'drop') intruder.hauling = undefined;
  if (effect === 'haul') haul(mission, deed, intruder);
  if (effect === 'commit' && target) commit(mission, intruder, deed.deed, target);
  if (effect === 'take-cover') {
    const source = mission.guard(target);
    if (source?.awareness === 'none') intruder.cover = source.placed.cover ?? intruder.cover;
  }
}

function haul(mission: Mission, { deed, target }: Deed, intruder: IntruderState): void {
  const body = thingOf(mission, target);
  if (!body || !isBody(body)) return;
  putDown(mission, body.id);
  setHidden(mission, body, false);
  intruder.hauling = { deed, body: body.id };
}

function conceal(mission: Mission, { target, at }: Deed, intruder?: IntruderState): void {
  const body = thingOf(mission, target ?? intruder?.hauling?.body);
  if (!body || !isBody(body)) return;
  putDown(mission, body.id);
  setHidden(mission, body, true);
  if (!at) return;
  body.at = at;
  const guard = mission.guard(body.guard);
  if (guard) relocate(guard, at);
}

function putDown({ state }: Mission, body: string): void {
  for (const intruder of state.intruders) {
    if (intruder.hauling?.body === body) intruder.hauling = undefined;
  }
}
