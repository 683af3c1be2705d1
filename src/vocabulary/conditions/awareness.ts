import { isWithin } from '../../geometry/point.ts';
import { intrudersInView } from '../../mission/perception/tracks.ts';
import { isNews as isNewsTo } from '../../mission/response/incidents.ts';
import { type Condition, defineCondition } from '../define.ts';
import { unclaimedThings, WHICH_THINGS } from '../noticed.ts';

export const seesIntruder: Condition = defineCondition({
  name: 'seesIntruder',
  description: 'Some sense has an intruder now, and no cover excuses him.',
  wakesOn: ['senses'],
  test: ({ state }) => state.tracks.some(({ inView }) => inView),
});

export const intruderWithin: Condition = defineCondition({
  name: 'intruderWithin',
  description: 'An intruder in view is this near.',
  params: { distance: { type: 'number', description: 'Metres.' } },
  wakesOn: ['view'],
  test: (guard, { distance }) =>
    intrudersInView(guard).some(({ at }) => isWithin(guard.at, at, distance)),
});

export const isFull: Condition = defineCondition({
  name: 'isFull',
  description: 'One of his meters is full, for any intruder.',
  params: {
    meter: { type: 'meter', description: 'Its name.' },
    within: {
      type: 'number',
      optional: true,
      description: 'That intruder must be in view, this near.',
    },
  },
  test(guard, { meter, within }) {
    const isNear = (id: string): boolean =>
      within === undefined ||
      intrudersInView(guard).some((each) => each.id === id && isWithin(guard.at, each.at, within));
    return guard.state.tracks.some(
      ({ intruder, gauges }) =>
        gauges.some((each) => each.meter === meter && each.level === 1) && isNear(intruder),
    );
  },
});

export const isNews: Condition = defineCondition({
  name: 'isNews',
  description: 'The event is first-hand, or about an incident that he has not reacted to.',
  chartOnly: true,
  test: (guard) => guard.stimulus !== undefined && isNewsTo(guard, guard.stimulus),
});

export const isAboutIntruder: Condition = defineCondition({
  name: 'isAboutIntruder',
  description:
    'The event comes straight from an intruder: a sight of him, or a sound that he made.',
  chartOnly: true,
  test: ({ stimulus }) => stimulus?.intruder !== undefined,
});

export const outranks: Condition = defineCondition({
  name: 'outranks',
  description: 'Something of this priority would replace his interest.',
  params: { priority: { type: 'number', description: 'As given to `notice`.' } },
  wakesOn: ['interest'],
  test: ({ state }, { priority }) => !state.interest || priority >= state.interest.priority,
});

export const hasNewInterest: Condition = defineCondition({
  name: 'hasNewInterest',
  description: 'He has noticed something since he last used `attend`.',
  wakesOn: ['interest'],
  test: ({ state }) => state.interest?.fresh === true,
});

export const interestIs: Condition = defineCondition({
  name: 'interestIs',
  description: 'His interest is of a kind. One that he puts down to an intruder is `intruder` too.',
  params: {
    kind: { type: 'text', description: '`intruder`, `sound`, `word`, `deed` or a kind of thing.' },
  },
  wakesOn: ['interest'],
  test: ({ state: { interest } }, { kind }) =>
    interest?.kind === kind || (kind === 'intruder' && interest?.intruder !== undefined),
});

export const knowsOf: Condition = defineCondition({
  name: 'knowsOf',
  description: 'There is something that `claimThing` could claim.',
  params: WHICH_THINGS,
  test: (guard, { kind, state }) => unclaimedThings(guard, kind, state).length > 0,
});

export const remembers: Condition = defineCondition({
  name: 'remembers',
  description: 'His memory holds a value.',
  params: {
    key: { type: 'text', description: 'What it was remembered as.' },
    value: { type: 'value', default: true, description: 'The value.' },
  },
  wakesOn: ['memory'],
  test: (guard, { key, value }) => (guard.recall(key) ?? null) === value,
});
