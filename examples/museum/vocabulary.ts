import { defineAction, defineCondition, defineSense, distance } from 'pengawal';

export const smell = defineSense({
  name: 'smell',
  description: 'Finds scent and people all round, hidden or not, unless a wall is between.',
  params: { range: { type: 'number', description: 'Metres.' } },
  perceives: ['intruder', 'thing'],
  reach: ({ range }) => range,

  perceive({ at, space }, subject, { range }) {
    const away = distance(at, subject.at);
    if (away <= range && space.soundBarriers(at, subject.at) > 0) {
      return { sensed: false, why: () => `${subject.name} was behind a wall` };
    }
    return {
      sensed: away <= range,
      figures: { distance: away, range },
      why: () => `${subject.name} was ${away.toFixed(1)} m away; his nose reaches ${range} m`,
    };
  },
});

export const hasSignal = defineCondition({
  name: 'hasSignal',
  description: 'A radio works where he stands.',
  test: ({ at, space }) => !space.factsAt(at).shielded,
});

export const radio = defineAction({
  name: 'radio',
  description: 'Calls everyone who has a signal and listens for the event. Fails if nobody does.',
  params: { event: { type: 'event', description: 'The event that they get.' } },

  run(guard, { event }) {
    const reached = guard
      .comrades()
      .filter((other) => hasSignal.test(other, {}))
      .filter((other) => guard.tell(other, event, `${guard.id} called on the radio`));
    return reached.length > 0 || guard.fails('nobody answered');
  },
});
