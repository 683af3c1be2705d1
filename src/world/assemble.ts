import { listExpected, startShift } from '../mission/duty.ts';
import type { Guard } from '../mission/guard.ts';
import { Lexicon } from '../mission/lexicon.ts';
import { Mission } from '../mission/mission.ts';
import { relocate } from '../mission/relocate.ts';
import { bringIn, enrol, postGuard } from '../mission/roster.ts';
import { type MissionState, newMissionState } from '../mission/state.ts';
import { addThing, removeThings } from '../mission/things.ts';
import { vetted } from '../mission/vetting.ts';
import { copy } from '../model/copy.ts';
import { UsageError } from '../model/errors.ts';
import type { Level } from '../model/level.ts';
import type { Pack } from '../model/pack.ts';
import type { Declaration } from '../model/vocabulary.ts';
import { createMotion } from '../space/motion/motion.ts';
import { createSpace } from '../space/space.ts';
import type { Navigation, PathHook, RayHook } from '../space/types.ts';
import { builtIns } from '../vocabulary/index.ts';
import type { Save } from './save.ts';

/** What a mission is made from. */
export interface Makings {
  pack: Pack;
  level: Level;
  vocabulary: readonly Declaration[];
  sleeps: boolean;
  gameMoves: boolean;
  ray?: RayHook;
  path?: PathHook;
  navigation?: Navigation;
}

function lexiconFor({ pack, level, vocabulary }: Makings): Lexicon {
  const custom = [...(pack.vocabulary ?? []), ...vocabulary];
  const lexicon = new Lexicon([...builtIns, ...custom.map(vetted)]);
  for (const archetype of Object.values(pack.archetypes)) lexicon.requireAllOf(archetype);
  const stranger = level.guards.find(({ archetype }) => !Object.hasOwn(pack.archetypes, archetype));
  if (stranger) {
    throw new UsageError(
      `The level's guard "${stranger.id}" is a "${stranger.archetype}", which the pack "${pack.id}" does not have.`,
      "const level = await loadLevel('port.level.yaml', pack)",
    );
  }
  return lexicon;
}

function assemble(makings: Makings, state: MissionState, saved?: Save['state']): Mission {
  const { pack, level, ray, path, navigation, sleeps, gameMoves } = makings;
  const lexicon = lexiconFor(makings);
  const space = createSpace({ pack, level, ray, path, navigation, saved: saved?.space });
  const motion = createMotion<Guard>({
    space,
    saved: saved?.motion,
    onOrderEnd: (guard) => guard.mind.stir('order'),
    announce: gameMoves ? (guard, ...order) => mission.announce(guard.id, ...order) : undefined,
  });
  const mission = new Mission({ pack, level, lexicon, space, motion, state, sleeps, gameMoves });
  return mission;
}

export function beginMission(makings: Makings, seed: number): Mission {
  const mission = assemble(makings, newMissionState(seed));
  const { bodies, lights } = mission.level;
  startShift(mission);
  for (const { id, at, state, hidden } of bodies) {
    addThing(mission, { id, kind: 'body', at, state, hidden: hidden || undefined });
  }
  for (const { id, at, lit, staysOut } of lights) {
    if (!lit && !staysOut) addThing(mission, { kind: 'doused-light', at, light: id });
  }
  listExpected(mission);
  for (const placed of mission.expected.splice(0)) postGuard(mission, placed);
  return mission;
}

/** `edited` says that the level is not exactly the one that was saved. */
export function resumeMission(makings: Makings, save: Save, edited: boolean): Mission {
  const { pack, level } = makings;
  const state = copy(save.state.mission);
  for (const [index, intruder] of state.intruders.entries()) {
    intruder.placedAt = save.placedAt[index] ?? 0;
  }
  const mission = assemble(makings, state, save.state);

  const listed = new Map(level.guards.map((placed) => [placed.id, placed]));
  const guards = save.state.guards.flatMap((saved) => {
    const placed = saved.placed ? copy(saved.placed) : listed.get(saved.id);
    if (!placed || !Object.hasOwn(pack.archetypes, placed.archetype)) return [];
    return [{ saved, guard: enrol(mission, { placed, serial: saved.serial, saved }) }];
  });
  for (const { guard, saved } of guards) guard.mind.resume(saved.mind, save.state.exits);
  removeThings(mission, ({ guard }) => guard !== undefined && !mission.guards.has(guard));

  if (edited) fitEditedLevel(mission);
  listExpected(mission);
  return mission;
}

function fitEditedLevel(mission: Mission): void {
  const { space, pack } = mission;
  const { footing } = space.routes();
  startShift(mission);
  mission.motion.levelEdited();
  for (const guard of mission.guards.values()) {
    const isWalledIn = guard.isAble && !footing.canStand(guard.at);
    if (isWalledIn && footing.canStand(guard.post)) relocate(guard, guard.post);
  }
  // A guard whom the edit added belongs on his post at once. One who waits on facts walks in.
  listExpected(mission);
  for (const placed of mission.expected) {
    if (!placed.when && !pack.archetypes[placed.archetype]?.when) bringIn(mission, placed);
  }
}
