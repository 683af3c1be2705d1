import type { Guard } from './guard.ts';
import type { GuardState } from './guard-state.ts';

export function isClaimedByAnother(guard: Guard, key: string): boolean {
  return (guard.mission.claims.get(key) ?? guard) !== guard;
}

/** Takes something for one guard alone, until he releases it or the tree that took it ends. */
export function claim(guard: Guard, key: string): boolean {
  const { claims } = guard.mission;
  if (claims.has(key)) return claims.get(key) === guard;
  claims.set(key, guard);
  guard.state.claims.push({ key, state: guard.mind.trees.stepping });
  return true;
}

export function releaseClaims(
  guard: Guard,
  which: (claim: GuardState['claims'][number]) => boolean = () => true,
): void {
  const { state, mission } = guard;
  if (state.claims.length === 0) return;
  for (const { key } of state.claims.filter(which)) mission.claims.delete(key);
  state.claims = state.claims.filter((each) => !which(each));
}
