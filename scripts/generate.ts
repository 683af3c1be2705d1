import { join } from 'node:path';
import { writeWhole } from '../src/authoring/node/files.ts';
import { PACKAGE_ROOT } from '../src/authoring/node/folders.ts';
import { generatedFiles } from './generated.ts';

for (const [path, text] of Object.entries(generatedFiles())) {
  await writeWhole(join(PACKAGE_ROOT, path), text);
}
