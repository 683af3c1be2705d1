/** A call that the world refused. Nothing has changed. */
export class UsageError extends Error {
  override readonly name = 'UsageError';

  constructor(problem: string, example?: string) {
    super(example ? `${problem}\nFor example: ${example}` : problem);
  }
}

/** A save that cannot be opened. The message gives the reason. */
export class SaveError extends Error {
  override readonly name = 'SaveError';
}
