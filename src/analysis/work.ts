export interface Progress {
  /** What is being done, in words. */
  stage: string;
  /** How much of that stage is done, from 0 to 1. */
  share: number;
}

/** A long computation, which pauses often to say how it is going. */
export type Work<Result> = Generator<Progress, Result, void>;

export interface Supervision {
  /** Aborting it rejects the promise with its reason. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

const MILLISECONDS_BETWEEN_PAUSES = 50;

/** Does the work in slices, between which the caller's other tasks get their turn. */
export async function supervise<Result>(
  work: Work<Result>,
  supervision: Supervision | undefined,
): Promise<Result> {
  // The work itself says what is wrong with its options.
  const { signal, onProgress } = supervision ?? {};
  let pausedAt = Number.NEGATIVE_INFINITY;
  for (;;) {
    signal?.throwIfAborted();
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() - pausedAt < MILLISECONDS_BETWEEN_PAUSES) continue;
    onProgress?.(step.value);
    await new Promise((resume) => setTimeout(resume));
    pausedAt = performance.now();
  }
}

export function finishNow<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
