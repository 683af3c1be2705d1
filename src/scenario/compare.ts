import { distance, type PointLike, TOLERANCE } from '../geometry/point.ts';

export interface Range {
  min?: number;
  max?: number;
}

function isRange(value: object): value is Range {
  const keys = Object.keys(value);
  return keys.length > 0 && keys.every((key) => key === 'min' || key === 'max');
}

export function inRange(value: number, { min = -Infinity, max = Infinity }: Range): boolean {
  return value >= min - TOLERANCE && value <= max + TOLERANCE;
}

/** Whether `actual` has all that `wanted` names. Lists match whole, and a range matches a number. */
export function fits(actual: unknown, wanted: unknown): boolean {
  if (typeof wanted === 'number') return fits(actual, { min: wanted, max: wanted });
  if (wanted === null) return actual === null || actual === undefined;
  if (typeof wanted !== 'object') return wanted === undefined || actual === wanted;
  if (Array.isArray(wanted)) {
    if (!Array.isArray(actual)) return false;
    const isFlatPoint = wanted.length === 2 && actual.length === 3 && typeof actual[2] === 'number';
    const sameLength = isFlatPoint || actual.length === wanted.length;
    return sameLength && wanted.every((item, index) => fits(actual[index], item));
  }
  if (isRange(wanted)) return typeof actual === 'number' && inRange(actual, wanted);
  if (typeof actual !== 'object' || actual === null) return false;
  return Object.entries(wanted).every(([key, value]) => fits(Reflect.get(actual, key), value));
}

const DEFAULT_REACH = 0.5;

/** Height counts only if `wanted` gives one. */
export function isNear(actual: PointLike, wanted: PointLike, within = DEFAULT_REACH): boolean {
  const rise = wanted[2] === undefined ? 0 : wanted[2] - (actual[2] ?? 0);
  return inRange(Math.hypot(distance(actual, wanted), rise), { max: within });
}
