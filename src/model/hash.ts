const bits = new DataView(new ArrayBuffer(8));

/** Far from any count, or a small whole number could pass for one of these. */
const TAGS = {
  blank: 0x5bd1e995,
  yes: 0x27d4eb2f,
  no: 0x165667b1,
  none: 0x61c88647,
  map: 0x7feb352d,
};

function mix(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

function hashText(text: string, seed: number): number {
  let hash = mix(seed, text.length || TAGS.blank);
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

/**
 * A 32-bit hash of plain data that a trip through JSON or a database cannot change: it ignores
 * the order of keys, `undefined` fields and the sign of zero.
 */
export function hashWord(value: unknown, seed = 1): number {
  if (typeof value === 'string') return hashText(value, seed);
  if (typeof value === 'number') {
    if ((value | 0) === value) return mix(seed + 8, value);
    bits.setFloat64(0, value);
    return mix(mix(seed + 1, bits.getInt32(0)), bits.getInt32(4));
  }
  if (typeof value === 'boolean') return mix(seed, value ? TAGS.yes : TAGS.no);
  if (typeof value !== 'object' || value === null) return mix(seed, TAGS.none);

  if (Array.isArray(value)) {
    let hash = mix(seed, 5);
    for (const item of value) hash = hashWord(item, hash);
    return mix(hash, value.length);
  }
  let sum = TAGS.map;
  for (const key in value) {
    const field = (value as Record<string, unknown>)[key];
    if (field !== undefined) sum = (sum + hashWord(field, hashText(key, 7))) | 0;
  }
  return mix(seed, sum);
}

export function hashOf(value: unknown): string {
  return (hashWord(value) >>> 0).toString(16).padStart(8, '0');
}

const NOT_STRUCTURE = new Set(['source', 'description']);

function withoutNumbers(value: unknown): unknown {
  if (typeof value === 'number') return 0;
  if (typeof value !== 'object' || value === null) return value;
  if ('$' in value) return 0;
  if (Array.isArray(value)) return value.map(withoutNumbers);
  const fields = Object.entries(value).filter(([key]) => !NOT_STRUCTURE.has(key));
  return Object.fromEntries(fields.map(([key, field]) => [key, withoutNumbers(field)]));
}

/** A hash that retuning numbers, or moving lines about, leaves alone. */
export function structureOf(value: unknown): string {
  return hashOf(withoutNumbers(value));
}
