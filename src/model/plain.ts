const DEEPEST = 32;

/** Whether a value comes back the same from a trip through JSON, but for `undefined` fields. */
export function isPlain(value: unknown, depth = 0): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object') return typeof value === 'string' || typeof value === 'boolean';
  if (value === null) return true;
  if (depth > DEEPEST) return false;
  if (Array.isArray(value)) return [...value].every((item) => isPlain(item, depth + 1));

  // By its tag, since an object from another realm has another prototype.
  if (Object.prototype.toString.call(value) !== '[object Object]') return false;
  return Object.values(value).every((field) => field === undefined || isPlain(field, depth + 1));
}
