import type { WorldEvent } from '../../model/events.ts';
import { withPlainCause } from '../../model/events.ts';
import { explainChain } from '../../scenario/explain.ts';
import {
  describeEvent,
  formatEvent,
  formatPoint,
  formatTime,
  formatValue,
  round,
} from '../../scenario/format.ts';
import { indent, isRepeat, senseReasons, timelineOf } from '../../scenario/report.ts';
import type { World } from '../../world/api.ts';
import { EXIT } from '../outcome.ts';

export interface PrintOptions {
  json?: boolean;
  explain?: boolean;
}

export interface Printer {
  start(fields: object, title: string): void;
  events(events: readonly WorldEvent[]): void;
  end(): void;
}

const EXPLAINED: readonly WorldEvent['type'][] = [
  'transition',
  'signal',
  'alarm',
  'mission-failed',
];

/** A control character from a file must not reach the terminal. */
export function print(lines: readonly string[]): void {
  for (const line of lines) process.stdout.write(`${line.replace(/\p{Cc}/gu, ' ')}\n`);
}

function printJson(value: object): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

export function createPrinter(world: World, { json, explain }: PrintOptions): Printer {
  const past: WorldEvent[] = [];
  let repeats: WorldEvent[] = [];

  function flush(): void {
    print(timelineOf(repeats));
    repeats = [];
  }

  function printOne(event: WorldEvent): void {
    if (event.type === 'error') process.exitCode = EXIT.fault;
    if (explain) past.push(event);
    const chain = explain && EXPLAINED.includes(event.type) ? explainChain(past, event) : undefined;
    if (json) {
      printJson({ ...withPlainCause(event), chain: chain?.map(({ id }) => id) });
      return;
    }
    if (repeats[0] && !isRepeat(repeats[0], event)) flush();
    if (chain) print([formatEvent(event), ...describeChain(chain)]);
    else repeats.push(event);
  }

  return {
    start(fields: object, title: string): void {
      if (json) printJson({ type: 'start', ...fields });
      else print([world.tick > 0 ? `${title} (from ${formatTime(world.time)})` : title]);
    },
    events: (events: readonly WorldEvent[]): void => events.forEach(printOne),
    end(): void {
      flush();
      if (json) printJson(endOf(world));
      else print(describeEnd(world, explain));
    },
  };
}

/** Walks back from the last event to its first cause. */
function describeChain(chain: readonly WorldEvent[]): string[] {
  const [event, ...causes] = chain.toReversed();
  const figures = event?.type === 'transition' ? event.cause.figures : undefined;
  return [
    ...(figures ? [`figures ${formatValue(figures)}`] : []),
    ...causes.map((cause) => `← ${formatTime(cause.time)}: ${describeEvent(cause)}`),
  ].map((line) => ' '.repeat(13) + line);
}

function endOf(world: World): object {
  const guards = world
    .guards()
    .map(({ id, at, facing, state, awareness }) => ({ id, at, facing, state, awareness }));
  return { type: 'end', time: world.time, hash: world.save().hash, guards };
}

function describeEnd(world: World, explain: boolean | undefined): string[] {
  const guards = world.guards();
  const width = guards.reduce((most, { id }) => Math.max(most, id.length), 0);
  const lines = guards.flatMap(({ id, at, facing, state, awareness }) => [
    `${id.padEnd(width)}  ${state}${state.startsWith(awareness) ? '' : ` [${awareness}]`} at ${formatPoint(at)}, facing ${round(facing, 0)}°`,
    ...(explain ? indent(senseReasons(world, id)) : []),
  ]);
  return [
    `At the end, ${formatTime(world.time)} (hash ${world.save().hash}):`,
    ...indent(lines),
    '',
  ];
}
