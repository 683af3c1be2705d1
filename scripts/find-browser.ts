import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** `CHROME_PATH`, else an installed Chrome or Chromium, else the one that Playwright fetched. */
export function findBrowser(): string | undefined {
  const { CHROME_PATH, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROME_PATH) return CHROME_PATH;
  return [
    ...PATH.split(delimiter).flatMap((folder) => COMMANDS.map((name) => join(folder, name))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, LOCALAPPDATA].flatMap((folder) =>
      folder ? join(folder, 'Google/Chrome/Application/chrome.exe') : [],
    ),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}
