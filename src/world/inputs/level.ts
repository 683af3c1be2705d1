import { setFacts } from '../../mission/duty.ts';
import { setLight } from '../../mission/lights.ts';
import { Expect } from '../../model/expect.ts';
import { enqueue, type Handlers } from './handler.ts';
import { zoneIds } from './lookups.ts';

export const levelInputs: Handlers<'facts' | 'alert' | 'door' | 'light' | 'next-phase'> = {
  facts: {
    fields: ['type', 'facts', 'in'],
    expect: new Expect("world.setFacts({ aFactOfThePack: true }, { in: 'a-zone-or-region' })"),
    apply(mission, { facts, in: area }, expect) {
      expect.facts(facts, mission.pack);
      const areas = [...zoneIds(mission), ...mission.level.regions.map(({ id }) => id)];
      if (area !== undefined) expect.oneOf(area, 'zone or region', areas);
      setFacts(mission, facts, area);
    },
  },

  alert: {
    fields: ['type', 'zone'],
    expect: new Expect("world.alert('level')"),
    apply(mission, { zone }, expect) {
      expect.oneOf(zone, 'zone', zoneIds(mission));
      enqueue(mission.state.areaAlerts, zone, expect);
    },
  },

  door: {
    fields: ['type', 'door', 'open'],
    expect: new Expect("world.setDoor('gate', false)"),
    apply({ level, space }, { door, open }, expect) {
      expect.among(door, 'door', level.doors);
      expect.boolean(open, 'open');
      space.setDoor(door, open);
    },
  },

  light: {
    fields: ['type', 'light', 'lit'],
    expect: new Expect("world.setLight('lamp-1', false)"),
    apply(mission, { light, lit }, expect) {
      expect.among(light, 'light', mission.space.lights());
      expect.boolean(lit, 'lit');
      setLight(mission, light, lit);
    },
  },

  'next-phase': {
    fields: ['type'],
    expect: new Expect('world.nextPhase()'),
    apply({ state }) {
      for (const intruder of state.intruders) intruder.burned = [];
    },
  },
};
