import { readFileSync } from 'node:fs';
import { filesUnder } from './files.ts';
import { importFaults } from './import-direction.ts';

const faults = filesUnder('src')
  .filter((file) => file.endsWith('.ts'))
  .flatMap((file) => importFaults(file, readFileSync(file, 'utf8')));

for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
