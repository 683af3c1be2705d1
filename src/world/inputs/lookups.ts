import type { Guard } from '../../mission/guard.ts';
import type { Mission } from '../../mission/mission.ts';
import type { IntruderState } from '../../mission/state.ts';
import type { Expect } from '../../model/expect.ts';

export function guardNamed({ guards }: Mission, id: string, expect: Expect): Guard {
  return guards.get(id) ?? expect.unknown(id, 'guard', [...guards.keys()]);
}

export function intruderNamed({ state }: Mission, id: string, expect: Expect): IntruderState {
  return expect.among(id, 'intruder', state.intruders);
}

/** Ground outside every zone is the zone `level`. */
export function zoneIds({ level }: Mission): string[] {
  return [...new Set([...level.zones.map(({ id }) => id), 'level'])];
}

/** Sounds, deeds and targets name guards, intruders and bodies alike, so no two may share an id. */
export function expectNewId(mission: Mission, id: string, expect: Expect): void {
  const { level } = mission;
  expect.text(id, 'id');
  const isListed = (items: readonly { id: string }[]): boolean =>
    items.some((item) => item.id === id);
  const taken =
    mission.guard(id) || mission.intruder(id) || isListed(level.guards) || isListed(level.bodies);
  if (taken) expect.refuse(`The id "${id}" is already taken.`);
}
