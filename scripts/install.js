// Installs the locked dependencies unless they are there. It runs on a fresh clone, so it is plain
// JavaScript and imports no package.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { packages } = readJson('package-lock.json');
const { dependencies, devDependencies } = packages[''];

const installed = Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
  const folder = `node_modules/${name}`;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === packages[folder].version;
});

if (!installed) {
  console.error('Installing dependencies…');
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    stdio: ['ignore', 2, 2],
  });
}
