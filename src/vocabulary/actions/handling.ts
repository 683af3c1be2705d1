import { byDistance } from '../../geometry/point.ts';
import { claim, releaseClaims } from '../../mission/claims.ts';
import type { Guard } from '../../mission/guard.ts';
import { setLight } from '../../mission/lights.ts';
import { passWord } from '../../mission/response/word.ts';
import type { Thing } from '../../mission/state.ts';
import { addThing, removeThings, thingOf } from '../../mission/things.ts';
import { type Action, defineAction } from '../define.ts';
import { unclaimedThings, WHICH_THINGS } from '../noticed.ts';

/** His target, which he is now done with. */
function takeTarget(guard: Guard): Thing | undefined {
  const id = guard.state.target?.id;
  releaseClaims(guard, ({ key }) => key === `thing ${id}`);
  return thingOf(guard.mission, id);
}

export const claimThing: Action = defineAction({
  name: 'claimThing',
  mayFail: true,
  description:
    'Targets the nearest thing of a kind that he has noticed and nobody else has claimed.',
  params: WHICH_THINGS,
  run(guard, { kind, state }) {
    const [thing] = byDistance(unclaimedThings(guard, kind, state), guard.at);
    if (!thing) return guard.fails(`he knows of no unclaimed ${kind}`);
    claim(guard, `thing ${thing.id}`);
    guard.setTarget({ kind, id: thing.id, at: thing.at });
    return true;
  },
});

export const revive: Action = defineAction({
  name: 'revive',
  description: 'Brings round the unconscious comrade whom he claimed, who gets `revived`.',
  run(guard) {
    const { mission } = guard;
    const body = takeTarget(guard);
    const sought = guard.state.target?.at;
    if (body?.state !== 'unconscious' || body.hidden || `${body.at}` !== `${sought}`) return false;
    const sleeper = mission.guard(body.guard);
    if (sleeper) passWord(guard, sleeper, 'revived', `${guard.id} brought him round`);
    else removeThings(mission, (thing) => thing === body);
    return true;
  },
});

export const relight: Action = defineAction({
  name: 'relight',
  description: 'Lights the doused light that he claimed.',
  run(guard) {
    const light = takeTarget(guard)?.light;
    if (light !== undefined) setLight(guard.mission, light, true, guard.id);
    return light !== undefined;
  },
});

export const useUp: Action = defineAction({
  name: 'useUp',
  description: 'Takes the thing that he claimed out of the world, such as a lure.',
  run(guard) {
    const thing = takeTarget(guard);
    if (!thing || thing.guard !== undefined) return false;
    removeThings(guard.mission, (each) => each === thing);
    return true;
  },
});

const SIGN = {
  kind: { type: 'thing', description: 'The kind of thing that others see.' },
} as const;

export const showSign: Action = defineAction({
  name: 'showSign',
  description:
    'Gives him an outward sign, such as panic, that goes with him and that others notice.',
  params: SIGN,
  run({ mission, state, id, at }, { kind }) {
    if (thingOf(mission, `${kind}:${id}`)) return;
    const follows = state.lastTransition;
    addThing(mission, { id: `${kind}:${id}`, kind, at, guard: id, worn: true, follows });
  },
});

export const hideSign: Action = defineAction({
  name: 'hideSign',
  description: 'Takes that sign away.',
  params: SIGN,
  run: ({ mission, id }, { kind }) =>
    removeThings(mission, (thing) => thing.id === `${kind}:${id}`),
});
