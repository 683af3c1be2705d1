import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...[process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA]
    .filter((folder) => folder !== undefined)
    .map((folder) => join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe')),
];

function findBrowser(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

/** Playwright's own download, or else the system's package where we may install one. */
function installBrowser(): void {
  const playwright = dirname(
    createRequire(import.meta.url).resolve('playwright-core/package.json'),
  );
  try {
    const install = [join(playwright, 'cli.js'), 'install', '--no-shell', 'chromium'];
    execFileSync(process.execPath, install, { stdio: 'inherit' });
  } catch (error) {
    if (process.getuid?.() !== 0 || !existsSync('/usr/bin/apt-get')) throw error;
    execFileSync('apt-get', ['update', '-qq'], { stdio: 'inherit' });
    execFileSync('apt-get', ['install', '-qqy', 'chromium'], { stdio: 'inherit' });
  }
}

/** The path of Chrome or Chromium: `CHROME_PATH`, an installed one, or one fetched now. */
export function ensureBrowser(): string {
  const installed = process.env.CHROME_PATH ?? findBrowser();
  if (installed) return installed;
  installBrowser();
  const fetched = findBrowser();
  if (!fetched) throw new Error('No browser was found. Install Chrome, or set CHROME_PATH.');
  return fetched;
}

/** A headless browser. `args` are added to its command line. */
export function launchBrowser(args: string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath: ensureBrowser(), args: ['--disable-quic', ...args] });
}
