import type { Trace } from '../../../src/model/views.ts';

export type NodeTrace = Extract<Trace, { type: 'node' }>;

function subjectOf(trace: Trace): string {
  if (trace.type === 'chart') return trace.transitions.join();
  if (trace.type === 'ignored') return `ignored ${trace.event}`;
  return `${trace.tree}/${trace.node}/${trace.change === 'entered'}`;
}

/** For each guard, when each transition was last taken, and each node last entered and left. */
export class Recollection {
  private readonly minds = new Map<string, Map<string, Trace>>();

  constructor(traces: readonly Trace[] = []) {
    for (const trace of traces) this.note(trace);
  }

  note(trace: Trace): void {
    const mind = this.minds.get(trace.guard) ?? new Map<string, Trace>();
    const subject = subjectOf(trace);
    // A map keeps the order of insertion, so this moves the subject to the end.
    mind.delete(subject);
    this.minds.set(trace.guard, mind.set(subject, trace));
  }

  forget(guard: string): void {
    this.minds.delete(guard);
  }

  /** Oldest first. */
  of(guard: string): Trace[] {
    return [...(this.minds.get(guard)?.values() ?? [])];
  }

  all(): Trace[] {
    return [...this.minds.keys()].flatMap((guard) => this.of(guard));
  }
}
