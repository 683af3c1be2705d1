import { hashOf } from '../model/hash.ts';

/** Whether stored data is exactly what was written. That stands in for a schema. */
export function isIntact(data: unknown, hash: unknown): boolean {
  try {
    return hashOf(data) === hash;
  } catch {
    // It is nested too deeply to walk, which nothing that we write is.
    return false;
  }
}
