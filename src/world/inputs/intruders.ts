import { changeIntruder, newIntruder, removeIntruder } from '../../mission/intruders/intruder.ts';
import type { Mission } from '../../mission/mission.ts';
import { isBody } from '../../mission/things.ts';
import { GAITS } from '../../model/basics.ts';
import { Expect } from '../../model/expect.ts';
import type { IntruderChange } from '../../model/inputs.ts';
import type { DeedRule } from '../../model/pack.ts';
import { enqueue, type Handlers } from './handler.ts';
import { expectNewId, intruderNamed, zoneIds } from './lookups.ts';

const MOST_INTRUDERS = 1000;
const FIELDS = ['at', 'gait', 'cover', 'hidden', 'notoriety'];
const CHANGE_FIELDS = [...FIELDS, 'jump'];

function checkChange(mission: Mission, change: IntruderChange, expect: Expect): void {
  const { at, gait, cover, hidden, notoriety, jump } = change;
  if (at !== undefined) expect.point(at);
  if (gait !== undefined) expect.oneOf(gait, 'gait', GAITS);
  if (cover !== undefined && cover !== null) expect.key(cover, 'cover', mission.pack.cover.roles);
  if (hidden !== undefined) expect.boolean(hidden, 'hidden');
  if (jump !== undefined) expect.boolean(jump, 'jump');
  if (notoriety === undefined) return;
  expect.fields(notoriety, 'notoriety');
  for (const [zone, level] of Object.entries(notoriety)) {
    expect.oneOf(zone, 'zone', zoneIds(mission));
    expect.number(level, 'notoriety', 0, 1);
  }
}

/** The ids that a deed may be aimed at. */
function targetsOf({ guards, space, state }: Mission, { effect, inflicts }: DeedRule): string[] {
  const lights = space.lights().map(({ id }) => id);
  if (effect === 'douse') return lights;
  const people = new Set([...guards.keys(), ...state.things.filter(isBody).map(({ id }) => id)]);
  return inflicts || effect ? [...people] : [...people, ...lights];
}

type Types = 'add-intruder' | 'update-intruder' | 'remove-intruder' | 'sound' | 'deed';

export const intruderInputs: Handlers<Types> = {
  'add-intruder': {
    fields: ['type', 'intruder'],
    expect: new Expect("world.addIntruder({ id: 'hero', at: [2, 3] })"),
    apply(mission, { intruder }, expect, now) {
      const { intruders } = mission.state;
      expect.fields(intruder, 'The intruder', ['id', ...FIELDS]);
      expectNewId(mission, intruder.id, expect);
      expect.point(intruder.at);
      checkChange(mission, intruder, expect);
      if (intruders.length >= MOST_INTRUDERS) {
        expect.refuse(`A world holds at most ${MOST_INTRUDERS} intruders.`);
      }
      intruders.push(newIntruder(intruder, now));
    },
  },

  'update-intruder': {
    fields: ['type', 'intruder', 'change'],
    expect: new Expect("hero.update({ at: [2.02, 3], gait: 'walk' })"),
    apply(mission, { intruder: id, change }, expect, now) {
      const intruder = intruderNamed(mission, id, expect);
      expect.fields(change, 'The change', CHANGE_FIELDS);
      checkChange(mission, change, expect);
      changeIntruder(intruder, change, now);
    },
  },

  'remove-intruder': {
    fields: ['type', 'intruder'],
    expect: new Expect("world.removeIntruder('hero')"),
    apply: (mission, { intruder }, expect) =>
      removeIntruder(mission, intruderNamed(mission, intruder, expect).id),
  },

  sound: {
    fields: ['type', 'sound', 'at', 'by'],
    expect: new Expect("world.sound('a-sound-of-the-pack', [4, 3], { by: 'hero' })"),
    apply(mission, { sound, at, by }, expect) {
      expect.key(sound, 'sound', mission.pack.sounds);
      if (by !== undefined && !mission.guard(by)) intruderNamed(mission, by, expect);
      enqueue(mission.state.sounds, { sound, at: expect.point(at), by }, expect);
    },
  },

  deed: {
    fields: ['type', 'deed', 'intruder', 'target', 'at'],
    expect: new Expect("hero.does('knock-out', { target: 'gate-1' })"),
    apply(mission, { deed, intruder, target, at }, expect) {
      const rule = expect.key(deed, 'deed', mission.pack.deeds);
      if (intruder !== undefined) intruderNamed(mission, intruder, expect);
      if (target !== undefined) expect.oneOf(target, 'target', targetsOf(mission, rule));

      const actsOnTarget = rule.effect && rule.effect !== 'drop' && rule.effect !== 'conceal';
      const missesItsMark = rule.inflicts && at === undefined;
      if (target === undefined && (actsOnTarget || missesItsMark)) {
        expect.refuse(`The deed "${deed}" needs a target.`);
      }
      const place = at === undefined ? undefined : expect.point(at);
      enqueue(mission.state.deeds, { deed, intruder, target, at: place }, expect);
    },
  },
};
