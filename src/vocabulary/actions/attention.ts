import { releaseClaims } from '../../mission/claims.ts';
import { hasInView } from '../../mission/perception/tracks.ts';
import {
  incidentOf,
  joinIncident as join,
  leaveIncident,
} from '../../mission/response/incidents.ts';
import { thingOf } from '../../mission/things.ts';
import { causeOf } from '../../model/stimulus.ts';
import { type Action, defineAction } from '../define.ts';

export const notice: Action = defineAction({
  name: 'notice',
  description:
    'Makes the event his one interest, unless the old one has a higher priority ' +
    'or is an intruder still in view. An event with no place leaves the old one.',
  params: { priority: { type: 'number', default: 0, description: 'Higher wins; so does a tie.' } },
  chartOnly: true,

  run(guard, { priority }) {
    const { state, stimulus } = guard;
    const { at, kind = 'word', intruder, thing } = stimulus ?? {};
    const old = state.interest;
    if (old && !at) return;
    const keepsWatching = old && old.intruder !== intruder && hasInView(guard, old.intruder);
    if (old && (old.priority > priority || (old.priority === priority && keepsWatching))) return;

    const trail = thingOf(guard.mission, thing)?.trail;
    guard.setInterest({
      kind,
      id: thing,
      at: at ?? guard.at,
      intruder,
      trail,
      priority,
      fresh: true,
    });
    state.reason = stimulus && causeOf(stimulus);
    // The intruder has moved, so places that were empty may not be now.
    if (intruder === undefined) return;
    state.searched = undefined;
    incidentOf(guard)?.searched.splice(0);
  },
});

export const attend: Action = defineAction({
  name: 'attend',
  description: 'Takes up his interest, so that `hasNewInterest` no longer holds.',
  run(guard) {
    const { interest } = guard.state;
    if (interest?.fresh) guard.setInterest({ ...interest, fresh: false });
  },
});

export const settleInterest: Action = defineAction({
  name: 'settleInterest',
  description: 'Drops the priority of his interest to 0, so that anything new can replace it.',
  run(guard) {
    const { interest } = guard.state;
    if (interest) guard.setInterest({ ...interest, priority: 0 });
  },
});

export const joinIncident: Action = defineAction({
  name: 'joinIncident',
  description:
    'Takes up the incident that he was told of. With none, he keeps his own or starts one.',
  run(guard) {
    join(guard);
  },
});

export const standDown: Action = defineAction({
  name: 'standDown',
  description: 'Drops his interest, his incident and his claims.',
  run(guard) {
    guard.setInterest(undefined);
    guard.state.searched = undefined;
    leaveIncident(guard);
    releaseClaims(guard);
  },
});

export const remember: Action = defineAction({
  name: 'remember',
  description: 'Puts a value in his memory.',
  params: {
    key: { type: 'text', description: 'What to remember it as.' },
    value: { type: 'value', default: true, description: 'The value.' },
  },
  run: (guard, { key, value }) => guard.remember(key, value),
});

export const forget: Action = defineAction({
  name: 'forget',
  description: 'Takes a value out of his memory.',
  params: { key: { type: 'text', description: 'What it was remembered as.' } },
  run: (guard, { key }) => guard.remember(key, undefined),
});

export const restartTree: Action = defineAction({
  name: 'restartTree',
  description: 'Starts his trees again from the top, without leaving the state.',
  chartOnly: true,
  run: (guard) => guard.mind.trees.restart(),
});

export const restartDelay: Action = defineAction({
  name: 'restartDelay',
  description: 'Starts an `after` delay of an active state again, even one that has run out.',
  params: { delay: { type: 'delay', description: 'The name of its number.' } },
  run: (guard, { delay }) => guard.mind.chart.restartDelay(delay),
});
