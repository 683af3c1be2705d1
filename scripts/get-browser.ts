// Makes sure that the tests have a browser.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './find-browser.ts';

// Root on Debian is a container, which lacks the libraries that Playwright's own build needs.
const isDebianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
const installers = [
  ...(isDebianRoot ? ['apt-get update -qq && apt-get install -qq -y chromium'] : []),
  'npx playwright-core install --no-shell chromium',
];

for (const command of installers) {
  if (findBrowser()) break;
  console.error(`The tests need Chrome or Chromium. Running: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
}
if (!findBrowser()) {
  console.error('No browser could be fetched. Install Chrome or Chromium, or set CHROME_PATH.');
  process.exitCode = 1;
}
