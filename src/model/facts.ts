export type FactValue = boolean | string | number | null;
export type Facts = Readonly<Record<string, FactValue>>;

/**
 * Holds when any clause does. A clause holds when each fact in it has one of the listed values.
 * Written `{ night: true, district: [docks, market] }`, or as a list of such maps.
 */
export type Match = readonly Readonly<Record<string, readonly FactValue[]>>[];

/** Facts that the engine works out. A match may test them, and nobody may set them. */
export const DERIVED_FACTS = {
  lit: 'A burning light reaches the place.',
  alert: 'An alarm or area alert is in force there.',
  shift: "The id of the level's current shift.",
  gait: 'The gait of the intruder in question.',
  awareness: 'The awareness of the guard in question.',
} as const;

/** A match that is left out always holds. */
export function matches(match: Match | undefined, facts: Facts): boolean {
  if (!match) return true;
  return match.some((clause) => {
    for (const name in clause) {
      if (!clause[name]?.includes(facts[name] ?? null)) return false;
    }
    return true;
  });
}
