import { lstat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { writeWhole } from '../../authoring/node/files.ts';
import { Faults } from '../../authoring/text/faults.ts';
import { startOf } from '../../authoring/text/position.ts';
import { planProject } from './project.ts';

async function existing(dir: string, paths: string[]): Promise<string[]> {
  const entries = await Promise.all(
    paths.map((path) => lstat(join(dir, path)).catch(() => undefined)),
  );
  return paths.filter((_, index) => entries[index]);
}

/** It never overwrites. A clash with the project's own files stops it before it writes any. */
export async function init(dir: string, from: string | undefined): Promise<void> {
  const { own, setup } = await planProject(dir, from);
  const faults = new Faults();
  const [clash, ...others] = await existing(dir, Object.keys(own));
  if (clash) {
    const more =
      others.length > 0 ? `, and so do ${others.length} more of the project's files` : '';
    faults.error(
      startOf(join(dir, clash)),
      `This file already exists${more}. Nothing was written.`,
      'Choose another folder.',
    );
  }
  faults.orThrow(own);

  const kept = await existing(dir, Object.keys(setup));
  for (const [path, contents] of Object.entries({ ...own, ...setup })) {
    if (!kept.includes(path)) await writeWhole(join(dir, path), contents);
  }

  const steps = [
    ...(resolve(dir) === resolve()
      ? []
      : [`cd ${/^[\w./-]+$/.test(dir) ? dir : `'${dir.replaceAll("'", "'\\''")}'`}`]),
    kept.includes('package.json') ? 'npm install --save-dev vitest@4' : 'npm install',
    'npx vitest run',
    'npx pengawal inspect scenarios/first-sighting.scenario.yaml',
  ];
  console.log(`Made a project in ${dir}. Its pack is in guards/.`);
  if (kept.length > 0) console.log(`Left as they were: ${kept.join(', ')}.`);
  console.log(`\nNext:\n${steps.map((step) => `  ${step}`).join('\n')}`);
}
