import { analyseLevel } from '../../../src/analysis/index.ts';
import { entriesOf } from '../../../src/authoring/pack/declarations.ts';
import { Faults } from '../../../src/authoring/text/faults.ts';
import { startOf } from '../../../src/authoring/text/position.ts';
import type { Declaration } from '../../../src/model/vocabulary.ts';
import { messageOf } from '../ui/format.ts';
import type { Job, Reply } from './messages.ts';

const reply = (message: Reply): void => postMessage(message);

async function importEntries(address: string): Promise<Declaration[]> {
  const faults = new Faults();
  const exported = await import(/* @vite-ignore */ address);
  return faults.orThrow(entriesOf(exported, startOf(address), faults));
}

addEventListener('message', async ({ data: { options, modules } }: MessageEvent<Job>) => {
  try {
    const vocabulary = (await Promise.all(modules.map(importEntries))).flat();
    const pack = { ...options.pack, vocabulary };
    const onProgress: Job['options']['onProgress'] = (progress) => reply({ progress });
    reply({ analysis: await analyseLevel({ ...options, pack, onProgress }) });
  } catch (error) {
    reply({ fault: messageOf(error).split('\nFor example:')[0] ?? '' });
  }
});
