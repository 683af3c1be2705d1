import type { Supervision } from '../../analysis/index.ts';

const BAR = 20;

/** Shows progress on standard error while a task runs. Ctrl-C ends it, and gives `undefined`. */
export async function withProgress<Result>(
  task: (supervision: Supervision) => Promise<Result>,
): Promise<Result | undefined> {
  const { stderr } = process;
  const controller = new AbortController();
  const cancel = (): void => controller.abort();
  const wipe = (): void => void (stderr.isTTY && stderr.write('\r\x1b[K'));
  const shown = new Set<string>();
  process.once('SIGINT', cancel);
  try {
    return await task({
      signal: controller.signal,
      onProgress({ stage, share }): void {
        wipe();
        if (stderr.isTTY) stderr.write(`${'█'.repeat(share * BAR).padEnd(BAR, '░')} ${stage}`);
        else if (!shown.has(stage)) stderr.write(`${stage}…\n`);
        shown.add(stage);
      },
    });
  } catch (error) {
    if (controller.signal.aborted) return undefined;
    throw error;
  } finally {
    wipe();
    process.off('SIGINT', cancel);
  }
}
