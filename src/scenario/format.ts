import type { PointLike } from '../geometry/point.ts';
import type { Cause, WorldEvent } from '../model/events.ts';

export function round(value: number, places: number = 2): number {
  return Number(value.toFixed(places));
}

export function formatTime(seconds: number): string {
  return `${round(seconds)} s`;
}

export function formatPoint([x, y, z]: PointLike): string {
  return `[${(z ? [x, y, z] : [x, y]).map((value) => round(value)).join(', ')}]`;
}

/** A value as it would be written on one line of YAML. */
export function formatValue(value: unknown): string {
  if (typeof value === 'number') return String(round(value, 3));
  if (Array.isArray(value)) return `[${value.map(formatValue).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return String(value ?? 'nothing');
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{ ${fields.map(([key, field]) => `${key}: ${formatValue(field)}`).join(', ')} }`;
}

function describeCause(cause: Cause): string {
  return cause.because ? `${cause.stimulus}: ${cause.because}` : cause.stimulus;
}

/** One event in words, without its time. */
export function describeEvent(event: WorldEvent): string {
  switch (event.type) {
    case 'transition': {
      const awareness = event.to.startsWith(event.awareness) ? '' : ` [${event.awareness}]`;
      const change = `${event.from} → ${event.to}${awareness}`;
      return `${event.guard} ${change} (${describeCause(event.cause)})`;
    }
    case 'sound': {
      const maker = event.by ? ` by ${event.by}` : '';
      const reach = `carries ${round(event.radius)} m`;
      return `sound ${event.sound}${maker} at ${formatPoint(event.at)}, ${reach}`;
    }
    case 'signal':
      return `${event.guard} signals with ${event.device}`;
    case 'alarm':
      return `alarm${event.zone ? ` in ${event.zone}` : ''} (${describeCause(event.cause)})`;
    case 'alarm-ended':
      return `the alarm${event.zone ? ` in ${event.zone}` : ''} ends`;
    case 'mission-failed':
      return `mission failed: ${event.guard} caught ${event.intruder}`;
    case 'deed': {
      const aim = event.at ? ` at ${formatPoint(event.at)}` : '';
      const doer = event.intruder ? `${event.intruder} does` : 'deed';
      return `${doer} ${event.deed}${event.target ? ` on ${event.target}` : aim}`;
    }
    case 'attack':
      return `${event.guard} attacks ${event.intruder}`;
    case 'bark':
      return `${event.guard} says ${event.line}`;
    case 'animation':
      return `${event.guard} plays ${event.name}`;
    case 'message':
      return `${event.guard} sends ${event.event} to ${event.to}`;
    case 'cover-broken':
      return `${event.intruder} loses his cover as ${event.cover} (${event.by})`;
    case 'light':
      return `${event.light} is ${event.lit ? 'lit' : 'put out'}${event.by ? ` by ${event.by}` : ''}`;
    case 'guard-arrived':
      return `${event.guard} (${event.archetype}) arrives at ${formatPoint(event.at)}`;
    case 'guard-left':
      return `${event.guard} leaves`;
    case 'zone-reset':
      return `${event.zone} is restocked`;
    case 'error':
      return `error${event.guard ? ` in ${event.guard}` : ''}: ${event.message}`;
    default: {
      const { id: _id, time: _time, type, ...fields } = event;
      return `${type} ${formatValue(fields)}`;
    }
  }
}

/** One line of a timeline. */
export function formatEvent(event: WorldEvent): string {
  return `${event.time.toFixed(2).padStart(7)} s  ${describeEvent(event)}`;
}
