import { CommanderError } from 'commander';

export const EXIT = { success: 0, fault: 1, usage: 2 } as const;

/** Prints what a command threw, never as a stack trace, and gives the status to exit with. */
export function exitStatusOf(error: unknown): number {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.usage;
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  console.error(name === 'DataError' ? message : `error: ${message}`);
  return EXIT.fault;
}
