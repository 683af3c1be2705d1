import { setFacts } from '../../mission/duty.ts';
import { setLight } from '../../mission/lights.ts';
import { Expect } from '../expect.ts';
import { enqueue, type Handlers } from './handler.ts';
import { zoneIds } from './lookups.ts';

export const levelInputs: Handlers<'facts' | 'alert' | 'door' | 'light' | 'next-phase'> = {
  facts: {
    expect: new Expect("world.setFacts({ aFactOfThePack: true }, { in: 'a-zone-or-region' })"),
    apply(mission, { facts, in: area }, expect) {
      expect.fields(facts, 'The facts');
      for (const [name, value] of Object.entries(facts)) {
        const rule = expect.key(name, 'fact', mission.pack.facts);
        if (value !== rule.default) expect.oneOf(value, `value of ${name}`, rule.values);
      }
      const areas = [...zoneIds(mission), ...mission.level.regions.map(({ id }) => id)];
      if (area !== undefined) expect.oneOf(area, 'zone or region', areas);
      setFacts(mission, facts, area);
    },
  },

  alert: {
    expect: new Expect("world.alert('level')"),
    apply(mission, { zone }, expect) {
      expect.oneOf(zone, 'zone', zoneIds(mission));
      enqueue(mission.state.areaAlerts, zone, expect);
    },
  },

  door: {
    expect: new Expect("world.setDoor('gate', false)"),
    apply({ level, space }, { door, open }, expect) {
      expect.among(door, 'door', level.doors);
      expect.boolean(open, 'open');
      space.setDoor(door, open);
    },
  },

  light: {
    expect: new Expect("world.setLight('lamp-1', false)"),
    apply(mission, { light, lit }, expect) {
      expect.among(light, 'light', mission.space.lights());
      expect.boolean(lit, 'lit');
      setLight(mission, light, lit);
    },
  },

  'next-phase': {
    expect: new Expect('world.nextPhase()'),
    apply({ state }) {
      for (const intruder of state.intruders) intruder.burned = [];
    },
  },
};
