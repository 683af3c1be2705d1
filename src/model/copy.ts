/** A deep copy of plain data without its `undefined` fields. Far quicker than `structuredClone`. */
export function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const result: Partial<T> = {};
  for (const key in value) {
    if (value[key] !== undefined) result[key] = copy(value[key]);
  }
  return result as T;
}
