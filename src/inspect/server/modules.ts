import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { type Transform, transform } from 'sucrase';
import { Refusal } from './access.ts';

const LIBRARY_IMPORT = /from\s*['"]pengawal(\/core)?['"]/g;

/** A JavaScript or TypeScript module, as a browser can run it. */
export async function readModule(path: string): Promise<string> {
  const language = /\.m?([jt]s)$/.exec(path)?.[1];
  if (!language) throw new Refusal(403, 'Only JavaScript and TypeScript modules are served.');
  const text = await readFile(path, 'utf8').catch(() => {
    throw new Refusal(404, `There is no module ${basename(path)}.`);
  });
  const transforms: Transform[] = language === 'ts' ? ['typescript'] : [];
  const { code } = transform(text, { transforms, disableESTransforms: true });
  // An import map would not reach workers.
  return code.replace(LIBRARY_IMPORT, "from '/pengawal.js'");
}
