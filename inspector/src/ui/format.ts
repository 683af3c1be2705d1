import type { PointLike } from '../../../src/geometry/point.ts';
import { isReference } from '../../../src/model/basics.ts';
import type { Mark } from '../../../src/model/views.ts';

export function rounded(value: number): string {
  return String(Math.round(value * 100) / 100);
}

/** Game time as `1:05.25`. */
export function clockTime(seconds: number, decimals = 2): string {
  const steps = 10 ** decimals;
  const whole = Math.round(seconds * steps) / steps;
  const rest = (whole % 60).toFixed(decimals);
  return `${Math.floor(whole / 60)}:${rest.padStart(decimals ? 3 + decimals : 2, '0')}`;
}

export function placeName([x, y, z]: PointLike): string {
  return (z ? [x, y, z] : [x, y]).map((part) => part.toFixed(1)).join(', ');
}

/** Such as `device gong`. Ids that the engine makes up, like `print:17`, say their kind already. */
export function markName({ kind, id, intruder }: Mark & { intruder?: string }): string {
  // A waypoint's id only says which of his routes it is on.
  if (kind === 'waypoint') return kind;
  const name = id ?? (kind === 'intruder' ? intruder : undefined);
  return name?.startsWith(`${kind}:`) ? name : [kind, name].join(' ').trim();
}

/** Any figure, argument or memory, briefly. */
export function brief(value: unknown): string {
  if (typeof value === 'number') return rounded(value);
  if (typeof value !== 'object' || value === null) return String(value);
  if (isReference(value)) return `$${value.$}`;
  if (Array.isArray(value)) return `[${value.map(brief).join(', ')}]`;
  const pairs = Object.entries(value).map(([key, each]) => `${key}: ${brief(each)}`);
  return `{ ${pairs.join(', ')} }`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A state's name without its parents', where there is little room. */
export function shortState(state: string): string {
  return state
    .split(' + ')
    .map((path) => path.slice(path.lastIndexOf('.') + 1))
    .join(' + ');
}
