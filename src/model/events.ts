import type { Point } from '../geometry/point.ts';
import type { Awareness, Gait, Json, Source } from './basics.ts';
import { copy } from './copy.ts';

/** Why something happened: the stimulus, and the figures that decided it. */
export interface Cause {
  /** The chart event, or `after`, `always`, `script`, `reload`. */
  stimulus: string;
  /** One sentence, with figures. */
  because?: string;
  sense?: string;
  intruder?: string;
  sound?: string;
  deed?: string;
  /** The id of a body, a print, a light or a device. */
  thing?: string;
  /** A comrade: who told him, fell or went missing. */
  guard?: string;
  at?: Point;
  incident?: number;
  figures?: Record<string, Json>;
  /** The id of the earlier event that led to this. */
  follows?: number;
}

interface Stamp {
  /** Counts up from 1 in each world. An `order` repeats the one before it. */
  id: number;
  time: number;
}

/** What each type of event carries, besides `type`, `id` and `time`. */
export interface EventFields {
  /** `via` lists the ids of the chart's transitions. */
  transition: {
    guard: string;
    from: string;
    to: string;
    awareness: Awareness;
    via: string[];
    cause: Cause;
  };
  /** `radius` is for ordinary hearing, after modifiers. */
  sound: { sound: string; at: Point; radius: number; by?: string; follows?: number };
  signal: { guard: string; device: string; follows?: number };
  alarm: { cause: Cause; zone?: string };
  'alarm-ended': { zone?: string };
  'mission-failed': { guard: string; intruder: string; follows?: number };
  deed: { deed: string; intruder?: string; target?: string; at?: Point };
  /** The game owns the damage. */
  attack: { guard: string; intruder: string };
  /** A line to speak, or an animation to play. */
  bark: { guard: string; line: string };
  animation: { guard: string; name: string };
  /** Word passed without a sound: to a partner, a runner or a relay. */
  message: { guard: string; to: string; event: string; follows?: number };
  'cover-broken': { intruder: string; cover: string; by: string };
  light: { light: string; lit: boolean; by?: string };
  'guard-arrived': { guard: string; archetype: string; at: Point };
  'guard-left': { guard: string };
  'zone-reset': { zone: string };
  /** When the game moves the guards: answer with `world.answer(order, …)`. */
  order: { guard: string; order: number } & OrderDetails;
  /** A custom entry or a hook threw. The leaf failed and the world carried on. */
  error: { message: string; guard?: string; node: string; source?: Source; cause: unknown };
}

export type OrderDetails =
  | { kind: 'move'; to: Point; within: number; gait: Gait; speed: number; path?: Point[] }
  | { kind: 'turn'; facing: number; turnRate: number }
  | { kind: 'place'; at: Point; facing: number }
  | { kind: 'stop' };

export type EventType = keyof EventFields;
export type EventOf<Type extends EventType> = { type: Type } & Stamp & EventFields[Type];
export type WorldEvent = { [Type in EventType]: EventOf<Type> }[EventType];

/** Where a fault in a user's code was met. */
export type Failure = Omit<EventFields['error'], 'message' | 'cause'>;

export function errorEvent(cause: unknown, failure: Failure): EventFields['error'] {
  const { guard, node, source } = failure;
  const who = guard ? ` for guard "${guard}"` : '';
  const where = source ? ` at ${source.file}:${source.line}:${source.column}` : '';
  return { ...copy(failure), message: `${node} threw${who}${where}: ${messageOf(cause)}`, cause };
}

/** What a user's code threw may be anything, and need not survive JSON. */
export function withPlainCause(event: WorldEvent): WorldEvent {
  return event.type === 'error' ? { ...event, cause: messageOf(event.cause) } : event;
}

function messageOf(thrown: unknown): string {
  const message = Object(thrown) === thrown ? (thrown as Error).message : String(thrown);
  return typeof message === 'string' ? message : 'something that is not an Error';
}
