import { bearing, isWithin, turnBetween } from '../../geometry/point.ts';
import type { Outcome } from '../../mind/entries.ts';
import type { Guard } from '../../mission/guard.ts';
import { toTicks } from '../../model/time.ts';
import type { Place } from '../../model/vocabulary.ts';
import { type Action, defineAction } from '../define.ts';

/** Degrees. Something that he watches may stray this far before he turns again. */
const SLACK = 5;
/** Ticks. */
const BETWEEN_LOOKS = 6;

function facingToward(guard: Guard, place: Place): number | undefined {
  const at = guard.markOf(place)?.at;
  if (!at) return undefined;
  return isWithin(guard.at, at, 0.05) ? guard.facing : bearing(guard.at, at);
}

function turnTo(guard: Guard, facing: number | undefined, rate?: number): Outcome<number> {
  if (facing === undefined) return false;
  const isFacing = Math.abs(turnBetween(guard.facing, facing)) < 1e-9;
  return isFacing || { kept: guard.turnTo(facing, rate) };
}

/** What the actions that are one turn share. */
const oneTurn = {
  wakesOn: ['order'],
  update: (guard: Guard, _args: unknown, order: number): Outcome<number> =>
    guard.resultOf(order) ?? { kept: order },
  exit: (guard: Guard, _args: unknown, order: number | undefined): void => guard.cancel(order),
} as const;

export const face: Action = defineAction({
  name: 'face',
  description: 'Turns toward a place.',
  params: { place: { type: 'place', description: 'What to turn toward.' } },
  run: (guard, { place }) => turnTo(guard, facingToward(guard, place)),
  ...oneTurn,
});

export const faceAlong: Action = defineAction({
  name: 'faceAlong',
  description: 'Turns to the facing that the level gives his post or a waypoint, if it gives one.',
  params: {
    place: { type: 'place', description: 'Whose facing to take.' },
    offset: { type: 'number', default: 0, description: 'Degrees to add to it.' },
    rate: { type: 'number', optional: true, description: 'Degrees a second, if not his usual.' },
  },
  run: (guard, { place, offset, rate }) =>
    turnTo(guard, (guard.markOf(place)?.facing ?? guard.facing) + offset, rate),
  ...oneTurn,
});

type Watching = [order: number, facing: number, nextLook: number];

/** He may be jostled as well, which wakes nobody, so he checks his aim by the clock. */
function aim(guard: Guard, place: Place, was?: Watching): Outcome<Watching> {
  const { tick } = guard;
  if (was && tick < was[2]) return { kept: was, until: was[2] };
  const facing = facingToward(guard, place);
  if (facing === undefined) return guard.fails(`he has no ${place}`);

  const until = tick + BETWEEN_LOOKS;
  const isTurning = was && guard.resultOf(was[0]) === undefined;
  const aimedAt = isTurning ? was[1] : guard.facing;
  const isOnIt = was && Math.abs(turnBetween(aimedAt, facing)) <= SLACK;
  return {
    kept: isOnIt ? [was[0], was[1], until] : [guard.turnTo(facing), facing, until],
    until,
  };
}

export const watch: Action = defineAction({
  name: 'watch',
  description: 'Keeps facing a place as it moves. It runs until it is cut off.',
  params: { place: { type: 'place', description: 'What to watch.' } },
  wakesOn: [],
  run: (guard, { place }) => aim(guard, place),
  update: (guard, { place }, was: Watching) => aim(guard, place, was),
  exit: (guard, _args, watching) => guard.cancel(watching?.[0]),
});

type Glancing = {
  from: number;
  ticks: number;
  facing: number;
  side: number;
  glance: number;
  order: number;
};

/** One way, the other way, and ahead again. */
const GLANCES = [1, -1, 0];

function glanceOn(guard: Guard, sweep: number, kept: Glancing): Outcome<Glancing> {
  const { from, ticks, facing, side } = kept;
  const endOf = (glance: number): number =>
    from + Math.ceil((ticks * (glance + 1)) / GLANCES.length);
  const glance = GLANCES.findIndex((_, each) => guard.tick < endOf(each));
  if (glance < 0) return true;
  const order =
    glance === kept.glance
      ? kept.order
      : guard.turnTo(facing + side * sweep * (GLANCES[glance] ?? 0));
  return { kept: { ...kept, glance, order }, until: endOf(glance) };
}

export const lookAround: Action = defineAction({
  name: 'lookAround',
  description: 'Looks to one side, to the other, and ahead again.',
  params: {
    seconds: { type: 'number', description: 'How long it all takes.' },
    sweep: { type: 'number', default: 60, description: 'Degrees to each side.' },
  },
  wakesOn: [],

  run(guard, { seconds, sweep }) {
    const { mission, facing } = guard;
    const side = guard.random() < 0.5 ? 1 : -1;
    const ticks = toTicks(seconds);
    return glanceOn(guard, sweep, {
      from: mission.tick,
      ticks,
      facing,
      side,
      glance: -1,
      order: -1,
    });
  },
  update: (guard, { sweep }, kept: Glancing) => glanceOn(guard, sweep, kept),
  exit: (guard, _args, kept) => guard.cancel(kept?.order),
});

type Lingering = [order: number, until: number];

function lingerOn(guard: Guard, kept: Lingering): Outcome<Lingering> {
  const [order, until] = kept;
  if (guard.tick < until) return { kept, until };
  return guard.resultOf(order) !== undefined || { kept };
}

export const linger: Action = defineAction({
  name: 'linger',
  description: "Stands for his target's pause, looking the way that it says.",
  params: { scale: { type: 'number', default: 1, description: 'Multiplies the pause.' } },
  wakesOn: ['order'],

  run(guard, { scale }) {
    const { facing, pause = 0 } = guard.state.target ?? {};
    const order = facing === undefined ? -1 : guard.turnTo(facing);
    return lingerOn(guard, [order, guard.tick + toTicks(pause * scale)]);
  },
  update: (guard, _args, kept: Lingering) => lingerOn(guard, kept),
  exit: (guard, _args, kept) => guard.cancel(kept?.[0]),
});
