import type { Guard } from '../guard.ts';

/** How many sounds or sights of one kind a guard takes in during a tick. */
const MOST_AT_ONCE = 12;

/** Without this, a crowd in which everyone shouts would cost the square of its size. */
export class Attention {
  private readonly taken = new Map<string, Map<Guard, number>>();

  isSpent(guard: Guard, kind: string): boolean {
    return (this.taken.get(kind)?.get(guard) ?? 0) >= MOST_AT_ONCE;
  }

  spend(guard: Guard, kind: string): void {
    const counts = this.taken.get(kind) ?? new Map<Guard, number>();
    this.taken.set(kind, counts.set(guard, (counts.get(guard) ?? 0) + 1));
  }

  /** Each tick starts afresh, so there is nothing to save. */
  refresh(): void {
    if (this.taken.size > 0) this.taken.clear();
  }
}
