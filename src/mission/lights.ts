import type { Guard } from './guard.ts';
import type { Mission } from './mission.ts';
import { addThing, removeThings } from './things.ts';

export function setLight(mission: Mission, id: string, lit: boolean, by?: string): void {
  const light = mission.space.light(id);
  if (!light || light.lit === lit) return;
  mission.space.putLight({ ...light, lit });
  const follows = mission.emit('light', { light: id, lit, by });

  removeThings(mission, (thing) => thing.light === id);
  const placed = mission.level.lights.find((each) => each.id === id);
  if (!lit && placed && !placed.staysOut) {
    addThing(mission, { kind: 'doused-light', at: light.at, light: id, follows });
  }
}

export function carriedLightId(guard: Guard): string {
  return `carried:${guard.id}`;
}

/** A light stays with its bearer while he is up, and lies where he fell. */
export function moveCarriedLight(guard: Guard): void {
  const { space, archetype, tuning, health, at } = guard;
  if (archetype.light === undefined || (health !== 'well' && health !== 'stunned')) return;
  const id = carriedLightId(guard);
  const radius = tuning.amount(archetype.light);
  const light = space.light(id);
  const unmoved = light?.radius === radius && light.at.every((value, axis) => value === at[axis]);
  if (!unmoved) space.putLight({ id, at, radius, lit: light?.lit ?? true });
}
